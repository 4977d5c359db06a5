import { dirname, join } from "node:path";
import { FvbError, parseAs, type StatementSet } from "@fvb/taxonomy";
import { readCompanyFacts } from "../company-facts.js";
import { filingMetadataSchema, METADATA_NAME } from "../edgar/metadata.js";
import { readParts } from "../filing.js";
import { parseJson } from "../json.js";
import { LIMITS, tooLarge } from "../limits.js";
import { gunzip, isGzip, isZip, unzip } from "./archives.js";
import { entriesOf, isFolder, onDisk } from "./disk.js";
import {
  baseName,
  headText,
  inMemory,
  isFilingFile,
  LINKBASE_NAME,
  partOf,
  type SourceFile,
  schemaOf,
  sortFiles,
} from "./files.js";
import { documentsAmong, isDocumentName } from "./list.js";

/** A zip in a gzip in a zip is as deep as anyone packs a filing. */
const MAX_WRAPPINGS = 3;
/** Every Office file is a zip that holds this. */
const OFFICE_MANIFEST = "[Content_Types].xml";

/**
 * Reads one document of any kind: a filing's folder or zip, an XBRL file with the linkbases beside it, Company Facts,
 * or whatever `@fvb/statements` reads. A file may be gzipped.
 */
export async function readDocument(path: string): Promise<StatementSet> {
  if (isFolder(path))
    return readFiles(
      entriesOf(path).files.map((name) => onDisk(join(path, name))),
      "folder",
      0,
    );
  const { name, bytes } = onDisk(path);
  return readFile(name, bytes(), 0, (content) => linkbasesBeside(path, content));
}

/** As `readDocument`, with no I/O. The name, if there is one, helps to tell the format. */
export function readDocumentBytes(bytes: Uint8Array, name?: string): Promise<StatementSet> {
  return readFile(name, bytes, 0);
}

async function readFile(
  name: string | undefined,
  bytes: Uint8Array,
  wrappings: number,
  beside?: (content: Uint8Array) => SourceFile[],
): Promise<StatementSet> {
  if (bytes.length === 0) throw new FvbError("input", "The file is empty");
  if (bytes.length > LIMITS.bytes) throw tooLarge("The file");
  if (wrappings > MAX_WRAPPINGS)
    throw new FvbError("limit", `The file is packed more than ${MAX_WRAPPINGS} times over`);
  if (isGzip(bytes)) return readFile(name?.replace(/\.gz$/i, ""), gunzip(bytes), wrappings + 1, beside);
  if (isZip(bytes) && (await unzip(bytes, (entry) => entry === OFFICE_MANIFEST)).length === 0) {
    const files = await unzip(bytes, (entry) => isFilingFile(entry) || isDocumentName(entry));
    return readFiles(files, "zip", wrappings + 1);
  }

  const part = partOf(bytes);
  if (part === "linkbase")
    throw new FvbError("input", "A schema or linkbase holds no figures; give the filing's folder");
  const linkbases = (part && beside?.(bytes)) || [];
  const file = inMemory(name ?? "", bytes);
  if (part === "instance") return readParts({ inline: [], instance: file, linkbases, several: false });
  if (linkbases.length > 0) return readParts({ inline: [file], instance: undefined, linkbases, several: false });
  if (/^\s*\{\s*"(?:cik|entityName|facts)"\s*:/.test(headText(bytes)))
    return readCompanyFacts(parseJson(bytes, "The Company Facts file"));
  const { readStatements } = await import("@fvb/statements");
  return readStatements(bytes, name === undefined ? {} : { name });
}

async function readFiles(
  files: readonly SourceFile[],
  what: "folder" | "zip",
  wrappings: number,
): Promise<StatementSet> {
  const parts = sortFiles(files);
  if (parts.inline.length > 0 || parts.instance) return readParts(parts);
  const metadata = files.find((file) => file.name === METADATA_NAME);
  const primary =
    metadata &&
    parseAs(filingMetadataSchema, parseJson(metadata.bytes(), METADATA_NAME), METADATA_NAME).primaryDocument;
  const names = primary ? [baseName(primary)] : documentsAmong(files.map((file) => file.name));
  const only = names.length === 1 ? files.find((file) => file.name === names[0]) : undefined;
  if (parts.linkbases.length > 0 && !only?.name.endsWith(".zip")) return readParts(parts);
  if (only) return readFile(only.name, only.bytes(), wrappings);
  throw new FvbError(
    "input",
    names.length > 1 ? `The ${what} holds several documents and no XBRL filing` : `The ${what} holds no documents`,
  );
}

/** The schema that an XBRL document names, and the linkbases named after it. */
function linkbasesBeside(path: string, content: Uint8Array): SourceFile[] {
  const folder = dirname(path);
  const names = entriesOf(folder).files.filter((name) => LINKBASE_NAME.test(name) && isFilingFile(name));
  const stemOf = (name: string): string => name.replace(LINKBASE_NAME, "");
  const schema = names.length > 0 ? schemaOf(content) : undefined;
  return names
    .filter((name) => schema && stemOf(name) === stemOf(baseName(schema)))
    .map((name) => onDisk(join(folder, name)));
}
