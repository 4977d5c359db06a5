import type { Grid, Layout, RawRow, TextBlock } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import { alignedGrid } from "../aligned.js";
import { type Font, OpenElements } from "./elements.js";
import { Flow } from "./flow.js";
import { type MarkupHandler, parseAttributes, scanMarkup } from "./markup.js";
import { parseStyle, type Style } from "./style.js";
import { TableBuilder } from "./table-builder.js";
import { InlineTags } from "./tags.js";

const BLOCKS = new Set("p div br li hr h1 h2 h3 h4 h5 h6 center caption section dt dd".split(" "));
const COVER_LINES = 80;

export function readHtml(html: string): Layout {
  const reader = new HtmlReader();
  const whole = scanMarkup(html, reader);
  const cutOff = !whole || reader.unfinished;
  const below = reader.finish();
  const cover = [...reader.grids.slice(0, COVER_LINES).flatMap(({ above = [] }) => above), ...below]
    .slice(0, COVER_LINES)
    .map(({ text }) => text);
  const statements = reader.tags.attach();
  const notices = ["The document ends before its closing tags, so it may be cut off. Download or save it again."];
  return { grids: reader.grids, below, statements, cover, ...reader.tags.details(), ...(cutOff && { notices }) };
}

class HtmlReader implements MarkupHandler {
  readonly grids: Grid[] = [];
  readonly tags = new InlineTags();
  readonly #elements = new OpenElements((attributes) => this.#style(attributes));
  readonly #font = (): Font => this.#elements.font();
  readonly #flow = new Flow();
  /** How each row's first words are set. */
  readonly #rowFonts: [RawRow, Font][] = [];
  readonly #tables: TableBuilder[] = [];
  /** A filing repeats a few hundred styles many thousands of times. */
  readonly #styles = new Map<string, Style>();
  #table: TableBuilder | undefined;
  #tableCount = 0;
  /** The text of a `<pre>` so far. */
  #preformatted: string | undefined;
  /** The element whose text is left out: a footnote mark or the XBRL header. */
  #muted: string | undefined;
  #raised = "";
  #raisedAt = 0;
  #inDocument = false;

  get unfinished(): boolean {
    return this.#inDocument || this.#tables.length > 0;
  }

  open(name: string, attributes: string): void {
    const table = this.#table;
    if (table && name === "tr") this.#elements.closeTo(table.depth);
    this.#elements.open(name, attributes);
    if (name === "td" || name === "th") {
      this.#unmute();
      table?.openCell(this.#style(attributes));
    } else if (name === "tr") table?.openRow();
    else if (name.includes(":") || this.#muted === "ix:header") {
      if (name === "ix:header") this.#muted = name;
      this.tags.open(name, attributes, table?.cell);
    } else if (name === "table") this.#openTable();
    else if (name === "html") {
      this.#inDocument = true;
      this.tags.resources.declare(parseAttributes(attributes));
    } else if (name === "pre") this.#preformatted = "";
    else {
      if (BLOCKS.has(name)) this.#breakLine();
      if (table?.cell) this.#openInCell(table, name, attributes);
    }
  }

  close(name: string): void {
    this.#elements.close(name);
    if (name === this.#muted) this.#unmute();
    else if (name === "td" || name === "th") {
      this.#unmute();
      this.#table?.closeCell();
    } else if (name.includes(":") || this.#muted === "ix:header") this.tags.close(name);
    else if (name === "table") this.#closeTable();
    else if (name === "html" || name === "body") this.#inDocument = false;
    else if (name === "pre") this.#closePreformatted();
    else if (BLOCKS.has(name)) this.#breakLine();
  }

  text(text: string, offset: number): void {
    this.tags.text(text);
    if (this.#muted === "ix:header") return;
    if (this.#muted) {
      if (!this.#raised) this.#raisedAt = offset;
      this.#raised += text;
    } else if (this.#preformatted !== undefined) this.#preformatted += text;
    else if (this.#table?.cell) {
      const row = this.#table.blankRow;
      this.#table.text(text, offset);
      if (row && !this.#table.blankRow) this.#rowFonts.push([row, this.#font()]);
    } else this.#flow.add(text, offset, this.#font);
  }

  /** Gives the text after the last table. */
  finish(): TextBlock[] {
    this.#closePreformatted();
    while (this.#table) this.#closeTable();
    const below = this.#flow.take();
    for (const [row, { size }] of this.#rowFonts) {
      if (row.cells.length > 2) continue;
      const bold = row.cells.every((cell) => cell.bold);
      this.#flow.note(row, row.cells.map((cell) => cell.text).join(" "), { bold, size });
    }
    this.#flow.rankHeadings();
    return below;
  }

  #openInCell(table: TableBuilder, name: string, attributes: string): void {
    const style = this.#style(
      name === "b" || name === "strong" ? "font-weight:bold" : name === "hr" ? "border-bottom:solid" : attributes,
    );
    if (name === "sup" || style.raised) this.#muted ??= name;
    else table.style(style);
  }

  /** Some filers raise a closing parenthesis or a whole cell, so only what looks like a mark is dropped. */
  #unmute(): void {
    if (
      this.#raised &&
      !/^[\s,]*(?:(?:\(\w{1,2}\)|\[\w{1,2}\]|\d{1,2}(?!\d)|[a-z](?![a-z])|[*†‡])[\s,]*){0,6}$/i.test(this.#raised)
    )
      this.#table?.text(this.#raised, this.#raisedAt);
    this.#muted = undefined;
    this.#raised = "";
  }

  #style(attributes: string): Style {
    let style = this.#styles.get(attributes);
    if (!style) {
      style = parseStyle(attributes);
      this.#styles.set(attributes, style);
    }
    return style;
  }

  #breakLine(): void {
    if (this.#table?.cell) this.#table.text(" ");
    else this.#flow.endParagraph();
  }

  #openTable(): void {
    checkLimit("nesting", this.#tables.length + 1);
    // A table that frames a page holds the inner table's title in its cell.
    const frame = this.#table?.cell;
    if (frame?.text.trim()) {
      this.#flow.add(frame.text, frame.at?.offset ?? 0, this.#font);
      frame.text = "";
    }
    this.#flow.endParagraph();
    this.#table = new TableBuilder(`table ${++this.#tableCount}`, this.#elements.depth);
    this.#tables.push(this.#table);
  }

  #closeTable(): void {
    const table = this.#tables.pop();
    if (!table) return;
    table.closeRow();
    this.#elements.closeTo(table.depth - 1);
    this.grids.push({ rows: table.rows, layout: "table", above: this.#flow.take() });
    this.#table = this.#tables.at(-1);
  }

  #closePreformatted(): void {
    if (this.#preformatted)
      this.grids.push({ ...alignedGrid(this.#preformatted.split(/\r?\n/), () => undefined), above: this.#flow.take() });
    this.#preformatted = undefined;
  }
}
