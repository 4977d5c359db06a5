import { inMemory, type ReadOptions, readStatements, type SourceFile } from "@fvb/statements";
import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { Declarations } from "./declarations.js";
import { endsAsHtml, endsAsXbrl, textOf } from "./files.js";
import { narrativeOf } from "./layout/narrative.js";
import { standardRoles } from "./layout/standard.js";
import { layOut } from "./layout/statements.js";
import { type FilingParts, sortFiles } from "./parts.js";
import { readInline } from "./xbrl/inline.js";
import { readInstance } from "./xbrl/instance.js";
import { Labels } from "./xbrl/labels.js";
import type { Report } from "./xbrl/report.js";

/** One file of a filing. Only its name's last part matters. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

interface Reading {
  set: StatementSet;
  /** The titles of the primary statements that have no figures. */
  absent: string[];
}

/** Reads a filing from its files, with no I/O. */
export async function parseFiling(files: readonly NamedBytes[], options: ReadOptions = {}): Promise<StatementSet> {
  return readParts(await sortFiles(files.map(({ name, bytes }) => inMemory(name, bytes))), options);
}

export async function readParts(parts: FilingParts, { notes = true }: ReadOptions): Promise<StatementSet> {
  if (parts.several) throw new FvbError("input", "There are several filings here; give each a folder of its own");
  const declarations = new Declarations(
    await Promise.all(parts.linkbases.map(async (file) => ({ name: file.name, text: await textOf(file) }))),
  );
  const { set, absent } = await readBest(parts, declarations, notes);
  const notices = [...declarations.notices, ...(set.notices ?? [])];
  // A file that was not needed still tells of a download that did not finish.
  const others = [parts.instance, ...parts.linkbases].filter((file) => file?.name.endsWith(".xml"));
  if (notices.length === 0 && others.some((file) => file && !endsAsXbrl(file))) {
    notices.push("A file of the filing is cut off. The figures checked do not come from it.");
  }
  if (absent.length > 0) {
    notices.push(`A document of the filing seems to be missing: there are no figures for ${absent.join("; ")}.`);
  }
  return { ...set, notices };
}

/** The inline documents come first, because they show what is printed. */
async function readBest(
  { inline, instance }: FilingParts,
  declarations: Declarations,
  notes: boolean,
): Promise<Reading> {
  const fromInstance = async (file: SourceFile): Promise<Reading> =>
    assemble(readInstance(await textOf(file)), declarations, notes);
  const [first, ...others] = inline;
  if (!first && instance) return fromInstance(instance);
  if (!first) throw new FvbError("input", "The filing has no XBRL instance or inline XBRL document");
  if (others.length === 0 && declarations.roles.length === 0) return readAsPrint(first, []);
  try {
    const reading = assemble(readInline(await Promise.all(inline.map(textOf))), declarations, notes);
    // The instance that the SEC extracts has the facts of all the inline documents, also of one that is not here.
    return reading.absent.length > 0 && instance ? await fromInstance(instance) : reading;
  } catch (error) {
    // A browser saves a page as HTML, which is no longer XML.
    const saved = error instanceof FvbError && error.kind === "input" && others.length === 0;
    if (!saved || !endsAsHtml(first.bytes())) throw error;
    return readAsPrint(first, [`${error.message}, so it was read as plain HTML, without its linkbases.`]);
  }
}

async function readAsPrint(file: SourceFile, notices: readonly string[]): Promise<Reading> {
  const set = await readStatements(file.bytes(), { name: file.name });
  return { set: { ...set, notices: [...notices, ...(set.notices ?? [])] }, absent: [] };
}

function assemble({ cells, tables, cover, notices }: Report, declarations: Declarations, notes: boolean): Reading {
  const described = cover.describe();
  const { roles, labels } = declarations.roles.length > 0 ? declarations : standardRoles(cells);
  const { sums } = declarations;
  const { statements, absent } = layOut({ cells, tables, roles, sums, labels, notes, form: described.form });
  const narrative = notes ? narrativeOf(cells, statements, tables.length > 0 ? new Labels() : labels) : [];
  return { set: { ...described, statements: [...statements, ...narrative], notices }, absent };
}
