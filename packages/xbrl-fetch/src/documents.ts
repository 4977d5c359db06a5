import type { ListOptions, ReadOptions } from "@fvb/statements";
import { listPaths, readPath } from "@fvb/statements/node";
import type { StatementSet } from "@fvb/taxonomy";
import { withXbrl } from "./formats.js";

/**
 * Reads one document of any kind: a filing's folder or zip, an XBRL file with the linkbases beside it, Company Facts,
 * or whatever `@fvb/statements` reads.
 */
export function readDocument(path: string, options: ReadOptions = {}): Promise<StatementSet> {
  return readPath(path, withXbrl(options));
}

/** The documents that a path stands for: itself if it is a file or one filing, and otherwise those under it or in it. */
export function listDocuments(path: string, options: ListOptions = {}): AsyncGenerator<string> {
  return listPaths(path, withXbrl(options));
}
