import {
  type Found,
  inMemory,
  joinLayouts,
  type Layout,
  type ReadOptions,
  readLayout,
  type SourceFile,
} from "@fvb/statements";
import { type NamedText, readHtmlDocuments } from "@fvb/statements/inline";
import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { Declarations } from "./declarations.js";
import { endsAsXbrl, textOfFile } from "./files.js";
import { layOutInline } from "./layout/inline.js";
import { type FilingReading, layOutInstance } from "./layout/instance.js";
import { type FilingParts, sortFiles } from "./parts.js";
import { readInstance } from "./xbrl/instance.js";

/** One file of a filing. Only its name's last part matters. */
export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** Reads a filing from its files, with no I/O. */
export async function parseFiling(files: readonly NamedBytes[], options: ReadOptions = {}): Promise<StatementSet> {
  return readParts(await sortFiles(files.map(({ name, bytes }) => inMemory(name, bytes))), options);
}

/** The files of a filing's folder: its XBRL, or else its main document and then its exhibits. */
export async function readFiles(files: readonly SourceFile[], options: ReadOptions): Promise<Found> {
  const parts = await sortFiles(files);
  if (parts.inline.length > 0 || parts.instance || parts.linkbases.length > 0) return readParts(parts, options);
  const layouts: Layout[] = [];
  for (const file of files) {
    const found = await readLayout(file.bytes(), { name: file.name });
    layouts.push({ grids: [], ...found });
  }
  return joinLayouts(
    layouts,
    files.map(({ name }) => name),
  );
}

async function readParts(parts: FilingParts, { notes = true }: ReadOptions): Promise<StatementSet> {
  if (parts.several) throw new FvbError("input", "There are several filings here; give each a folder of its own");
  const { set, absent, declarations } = await readBest(parts, notes);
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

function named(files: readonly SourceFile[]): Promise<NamedText[]> {
  return Promise.all(files.map(async (file) => ({ name: file.name, text: await textOfFile(file) })));
}

/** The inline documents come first, because they show what is printed. */
async function readBest(parts: FilingParts, notes: boolean): Promise<FilingReading & { declarations: Declarations }> {
  const { inline, instance } = parts;
  const linkbases = await named(parts.linkbases);
  if (inline.length > 0) {
    const documents = readHtmlDocuments(await named(inline));
    if (documents.cutOff) throw new FvbError("input", "The inline XBRL document is cut off");
    const declarations = new Declarations(linkbases, documents.tags.resources);
    const reading = layOutInline(documents, declarations, notes);
    // The instance that the SEC extracts has the facts of all the inline documents, also of one that is not here.
    if (reading.absent.length === 0 || !instance) return { ...reading, declarations };
  }
  if (!instance) throw new FvbError("input", "The filing has no XBRL instance or inline XBRL document");
  const facts = readInstance(await textOfFile(instance));
  const declarations = new Declarations(linkbases, facts.resources);
  return { ...layOutInstance(facts, declarations, notes), declarations };
}
