import { type Grid, type Layout, type TextBlock, tidy } from "../../grid.js";
import { isScaleNote } from "../../interpret/scale-note.js";
import { isStatementTitle } from "../../interpret/titles.js";
import { OfficePackage, type Relationship } from "../package.js";
import { Numbering } from "./numbering.js";
import { type Context, isBold, offsetOf, paragraphOf, textOf, type WordParagraph } from "./paragraph.js";
import { Styles } from "./styles.js";
import { tabbedGrid, tabbedStretches } from "./tabbed.js";
import { linesIn, rowsOf, tableRows } from "./table.js";
import { child, children, descendants, type Element, treeOf } from "./tree.js";

/** The company and the form are named within the first page or two. */
const COVER_LINES = 80;
/** A short bold line ranks below Word's own headings, by its size. */
const BOLD_RANK = 1000;
/** Longer bold text is a paragraph. */
const LONGEST_HEADING = 160;

/** A Word file with its tracked changes accepted, and without its hidden text and comments. */
export function readWord(bytes: Uint8Array): Layout {
  const file = new OfficePackage(bytes, "Word file");
  const main = file.main("word/document.xml");
  const counted = { offset: 0 };
  const body = child(treeOf(file, main, counted), "body");
  if (!body) throw file.damaged();
  const reader = new WordReader(file, file.related(main));
  const below = reader.read(body, counted);
  const texts = [...reader.grids.slice(0, COVER_LINES).flatMap(({ above = [] }) => above), ...below];
  const embedded =
    descendants(body, "OLEObject").filter(({ attributes }) => /excel|calc/i.test(attributes.ProgID ?? "")).length +
    descendants(body, "altChunk").length;
  const notice = `Embedded workbooks or documents were not read (${embedded}). Paste them as tables, or save the file as PDF.`;
  const cover = texts.slice(0, COVER_LINES).map(({ text }) => text);
  return { grids: reader.grids, below, cover, ...(embedded > 0 && { notices: [notice] }) };
}

class WordReader {
  readonly grids: Grid[] = [];
  readonly #file: OfficePackage;
  readonly #links: readonly Relationship[];
  readonly #context: Context;
  /** The paragraphs since the last table. */
  #paragraphs: WordParagraph[] = [];
  #tables = 0;

  constructor(file: OfficePackage, links: readonly Relationship[]) {
    [this.#file, this.#links] = [file, links];
    this.#context = { styles: new Styles(this.#part("styles")), numbering: new Numbering(this.#part("numbering")) };
  }

  /** Gives the text after the last table. Footnotes come last. */
  read(body: Element, counted: { offset: number }): TextBlock[] {
    let first = 0;
    const blocks = joined(body);
    blocks.forEach((block, index) => {
      // A section's settings come at its end.
      const section = block.name === "sectPr" ? block : child(block, "pPr", "sectPr");
      if (!section && index < blocks.length - 1) return;
      this.#addPageHeader(section);
      for (const each of blocks.slice(first, index + 1)) this.#add(each);
      first = index + 1;
    });
    const notes = ["footnotes", "endnotes"].flatMap((type) => descendants(this.#part(type, counted), "p"));
    return [...this.#takeText(), ...notes.flatMap((each) => toBlocks(paragraphOf(each, this.#context)))];
  }

  #part(type: string, counted?: { offset: number }): Element {
    return treeOf(this.#file, this.#links.find((link) => link.type === type)?.path, counted);
  }

  /** The paragraphs of a page's header, which have no offsets. */
  #apart(part: Element): WordParagraph[] {
    return descendants(part, "p").map((each) => {
      const paragraph = paragraphOf(each, this.#context);
      return { ...paragraph, pieces: paragraph.pieces.map((piece) => ({ ...piece, offset: Number.NaN })) };
    });
  }

  /** Accountants often give each statement a section, with its title in the page's header. */
  #addPageHeader(section: Element | undefined): void {
    const type = child(section, "titlePg") ? "first" : "default";
    const id = children(section, "headerReference").find(({ attributes }) => attributes.type === type)?.attributes.id;
    const header = this.#apart(treeOf(this.#file, this.#links.find((link) => link.id === id)?.path));
    const isTitled = ({ text }: WordParagraph): boolean =>
      text.split("\n").some((line) => isStatementTitle(tidy(line)) || isScaleNote(tidy(line)));
    if (header.some(isTitled)) this.#paragraphs.push(...header);
  }

  #add(block: Element): void {
    if (block.name === "p") {
      const paragraph = paragraphOf(block, this.#context);
      this.#paragraphs.push(paragraph);
      for (const each of paragraph.boxes.flatMap(joined)) this.#add(each);
    }
    if (block.name !== "tbl") return;
    const cells = rowsOf(block).map((row) => children(row, "tc"));
    // A table of one column, or with tables in it, only frames what it holds.
    if (cells.every((row) => row.length < 2) || cells.flat().some((cell) => child(cell, "tbl"))) {
      for (const each of cells.flat().flatMap(joined)) this.#add(each);
      return;
    }
    const above = this.#takeText();
    const read = (cell: Element): WordParagraph[] =>
      joined(cell).flatMap((each) => (each.name === "p" ? paragraphOf(each, this.#context) : []));
    this.grids.push({ rows: tableRows(block, `table ${++this.#tables}`, read), layout: "table", above });
  }

  /** Makes grids of the paragraphs that are lined up as tables, and gives the text after the last of them. */
  #takeText(): TextBlock[] {
    const paragraphs = this.#paragraphs;
    this.#paragraphs = [];
    let next = 0;
    for (const [first, end] of tabbedStretches(paragraphs)) {
      const grid = tabbedGrid(paragraphs.slice(first, end));
      this.#tables++;
      for (const row of grid.rows) row.place = `table ${this.#tables}`;
      this.grids.push({ ...grid, above: paragraphs.slice(next, first).flatMap(toBlocks) });
      next = end;
    }
    return paragraphs.slice(next).flatMap(toBlocks);
  }
}

/** An element's blocks, with each paragraph whose mark was deleted joined to the next. */
function joined({ children: blocks }: Element): Element[] {
  let carried: Element[] = [];
  return blocks.flatMap((block, index) => {
    const whole = carried.length > 0 ? { ...block, children: [...carried, ...block.children] } : block;
    const runsOn = child(block, "pPr", "rPr", "del") && blocks[index + 1]?.name === "p";
    carried = runsOn ? children(whole, "r") : [];
    return runsOn ? [] : whole;
  });
}

function toBlocks(paragraph: WordParagraph): TextBlock[] {
  return linesIn(paragraph).flatMap((pieces) => {
    const [text, offset] = [tidy(textOf(pieces)), offsetOf(pieces)];
    if (text === "" || paragraph.contents) return [];
    const standsOut = text.length <= LONGEST_HEADING && isBold(pieces);
    const heading = paragraph.heading ?? (standsOut ? BOLD_RANK - (pieces[0]?.size ?? 0) : undefined);
    return { text, ...(heading !== undefined && { heading }), ...(Number.isFinite(offset) && { at: { offset } }) };
  });
}
