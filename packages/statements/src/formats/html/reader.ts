import type { Grid, Layout, RawRow, TextBlock } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import { layOutPages } from "../page/index.js";
import { Boxes, type BoxText, splitAtGaps } from "./boxes.js";
import { type Element, elementOf } from "./element.js";
import { OpenElements, type TextSetting } from "./elements.js";
import { Flow } from "./flow.js";
import { looseTables } from "./loose.js";
import { decoded, type MarkupHandler, parseAttributes } from "./markup.js";
import { Preformatted } from "./preformatted.js";
import { unstack } from "./stacked.js";
import { Stylesheet } from "./stylesheet.js";
import { LINE_END, TableBuilder } from "./table-builder.js";
import type { InlineTags } from "./tags.js";

export interface HtmlGrid extends Grid {
  /** It stands in a block of tagged text. */
  inNote?: boolean;
}

const MARK = /^[\s,]*(?:(?:\(\w{1,2}\)|\[\w{1,2}\]|\d{1,2}(?!\d)|[a-z](?![a-z])|[*†‡])[\s,]*){0,6}$/i;
/** A page's footer is often put at its bottom, but no other text at a distance from the left. */
const POSITIONED = /[;{"'\s](?:(?:left|right) ?: ?-?[\d.]*[1-9]|inset ?:)|translate\(/i;
/** These tell of boxes even if the style sheet that makes them absolute is not at hand. */
const COORDINATES = /[;"' ](?:top|left): ?[1-9][\w.]*; ?(?:top|left): ?[1-9]/;
const SAMPLE = 200_000;
const XHTML = "http://www.w3.org/1999/xhtml";

/** Sends each piece of a document's text to its table, its positioned box or its paragraph. */
export class HtmlReader implements MarkupHandler {
  readonly #tags: InlineTags;
  readonly #sheet = new Stylesheet();
  readonly #elements: OpenElements;
  readonly #setting = (): TextSetting => this.#elements.setting();
  readonly #flow = new Flow();
  readonly #parts: (HtmlGrid | { boxes: Boxes; above: TextBlock[] })[] = [];
  /** The size of each row's first words. */
  readonly #rowSizes: { row: RawRow; size: number }[] = [];
  readonly #tables: TableBuilder[] = [];
  #table: TableBuilder | undefined;
  tableCount: number;
  /** The boxes since the last table or paragraph. */
  #boxes: Boxes | undefined;
  /** Whether anything is put at a position, which spares most documents the search for boxes. */
  readonly #positioned: boolean;
  readonly #tableless: boolean;
  #preformatted: Preformatted | undefined;
  /** The footnote mark that is open. */
  #raised: { name: string; text: string; offset: number } | undefined;
  #inHeader = false;
  #inDocument = false;
  /** The prefix of HTML's own elements, with its colon. */
  #prefix: string | undefined;
  /** By their names as written. */
  readonly #known = new Map<string, Element>();

  /** `tables` is how many came before this document in its file. */
  constructor(tags: InlineTags, html: string, { hidden, tables }: { hidden: boolean; tables: number }) {
    this.#tags = tags;
    this.#positioned = COORDINATES.test(html.slice(0, SAMPLE)) || (/absolute/i.test(html) && POSITIONED.test(html));
    this.#tableless = !/<t[dh][\s>]/i.test(html);
    this.#elements = new OpenElements(this.#sheet, hidden);
    this.tableCount = tables;
  }

  get unfinished(): boolean {
    return this.#inDocument || this.#tables.length > 0;
  }

  open(tag: string, attributes: string, offset: number): boolean {
    let element = this.#elementOf(tag);
    if (element.isRoot && !this.#inDocument) {
      this.#openDocument(tag.toLowerCase(), attributes);
      element = this.#elementOf(tag);
    }
    if (this.#inHeader || element.kind === "foreign") {
      this.#inHeader ||= element.isHeader;
      this.#tags.open(element, attributes, offset);
    } else {
      this.#elements.open(element, attributes);
      if (!this.#elements.hidden) this.#openShown(element, attributes, offset);
    }
    return element.isUnprinted;
  }

  #openShown({ kind, name }: Element, attributes: string, offset: number): void {
    const table = this.#table;
    if (kind === "cell") {
      if (this.#preformatted) this.#closePreformatted();
      if (this.#raised) this.#lower();
      table?.openCell(this.#sheet.styleOf(attributes));
    } else if (kind === "row") table?.openRow();
    else if (kind === "section") table?.openSection(name);
    else if (kind === "column") table?.addColumn(this.#sheet.styleOf(attributes));
    else if (kind === "table") this.#openTable();
    else if (kind === "pre") this.#preformatted ??= new Preformatted();
    else if (this.#preformatted && name === "br") this.#preformatted.add("\n", offset);
    else {
      if (kind === "block") this.#breakLine();
      if (table?.cell) this.#openInCell(table, name, attributes);
      else if (name !== "br") this.#openOutsideTables(name, attributes);
    }
  }

  close(tag: string): void {
    const element = this.#elementOf(tag);
    const { kind, name } = element;
    const elements = this.#elements;
    if (this.#inHeader || kind === "foreign") {
      if (this.#tags.inFigure && this.#table?.cell && !elements.hidden)
        this.#tags.place(this.#table.cell, this.#table.previous);
      this.#inHeader &&= !element.isHeader;
      this.#tags.close(element);
      return;
    }
    const { hidden, depth } = elements;
    const endsCell = this.#tableless && elements.setting().isCell;
    elements.close(element);
    if (hidden && (elements.hidden || (kind === "table" && (this.#table?.depth ?? 0) <= elements.depth))) return;
    if (this.#raised && name === this.#raised.name) this.#lower();
    else if (kind === "cell") {
      if (this.#raised) this.#lower();
      this.#table?.closeCell();
    } else if (kind === "table") this.#closeTable();
    else if (kind === "page") this.#inDocument = false;
    else if (kind === "pre") this.#closePreformatted();
    else if (kind === "block") this.#breakLine();
    else if (endsCell) this.#flow.endParagraph();
    if (!this.#table && elements.depth < depth) this.#flow.closed(elements.depth);
  }

  /** In preformatted text each entity is a piece of its own, so that the offsets of all characters are known. */
  text(text: string, offset: number): void {
    if (!this.#preformatted) this.literal(decoded(text), offset);
    else for (const piece of text.matchAll(/&#?\w*;?|[^&]+/g)) this.literal(decoded(piece[0]), offset + piece.index);
  }

  literal(text: string, offset: number): void {
    this.#tags.text(text, offset);
    if (this.#inHeader || this.#elements.hidden) return;
    const table = this.#table;
    if (this.#preformatted) this.#preformatted.add(text, offset);
    else if (!table?.cell) this.#textOutsideTables(text, offset);
    else if (this.#raised && !this.#tags.inFigure) {
      if (!this.#raised.text) this.#raised.offset = offset;
      this.#raised.text += text;
    } else {
      if (this.#tags.inFigure) this.#tags.place(table.cell, table.previous);
      const row = table.blankRow;
      table.text(text, offset);
      if (row && table.cell.at) this.#rowSizes.push({ row, size: this.#setting().size });
    }
  }

  content(name: string, content: string): void {
    if (/style$/i.test(name)) this.#sheet.add(content);
  }

  /** Closes what is still open. */
  end(): void {
    this.#closePreformatted();
    while (this.#table) this.#closeTable();
    this.#endBoxes();
  }

  /** Call this once the tags have their figures. */
  layout(): Pick<Layout, "below"> & { grids: HtmlGrid[] } {
    const below = this.#flow.take();
    for (const { row, size } of this.#rowSizes) {
      if (row.cells.length > 2) continue;
      const bold = row.cells.every((cell) => cell.bold);
      this.#flow.note(row, row.cells.map((cell) => cell.text).join(" "), { bold, size });
    }
    this.#flow.rankHeadings();
    let pageCount = 0;
    const { cells } = this.#flow;
    const grids = this.#parts.flatMap((part) => {
      const loose = looseTables(part.above ?? [], cells);
      const above = loose.pop()?.above;
      if ("rows" in part) return [...loose, { ...part, above }];
      const pages = part.boxes.pages(pageCount + 1);
      pageCount += pages.length;
      const [first, ...rest] = layOutPages(pages).grids;
      return [...loose, { rows: [], layout: "page" as const, ...first, above }, ...rest];
    });
    const last = looseTables(below, cells);
    return { below: last.pop()?.above, grids: unstack([...grids, ...last]) };
  }

  #openDocument(tag: string, attributes: string): void {
    const parsed = parseAttributes(attributes);
    const prefix = tag.slice(0, -":html".length);
    this.#inDocument = true;
    if (parsed[`xmlns:${prefix}`] === XHTML) this.#prefix = `${prefix}:`;
    this.#known.clear();
    this.#tags.resources.declare(parsed);
  }

  #elementOf(tag: string): Element {
    let element = this.#known.get(tag);
    if (!element) {
      element = elementOf(tag, this.#prefix);
      this.#known.set(tag, element);
    }
    return element;
  }

  #textOutsideTables(text: string, offset: number): void {
    const setting = this.#positioned ? this.#setting() : undefined;
    if (!setting?.box) {
      this.#addText(text, offset);
      return;
    }
    let at = offset;
    for (const { part, gap } of splitAtGaps(text, setting)) {
      if (part === "\n" && setting.keepsLines) this.#breakLine();
      else if (gap === undefined || part.trim() !== "") this.#addText(part, at);
      if (gap !== undefined) this.#boxes?.skip(gap, setting);
      at += part.length;
    }
  }

  #addText(text: string, offset: number): void {
    const indent = this.#positioned ? text.search(/\S/) : -1;
    const setting = indent < 0 ? undefined : this.#setting();
    if (setting?.box) {
      this.#boxes ??= new Boxes();
      const piece = this.#boxes.pieceFor(setting as BoxText["setting"], offset + indent);
      if (this.#tags.inFigure) this.#tags.place(piece, this.#boxes.pieces.at(-2));
      piece.text += text;
      return;
    }
    if (setting) this.#endBoxes();
    else this.#boxes?.space();
    if (this.#tags.inFigure) this.#tags.place(this.#flow.current, this.#flow.previous);
    this.#flow.add(text, offset, this.#setting);
  }

  #openOutsideTables(name: string, attributes: string): void {
    if (name === "li") this.#flow.bullet();
    const setting = this.#positioned || this.#tableless ? this.#setting() : undefined;
    if (setting?.isCell && this.#tableless) this.#flow.endParagraph();
    this.#flow.opened();
    if (!setting?.box || !this.#positioned) return;
    this.#boxes ??= new Boxes();
    this.#boxes.open(name, this.#sheet.styleOf(attributes), setting as BoxText["setting"]);
  }

  #endBoxes(): void {
    const boxes = this.#boxes;
    this.#boxes = undefined;
    if (boxes?.holdsFigures) this.#parts.push({ boxes, above: this.#flow.take() });
    else {
      for (const { text, at, setting } of boxes?.pieces ?? []) {
        this.#flow.add(text, at?.offset ?? 0, () => setting);
        this.#flow.endParagraph();
      }
    }
  }

  #openInCell(table: TableBuilder, name: string, attributes: string): void {
    const bold = name === "b" || name === "strong";
    const style = this.#sheet.styleOf(
      bold ? 'style="font-weight:bold"' : name === "hr" ? 'style="border-bottom:solid"' : attributes,
    );
    if (name === "sup" || style.raised) this.#raised ??= { name, text: "", offset: 0 };
    else table.style(style);
  }

  /** Some filers raise a closing parenthesis or a whole cell, so only what looks like a mark is dropped. */
  #lower(): void {
    if (this.#raised && !MARK.test(this.#raised.text)) this.#table?.text(this.#raised.text, this.#raised.offset);
    this.#raised = undefined;
  }

  #breakLine(): void {
    if (this.#table?.cell) this.#table.text(LINE_END);
    else {
      this.#boxes?.breakLine();
      this.#flow.endParagraph();
    }
  }

  #openTable(): void {
    checkLimit("nesting", this.#tables.length + 1);
    this.#endBoxes();
    // A table that frames a page holds the inner table's title in its cell.
    const frame = this.#table?.cell;
    if (frame?.text.trim() && !frame.tagged) {
      for (const line of frame.text.split(LINE_END)) {
        this.#flow.endParagraph();
        this.#flow.add(line, frame.at?.offset ?? 0, this.#setting);
      }
      frame.text = "";
    }
    this.#flow.endParagraph();
    this.#table = new TableBuilder(`table ${++this.tableCount}`, this.#elements.depth, this.#tags.inNote);
    this.#tables.push(this.#table);
  }

  #closeTable(): void {
    const table = this.#tables.pop();
    if (!table) return;
    table.end();
    this.#elements.closeTo(table.depth - 1);
    this.#table = this.#tables.at(-1);
    if (this.#table?.absorb(table)) return;
    this.#parts.push({ rows: table.rows, layout: "table", above: this.#flow.take(), inNote: table.inNote });
  }

  #closePreformatted(): void {
    for (const grid of this.#preformatted?.grids() ?? []) this.#parts.push({ ...grid, above: this.#flow.take() });
    this.#preformatted = undefined;
  }
}
