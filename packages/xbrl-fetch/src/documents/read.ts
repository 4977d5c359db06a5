import { dirname, join } from "node:path";
import { FvbError, parseAs, type StatementSet } from "@fvb/taxonomy";
import { readCompanyFacts } from "../company-facts.js";
import { filingMetadataSchema, METADATA_NAME } from "../edgar/metadata.js";
import { type ReadOptions, readParts } from "../filing.js";
import { parseJson } from "../json.js";
import { LIMITS, tooLarge } from "../limits.js";
import { gunzip, isGzip, isZip, unzip } from "./archives.js";
import { entriesOf, isFolder, onDisk } from "./disk.js";
import {
  baseName,
  type FilingParts,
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
const COMPANY_FACTS = /^\s*\{\s*"(?:cik|entityName|facts)"\s*:/;

interface State {
  options: ReadOptions;
  /** How many archives the file was in. */
  wrappings: number;
  /** Where the file is on disk, if it was given by itself. */
  path?: string;
}

/**
 * Reads one document of any kind: a filing's folder or zip, an XBRL file with the linkbases beside it, Company Facts,
 * or whatever `@fvb/statements` reads. A file may be gzipped.
 */
export async function readDocument(path: string, options: ReadOptions = {}): Promise<StatementSet> {
  const state = { options, wrappings: 0 };
  if (!isFolder(path)) return readFile(onDisk(path), { ...state, path });
  const files = entriesOf(path).files.map((name) => onDisk(join(path, name)));
  return readFiles(files, "folder", state);
}

/** As `readDocument`, with no I/O. The name, if there is one, helps to tell the format. */
export function readDocumentBytes(
  bytes: Uint8Array,
  name: string = "",
  options: ReadOptions = {},
): Promise<StatementSet> {
  return readFile(inMemory(name, bytes), { options, wrappings: 0 });
}

async function readFile(source: SourceFile, state: State): Promise<StatementSet> {
  const { name } = source;
  const bytes = source.bytes();
  if (bytes.length === 0) throw new FvbError("input", "The file is empty");
  if (bytes.length > LIMITS.bytes) throw tooLarge("The file");
  if (state.wrappings > MAX_WRAPPINGS) {
    throw new FvbError("limit", `The file is packed more than ${MAX_WRAPPINGS} times over`);
  }
  const unwrapped = { ...state, wrappings: state.wrappings + 1 };
  if (isGzip(bytes)) return readFile(inMemory(name.replace(/\.gz$/i, ""), await gunzip(bytes)), unwrapped);
  if (isZip(bytes) && (await unzip(bytes, (entry) => entry === OFFICE_MANIFEST)).length === 0) {
    const files = await unzip(bytes, (entry) => isFilingFile(entry) || isDocumentName(entry));
    return readFiles(files, "zip", { ...unwrapped, path: undefined });
  }
  const parts = partsWith(inMemory(name, bytes), state.path);
  if (parts) return readParts(parts, state.options);
  if (COMPANY_FACTS.test(headText(bytes))) return readCompanyFacts(parseJson(bytes, "The Company Facts file"));
  const { readStatements } = await import("@fvb/statements");
  return readStatements(bytes, name ? { name } : {});
}

async function readFiles(files: readonly SourceFile[], what: "folder" | "zip", state: State): Promise<StatementSet> {
  const parts = sortFiles(files);
  if (parts.inline.length > 0 || parts.instance) return readParts(parts, state.options);
  const names = primaryDocumentOf(files) ?? documentsAmong(files.map((file) => file.name));
  const only = names.length === 1 ? files.find((file) => file.name === names[0]) : undefined;
  // A page beside linkbases, but without tags, has lost its instance or its beginning; `readParts` says so.
  if (parts.linkbases.length > 0 && !/\.(?:zip|gz)$/i.test(only?.name ?? "")) return readParts(parts, state.options);
  if (only) return readFile(only, state);
  const holding = names.length > 1 ? "several documents and no XBRL filing" : "no documents";
  throw new FvbError("input", `The ${what} holds ${holding}`);
}

function primaryDocumentOf(files: readonly SourceFile[]): [string] | undefined {
  const file = files.find(({ name }) => name === METADATA_NAME);
  if (!file) return undefined;
  return [parseAs(filingMetadataSchema, parseJson(file.bytes(), METADATA_NAME), METADATA_NAME).primaryDocument];
}

/** The filing that a file is the XBRL of. An inline document with no linkbases is better read as print. */
function partsWith(file: SourceFile, path: string | undefined): FilingParts | undefined {
  const part = partOf(file.head());
  if (part === "linkbase") {
    throw new FvbError("input", "A schema or linkbase holds no figures; give the filing's folder");
  }
  const linkbases = part && path ? linkbasesBeside(path, file.bytes()) : [];
  if (part === "instance") return { inline: [], instance: file, linkbases, several: false };
  return linkbases.length > 0 ? { inline: [file], instance: undefined, linkbases, several: false } : undefined;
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
