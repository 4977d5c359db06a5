import { filesUnder, inMemory, openZip, type SourceFile } from "@fvb/statements";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import { endsAsHtml, headText, isFilingFile, LINKBASE_NAME, partOf } from "../files.js";
import { walkXml } from "../xbrl/xml.js";
import type { EdgarFiling } from "./metadata.js";
import { indexSchema, SAFE_NAME } from "./responses.js";
import type { Transport } from "./transport.js";

/** A filing is kept in its own folder, so its parts need no place in the cache. */
const UNCACHED = 0;

/** The SEC's viewer pages and indexes, and the whole submission in one file. */
const NOT_FILED = /^(?:R\d+\.htm$|\d{10}-\d\d-\d{6}[.-])/;

export interface FetchedFiling {
  files: SourceFile[];
  primaryDocument: string;
  exhibits: string[];
}

/** A filing's primary document, its exhibits and, if it has XBRL, all the files of that. */
export async function fetchFiles(transport: Transport, baseUrl: string, filing: EdgarFiling): Promise<FetchedFiling> {
  const { cik, accession, primaryDocument, xbrl } = filing;
  const folder = `${baseUrl}/Archives/edgar/data/${Number(cik)}/${accession.replaceAll("-", "")}`;
  const get = (name: string): Promise<SourceFile | undefined> =>
    transport.get(`${folder}/${name}`, UNCACHED, (body) => whole(name, body));
  const mustGet = async (name: string): Promise<SourceFile> => {
    const file = await get(name);
    if (file) return file;
    throw new FvbError("remote", `EDGAR has no ${name} in the filing ${accession}`);
  };
  const described = (files: SourceFile[], primary: string = primaryDocument): FetchedFiling => ({
    files,
    primaryDocument: primary,
    exhibits: files.map(({ name }) => name).filter((name) => name !== primary && isDocument(name)),
  });

  // The oldest filings are one text file, which holds the exhibits too.
  const submission = `${accession}.txt`;
  if (primaryDocument === submission) return described([await mustGet(submission)]);
  const unpack = async (body: Uint8Array): Promise<SourceFile[]> =>
    filesUnder((await openZip(inMemory("", body))).root)
      .filter(({ name }) => SAFE_NAME.test(name))
      .map((file) => inMemory(file.name, file.bytes()));
  const zipped = xbrl ? await transport.get(`${folder}/${accession}-xbrl.zip`, UNCACHED, unpack) : undefined;
  // Since inline XBRL the zip holds every document. Before, it held only the instance and its linkbases.
  if (zipped?.some(({ name }) => name === primaryDocument)) return described(zipped);

  const listed = await namesIn(transport, folder);
  // Around 2000, EDGAR named documents that it does not serve apart.
  const inOne = xbrl || listed.includes(primaryDocument) ? undefined : await get(submission);
  if (inOne) return described([inOne], submission);
  const files = zipped ?? [];
  const wanted = listed.filter((name) => isDocument(name) || (xbrl && !zipped && isXbrl(name)));
  for (const name of new Set([primaryDocument, ...wanted])) {
    if (!files.some((file) => file.name === name)) files.push(await mustGet(name));
  }
  return described(files);
}

async function namesIn(transport: Transport, folder: string): Promise<string[]> {
  const index = await transport.get(`${folder}/index.json`, UNCACHED, (body) =>
    parseAs(indexSchema, parseJson(new TextDecoder().decode(body), "The index"), "The index"),
  );
  return (index?.directory.item ?? []).map((item) => item.name).filter((name) => SAFE_NAME.test(name));
}

/** A PDF on EDGAR is an unofficial copy of one of these. */
function isDocument(name: string): boolean {
  return /\.(?:html?|txt)$/i.test(name) && !NOT_FILED.test(name);
}

function isXbrl(name: string): boolean {
  return LINKBASE_NAME.test(name) || (name.endsWith(".xml") && isFilingFile(name));
}

/** A proxy can pass on half a document as a whole reply. */
function whole(name: string, body: Uint8Array): SourceFile {
  const ignore = (): void => {};
  if (partOf(body)) walkXml(new TextDecoder().decode(body), name, { open: ignore, text: ignore, close: ignore });
  const unclosed = /<html|^<(?:sec-)?document>/im.test(headText(body)) && !endsAsHtml(body);
  if (body.length === 0 || unclosed) throw new FvbError("input", `${name} is cut off`);
  return inMemory(name, body);
}
