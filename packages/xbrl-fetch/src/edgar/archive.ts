import { FvbError, parseAs } from "@fvb/taxonomy";
import { unzip } from "../documents/archives.js";
import {
  endsAsHtml,
  headText,
  inMemory,
  isFilingFile,
  LINKBASE_NAME,
  partOf,
  type SourceFile,
} from "../documents/files.js";
import { parseJson } from "../json.js";
import { walkXml } from "../xbrl/xml.js";
import type { Filing } from "./client.js";
import { indexSchema, SAFE_NAME } from "./responses.js";
import type { Transport } from "./transport.js";

/** A filing is kept in its own folder, so its parts need no place in the cache. */
const UNCACHED = 0;

/** A filing's primary document and, if it has XBRL, all the files of that. */
export async function fetchFiles(transport: Transport, baseUrl: string, filing: Filing): Promise<SourceFile[]> {
  const folder = `${baseUrl}/Archives/edgar/data/${Number(filing.cik)}/${filing.accession.replaceAll("-", "")}`;
  const fetchFile = async (name: string): Promise<SourceFile> => {
    const file = await transport.get(`${folder}/${name}`, UNCACHED, (body) => whole(name, body));
    if (!file) throw new FvbError("remote", `EDGAR has no ${name} in the filing ${filing.accession}`);
    return file;
  };

  const unpack = (body: Uint8Array): Promise<SourceFile[]> => unzip(body, (name) => SAFE_NAME.test(name));
  const zipped = filing.xbrl ? await transport.get(`${folder}/${filing.accession}-xbrl.zip`, UNCACHED, unpack) : [];
  const files = zipped ?? [];
  for (const name of zipped ? [] : await xbrlNames(transport, folder)) files.push(await fetchFile(name));
  // Before inline XBRL, the zip held only the instance and its linkbases.
  if (!files.some((file) => file.name === filing.primaryDocument)) files.push(await fetchFile(filing.primaryDocument));
  return files;
}

/** For a filing with no zip: its instance, schema and linkbases, from the folder's index. */
async function xbrlNames(transport: Transport, folder: string): Promise<string[]> {
  const index = await transport.get(`${folder}/index.json`, UNCACHED, (body) =>
    parseAs(indexSchema, parseJson(body, "The index"), "The index"),
  );
  const names = (index?.directory.item ?? []).map((item) => item.name).filter((name) => SAFE_NAME.test(name));
  return names.filter((name) => LINKBASE_NAME.test(name) || (name.endsWith(".xml") && isFilingFile(name)));
}

/** A proxy can pass on half a document as a whole reply. */
function whole(name: string, body: Uint8Array): SourceFile {
  const ignore = (): void => {};
  if (partOf(body)) walkXml(new TextDecoder().decode(body), name, { open: ignore, text: ignore, close: ignore });
  const unclosed = /<html/i.test(headText(body)) && !endsAsHtml(body);
  if (body.length === 0 || unclosed) throw new FvbError("input", `${name} is cut off`);
  return inMemory(name, body);
}
