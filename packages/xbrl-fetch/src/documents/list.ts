import { realpathSync } from "node:fs";
import { join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import { METADATA_NAME } from "../edgar/metadata.js";
import { entriesOf, isFolder, onDisk } from "./disk.js";
import { extractedName, LINKBASE_NAME, sortFiles } from "./files.js";

const DOCUMENT_NAME = /\.(?:xml|xbrl|x?html?|zip|json|csv|tsv|xlsx|xlsm|md|markdown|txt|pdf)(?:\.gz)?$/i;

export function isDocumentName(name: string): boolean {
  return DOCUMENT_NAME.test(name) && !name.startsWith(".") && !LINKBASE_NAME.test(name);
}

/** An instance that the SEC extracted from an inline document beside it is no document of its own. */
export function documentsAmong(files: readonly string[]): string[] {
  const extracted = new Set(files.filter((name) => /\.html?$/.test(name)).map(extractedName));
  return files.filter((name) => isDocumentName(name) && !extracted.has(name));
}

/** Whether a folder is one filing: it has one filing's linkbases, or one document that may be XBRL. */
function isOneFiling(folder: string, files: readonly string[]): boolean {
  if (files.includes(METADATA_NAME)) return true;
  if (files.some((name) => LINKBASE_NAME.test(name))) {
    return !unlessUnreadable(() => sortFiles(files.map((name) => onDisk(join(folder, name)))).several);
  }
  const [only, ...others] = documentsAmong(files);
  return others.length === 0 && /\.(?:zip|xml|xbrl|x?html?)$/i.test(only ?? "");
}

/**
 * The documents that a path stands for, in order of name: the path itself if it is a file or a folder that holds one
 * filing, and otherwise those under it. A path that holds nothing is given back, for `readDocument` to say why.
 */
export async function* listDocuments(path: string): AsyncGenerator<string> {
  let found = false;
  for (const document of walk(path, new Set())) {
    found = true;
    yield document;
  }
  if (!found) yield path;
}

function* walk(path: string, ancestors: ReadonlySet<string>): Generator<string> {
  const entries = unlessUnreadable(() => (isFolder(path) ? entriesOf(path) : undefined));
  if (!entries) return yield path;
  const real = realpathSync(path);
  if (ancestors.has(real)) return;
  const { files, folders } = entries;
  const whole = isOneFiling(path, files) && (folders.length === 0 || files.length > 1);
  if (whole) yield path;
  const documents = new Set(whole ? [] : documentsAmong(files));
  const below = new Set(ancestors).add(real);
  for (const name of [...documents, ...folders].sort()) {
    if (documents.has(name)) yield join(path, name);
    else if (name !== "node_modules") yield* walk(join(path, name), below);
  }
}

/** What cannot be opened counts as one document, so that it is reported and the others are still read. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FvbError) return undefined;
    throw error;
  }
}
