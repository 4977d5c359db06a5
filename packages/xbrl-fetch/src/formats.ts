import type { Folder, FolderFormat, Format, ReadOptions, SourceFile } from "@fvb/statements";
import { isSubmission } from "@fvb/statements/inline";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import { readCompanyFacts } from "./company-facts.js";
import { filingMetadataSchema, METADATA_NAME } from "./edgar/metadata.js";
import { extractedName, INDEX_NAME, isFilingFile, isLinkbase, partOf, textOfFile, withPartsUnpacked } from "./files.js";
import { readFiles } from "./filing.js";
import { isInPackage, spreadFiling, taxonomyFor } from "./folders.js";
import { isSchema, reachedFrom, schemaOf, sortFiles } from "./parts.js";
import { readSubmitted } from "./submission.js";

const filing: FolderFormat = {
  takes: "files",
  extensions: ["xml", "xbrl", "htm", "html", "xhtml", "zip", "xbri", "xbr"],
  partsAmong,
  gather,
  complete,
  read: readFiles,
};

/** XBRL filings, inline or not, EDGAR's submissions and Company Facts. */
export const XBRL_FORMATS: readonly Format[] = [
  filing,
  { extensions: [], matches: isSubmission, read: readSubmitted },
  {
    extensions: [],
    matches: (head) => /^\s*\{\s*"(?:cik|entityName|facts)"\s*:/.test(head) && /"facts"\s*:\s*\{/.test(head),
    read: async (text) => readCompanyFacts(parseJson(text, "The Company Facts file")),
  },
];

export function withXbrl<Options extends ReadOptions>(options: Options): Options {
  return { ...options, formats: [...(options.formats ?? []), ...XBRL_FORMATS] };
}

/** An instance that the SEC extracted from an inline document beside it is no document of its own. */
function partsAmong(files: readonly SourceFile[]): SourceFile[] {
  const extracted = new Set(files.filter(({ name }) => /\.html?$/.test(name)).map(({ name }) => extractedName(name)));
  const isFiling = files.some((file) => isLinkbase(file) || file.name === METADATA_NAME);
  return files.filter(
    (file) =>
      isLinkbase(file) ||
      extracted.has(file.name) ||
      file.name === METADATA_NAME ||
      (INDEX_NAME.test(file.name) && (isFiling || !/\.html?$/.test(file.name))),
  );
}

async function gather(folder: Folder): Promise<SourceFile[] | undefined> {
  const found = spreadFiling(folder) ?? folder.entries().files;
  const metadata = found.find(({ name }) => name === METADATA_NAME);
  const isPackage = found !== folder.entries().files;
  if (!metadata && !isPackage && !found.some(isLinkbase)) return undefined;
  const files = await withPartsUnpacked(found, () => true);
  if (folder.packed && isPlainlyOne(files)) return files.filter(({ name }) => isFilingFile(name));
  const { inline, instance, linkbases, several } = await sortFiles(files);
  if (several) return undefined;
  if (inline.length > 0 || instance) return [...inline, ...(instance ? [instance] : []), ...linkbases];
  if (metadata) {
    const { primaryDocument, exhibits = [] } = parseAs(
      filingMetadataSchema,
      parseJson(await textOfFile(metadata), METADATA_NAME),
      METADATA_NAME,
    );
    const own = [primaryDocument, ...exhibits].flatMap((wanted) => files.filter(({ name }) => name === wanted));
    if (linkbases.length === 0) return own.length > 0 ? own : undefined;
  }
  // A page beside linkbases, but without tags, has lost its instance or its beginning; reading it says so.
  const others = files.filter((file) => !isLinkbase(file));
  if (others.length === 0 && isInPackage(folder)) return undefined;
  return linkbases.length > 1 && others.every(({ name }) => isFilingFile(name) || name === METADATA_NAME)
    ? linkbases
    : undefined;
}

/** EDGAR's zips have one schema, and their names say enough. */
function isPlainlyOne(files: readonly SourceFile[]): boolean {
  const [schema, other] = files.filter(isSchema);
  const stem = schema?.name.slice(0, -".xsd".length);
  const instances = files.filter(
    (file) => isFilingFile(file.name) && /\.(?:xml|xbrl)$/i.test(file.name) && !isLinkbase(file),
  );
  return !other && instances.length < 2 && files.some(({ name }) => name === `${stem}.htm` || name === `${stem}.xml`);
}

/** An inline document with no linkbases is better read as print. */
async function complete(file: SourceFile): Promise<SourceFile[] | undefined> {
  const part = partOf(file.head());
  if (part === "linkbase")
    throw new FvbError("input", "A schema or linkbase holds no figures; give the filing's folder");
  const near = part ? [...(file.folder?.().entries().files ?? []), ...taxonomyFor(file)] : [];
  const beside = (await withPartsUnpacked(near, isLinkbase)).filter(({ name }) => isFilingFile(name));
  const schema = beside.some(isLinkbase) ? await schemaOf(file) : undefined;
  const linkbases = schema ? await reachedFrom(schema, beside) : [];
  if (part !== "instance" && linkbases.length === 0) return undefined;
  // What the file holds counts for more than what it is called.
  return [isFilingFile(file.name) ? file : { ...file, name: `${file.name}.xbrl` }, ...linkbases];
}
