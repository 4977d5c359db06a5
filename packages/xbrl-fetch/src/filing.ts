import {
  type Found,
  inMemory,
  joinLayouts,
  type Layout,
  type ReadOptions,
  readLayout,
  type SourceFile,
} from "@fvb/statements";
import { type HtmlDocuments, type NamedText, readHtmlDocuments } from "@fvb/statements/inline";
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
    const found = await readLayout(file.bytes(), { name: file.name, hidden: options.hidden });
    layouts.push({ grids: [], ...found });
  }
  return joinLayouts(
    layouts,
    files.map(({ name }) => name),
  );
}

async function readParts(parts: FilingParts, options: ReadOptions): Promise<StatementSet> {
  if (parts.several) throw new FvbError("input", "There are several filings here; give each a folder of its own");
  const { instance } = parts;
  const inline = parts.inline.length > 0 ? readHtmlDocuments(await named(parts.inline), options) : undefined;
  if (inline?.cutOff) throw new FvbError("input", "The inline XBRL document is cut off");
  const set = await readBest(inline, instance && (() => textOfFile(instance)), await named(parts.linkbases), options);
  // A file that was not needed still tells of a download that did not finish.
  const others = [instance, ...parts.linkbases].filter((file) => file?.name.endsWith(".xml"));
  if (set.notices?.length === 0 && others.some((file) => file && !endsAsXbrl(file)))
    set.notices.push("A file of the filing is cut off. The figures checked do not come from it.");
  return set;
}

function named(files: readonly SourceFile[]): Promise<NamedText[]> {
  return Promise.all(files.map(async (file) => ({ name: file.name, text: await textOfFile(file) })));
}

/** The inline documents come first, because they show what is printed. */
export async function readBest(
  inline: HtmlDocuments | undefined,
  instance: (() => Promise<string>) | undefined,
  linkbases: readonly NamedText[],
  { notes = true }: ReadOptions,
): Promise<StatementSet> {
  if (inline) {
    const declarations = new Declarations(linkbases, inline.tags.resources);
    const reading = layOutInline(inline, declarations, notes);
    // The instance that the SEC extracts has the facts of all the inline documents, also of one that is not here.
    if (reading.absent.length === 0 || !instance) return withNotices(reading, declarations);
  }
  if (!instance) throw new FvbError("input", "The filing has no XBRL instance or inline XBRL document");
  const facts = readInstance(await instance());
  const declarations = new Declarations(linkbases, facts.resources);
  return withNotices(layOutInstance(facts, declarations, notes), declarations);
}

function withNotices({ set, absent }: FilingReading, declarations: Declarations): StatementSet {
  const notices = [...declarations.notices, ...(set.notices ?? [])];
  if (absent.length > 0)
    notices.push(`A document of the filing seems to be missing: there are no figures for ${absent.join("; ")}.`);
  return { ...set, notices };
}
