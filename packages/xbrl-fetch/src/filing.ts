import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { type FilingParts, inMemory, type SourceFile, sortFiles } from "./documents/files.js";
import { narrativeOf } from "./layout/narrative.js";
import { standardRoles } from "./layout/standard.js";
import { layOut } from "./layout/statements.js";
import { readInline } from "./xbrl/inline.js";
import { readInstance } from "./xbrl/instance.js";
import { Labels } from "./xbrl/labels.js";
import { emptyLinkbases, type Linkbases, readLinkbase } from "./xbrl/linkbases.js";
import { presentationsOf, sumsOf } from "./xbrl/presentation.js";
import type { Report } from "./xbrl/report.js";

/** One file of a filing. Only its name's last part matters. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** Reads a filing from its files, with no I/O. */
export function parseFiling(files: readonly NamedBytes[]): Promise<StatementSet> {
  return readParts(sortFiles(files.map(({ name, bytes }) => inMemory(name, bytes))));
}

export async function readParts({ inline, instances, linkbases: linkbaseFiles }: FilingParts): Promise<StatementSet> {
  const [instance] = instances;
  if (instances.length > 1) throw new FvbError("input", "There are several filings here; give each its own folder");
  if (!instance && inline.length === 0)
    throw new FvbError("input", "The filing has no XBRL instance or inline XBRL document");

  const notices: string[] = [];
  const linkbases = readLinkbases(linkbaseFiles, notices);
  const missing = missingFrom(linkbases);
  if (inline.length === 1 && linkbases.presentation.size === 0)
    return readAsPrint(inline[0] as SourceFile, [...notices, ...missing]);

  let reading = assemble(
    inline.length > 0 ? readInline(inline.map(textOf)) : readInstance(textOf(instance as SourceFile)),
    linkbases,
  );
  // The instance that the SEC extracts holds the facts of all the inline documents, also of one that is not here.
  if (reading.absent.length > 0 && inline.length > 0 && instance)
    reading = assemble(readInstance(textOf(instance)), linkbases);
  notices.push(...missing, ...reading.notices);
  if (reading.absent.length > 0) {
    notices.push(
      `A document of the filing seems to be missing: there are no figures for ${reading.absent.join("; ")}.`,
    );
  }
  return notices.length > 0 ? { ...reading.set, notices } : reading.set;
}

function textOf(file: SourceFile): string {
  return new TextDecoder().decode(file.bytes());
}

/** A damaged linkbase is left out whole, so that no sum is taken from half of it. */
function readLinkbases(files: readonly SourceFile[], notices: string[]): Linkbases {
  const linkbases = emptyLinkbases();
  for (const file of files) {
    try {
      readLinkbase(textOf(file), file.name.endsWith(".xsd") ? "The schema" : "A linkbase", linkbases);
    } catch (error) {
      if (!(error instanceof FvbError) || error.kind !== "input") throw error;
      notices.push(`${error.message}, so it was left out.`);
      return readLinkbases(
        files.filter((other) => other !== file),
        notices,
      );
    }
  }
  return linkbases;
}

function missingFrom({ definitions, presentation, calculation, labels }: Linkbases): string[] {
  if (presentation.size === 0) {
    const what = calculation.size === 0 ? "presentation and calculation linkbases are" : "presentation linkbase is";
    return [`The ${what} missing, so the statements could not be laid out as the filer declares them.`];
  }
  return [
    definitions.size === 0 && "The schema is missing, so the statements' titles come from their roles' addresses.",
    calculation.size === 0 && "The calculation linkbase is missing, so the filer's own sums were not checked.",
    labels.size === 0 && "The label linkbase is missing, so lines may be named by their concepts.",
  ].filter((notice) => notice !== false);
}

async function readAsPrint(file: SourceFile, notices: string[]): Promise<StatementSet> {
  const { readStatements } = await import("@fvb/statements");
  const set = await readStatements(file.bytes(), { name: file.name });
  return { ...set, notices: [...notices, ...(set.notices ?? [])] };
}

function assemble(report: Report, linkbases: Linkbases): { set: StatementSet; absent: string[]; notices: string[] } {
  const { cells, tables, notices } = report;
  const cover = report.cover.describe();
  const standard =
    linkbases.presentation.size === 0
      ? standardRoles(new Set(cells.filter((cell) => !cell.fact.members).map((cell) => cell.fact.concept)))
      : undefined;
  const roles = standard?.roles ?? presentationsOf(linkbases);
  const labels = new Labels(standard?.names ?? linkbases.labels);
  const sums = [...linkbases.calculation.values()].flatMap(sumsOf);
  const { statements, absent } = layOut({
    cells,
    tables: standard ? [] : tables,
    roles,
    sums,
    labels,
    form: cover.form,
  });
  return { set: { ...cover, statements: [...statements, ...narrativeOf(cells, statements, labels)] }, absent, notices };
}
