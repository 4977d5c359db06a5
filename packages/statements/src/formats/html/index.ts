import type { ReadOptions } from "../../format.js";
import type { Layout } from "../../grid.js";
import { type TaggedCell, unreadNotices } from "../../inline/tagged-cell.js";
import { joinLayouts } from "../../join-layouts.js";
import { scanMarkup } from "./markup.js";
import { type HtmlGrid, HtmlReader } from "./reader.js";
import { InlineTags } from "./tags.js";

export interface NamedText {
  name: string;
  text: string;
  /** Where the document starts in the text. */
  start?: number;
}

/** HTML documents as they are printed, and as they are tagged. */
export interface HtmlDocuments {
  layout: Layout & { grids: HtmlGrid[] };
  tags: InlineTags;
  /** Every tagged figure, in the order of the documents. */
  cells: TaggedCell[];
  cutOff: boolean;
}

export const CUT_OFF = "The document ends before its closing tags, so it may be cut off. Download or save it again.";

/** The company and the form are named within the first page or two. */
const COVER_LINES = 80;

export function readHtml(text: string, options: ReadOptions = {}): Layout {
  return readHtmlDocuments([{ name: "", text }], options).layout;
}

/** Reads documents as one. If they have inline XBRL they share its contexts, which any of them may hold. */
export function readHtmlDocuments(
  documents: readonly NamedText[],
  { hidden = false }: ReadOptions = {},
): HtmlDocuments {
  const tags = new InlineTags();
  let cutOff = false;
  const files = documents.map(({ name }) => name);
  const several = new Set(files).size > 1;
  let tables = 0;
  const readers = documents.map(({ name, text, start = 0 }) => {
    tags.file = several ? name : undefined;
    const reader = new HtmlReader(tags, text.slice(start), { hidden, tables });
    if (!scanMarkup(text, reader, start) || reader.unfinished) cutOff = true;
    reader.end();
    if (!several) tables = reader.tableCount;
    return reader;
  });
  const cells = tags.attach();
  const layouts = readers.map((reader) => reader.layout());
  const { grids, below = [] } = joinLayouts(layouts, files);
  const cover = [...grids.slice(0, COVER_LINES).flatMap(({ above = [] }) => above), ...below]
    .slice(0, COVER_LINES)
    .map(({ text }) => text);
  const notices = [...(cutOff ? [CUT_OFF] : []), ...unreadNotices(tags.unread)];
  const layout = {
    grids,
    below,
    cover,
    statements: tags.narrative(grids),
    ...tags.cover.describe(),
    dei: tags.cover.facts(),
  };
  return { layout: { ...layout, ...(notices.length > 0 && { notices }) }, tags, cells, cutOff };
}
