import { type Folder, filesUnder, type SourceFile } from "@fvb/statements";
import { isFilingFile, isLinkbase } from "./files.js";

/** A package keeps its taxonomy under the path of its web address, which is no deeper than this. */
const DEEPEST = 8;

/** The files of a filing that is spread over the folders in this one. */
export function spreadFiling(folder: Folder): SourceFile[] | undefined {
  const { files, folders } = folder.entries();
  if (folders.length === 0) return undefined;
  const reports = folders.find(({ name }) => name === "reports");
  // In a report package, each file and each folder in `reports` is a report of its own.
  if (isPackage(folder) || (reports && folders.some(isTaxonomy) && !filesUnder(reports).some(isLinkbase))) {
    const { files: single = [], folders: sets = [] } = reports?.entries() ?? {};
    const count = single.filter(isDocument).length + sets.filter((set) => filesUnder(set).some(isDocument)).length;
    return count > 1 ? undefined : filesUnder(folder);
  }
  // A report that keeps its taxonomy in the folders below it.
  if (files.filter(isDocument).length === 1 && !files.some(isCalculation) && folders.some(isTaxonomy))
    return [...files, ...folders.filter(isTaxonomy).flatMap(filesUnder)];
  // A stock exchange's earnings release: the statements, and beside them a summary whose schema lays out nothing.
  if (files.length > 0 || folders.length !== 2) return undefined;
  const [first = [], second = []] = folders.map((each) => each.entries().files);
  const isSummary = (own: readonly SourceFile[]): boolean =>
    own.some(({ name }) => /[_-]def\.xml$/.test(name)) && own.filter(isLinkbase).length === 2 && own.length === 3;
  const statements = isSummary(first) ? second : isSummary(second) ? first : [];
  return statements.some(({ name }) => /[_-]pre\.xml$/.test(name)) ? statements : undefined;
}

/** Whether a folder stands somewhere in a report package. */
export function isInPackage(folder: Folder): boolean {
  let outer = folder.parent?.();
  for (let step = 0; outer && step < DEEPEST; step++, outer = outer.parent?.()) if (isPackage(outer)) return true;
  return false;
}

/** The schemas and linkbases of the package, if a file is one of its reports. */
export function taxonomyFor(file: SourceFile): SourceFile[] {
  const folder = file.folder?.();
  const whole = [folder, folder?.parent?.()].find((each) => each?.name === "reports")?.parent?.();
  return whole && isPackage(whole) ? filesUnder(whole).filter(isLinkbase) : [];
}

function isPackage(folder: Folder): boolean {
  return folder.entries().folders.some(({ name }) => name === "META-INF");
}

function isDocument(file: SourceFile): boolean {
  return isFilingFile(file.name) && !isLinkbase(file);
}

function isCalculation(file: SourceFile): boolean {
  return isLinkbase(file) && !/\.xsd$/i.test(file.name);
}

/** It holds schemas or linkbases, and no document that they could serve. */
function isTaxonomy(folder: Folder): boolean {
  const holds = (each: Folder, test: (file: SourceFile) => boolean): boolean =>
    each.entries().files.some(test) || each.entries().folders.some((inner) => holds(inner, test));
  return !holds(folder, isDocument) && holds(folder, isLinkbase);
}
