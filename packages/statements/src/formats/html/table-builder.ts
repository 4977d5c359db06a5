import { type RawCell, type RawRow, tidy } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import type { Style } from "./style.js";
import type { Host } from "./tags.js";

export interface HtmlCell extends RawCell, Host {
  /** Its left and right edge in points, if the widths are given of it and of all the cells before it. */
  room?: { start: number; end: number };
  align?: Style["align"];
}

export interface HtmlRow extends RawRow {
  /** How many columns it fills, with its empty cells. */
  columns?: number;
  /** The sum of its cells' right edges, which differs between rows of other widths. */
  widths?: number;
}

/** Stands in a cell's text for the end of a line. */
export const LINE_END = "\u2028";

/** A table in a cell is a part of that cell if its texts are no longer than this. */
const LONGEST_PART = 24;

/** The width of a space, in points. */
const SPACE = 2.5;

/** Builds the rows of one `<table>`. Closing tags are optional in HTML, so each opening closes what it must. */
export class TableBuilder {
  readonly rows: RawRow[] = [];
  /** The cell being read. */
  cell: HtmlCell | undefined;
  #row: HtmlRow | undefined;
  #column = 0;
  #edge = 0;
  #edges = 0;
  /** From `<col>`, for the cells that give none. */
  readonly #widths: number[] = [];
  #columns = 0;
  #cells = 0;
  /** For each column, the first row that no cell from above reaches into. */
  readonly #takenUntil: number[] = [];
  /** Empty cells of this row whose rule belongs to the figures above or below. */
  #rules: RawCell[] = [];
  #previous: RawCell[] = [];
  #pending: RawCell[] = [];
  #printed = false;
  #foot: { from: number; to?: number } | undefined;

  /** `depth` is the number of elements that are open at its start, its own included. */
  constructor(
    readonly place: string,
    readonly depth: number,
    readonly inNote: boolean,
  ) {}

  /** The last cell of this row that has text, before the one being read. */
  get previous(): HtmlCell | undefined {
    const cells = this.#row?.cells;
    return cells?.length ? cells[cells.length - 1] : undefined;
  }

  /** The row being read, if nothing is printed in it yet. */
  get blankRow(): RawRow | undefined {
    return this.#row?.cells.length === 0 && !this.cell?.at ? this.#row : undefined;
  }

  openRow(): void {
    this.closeRow();
    const cells: HtmlCell[] = [];
    this.#row = { cells, place: this.place, columns: 0, widths: 0 };
    this.#column = 0;
    this.#edge = 0;
    this.#edges = 0;
  }

  openSection(name: string): void {
    this.closeRow();
    if (name === "tfoot") this.#foot = { from: this.rows.length };
    else if (this.#foot) this.#foot.to ??= this.rows.length;
  }

  /** HTML 4 has a table's foot written before its body. */
  end(): void {
    this.closeRow();
    const { from = 0, to = from } = this.#foot ?? {};
    for (const row of this.rows.splice(from, to - from)) this.rows.push(row);
  }

  addColumn({ width }: Style): void {
    if (width !== undefined) this.#widths.push(width);
  }

  openCell(style: Style): void {
    if (this.cell) this.closeCell();
    if (!this.#row) this.openRow();
    if (style.hidden) return;
    while (this.#column < this.#takenUntil.length && (this.#takenUntil[this.#column] ?? 0) > this.rows.length)
      this.#column++;
    const start = this.#column;
    this.#column += style.columns;
    if (this.#column > this.#columns) {
      this.#columns = this.#column;
      checkLimit("columns", this.#column);
    }
    if (style.rows > 1)
      for (let column = start; column < this.#column; column++)
        this.#takenUntil[column] = this.rows.length + style.rows;
    const { indent, bold, ruleAbove, ruleBelow, doubleRule, align } = style;
    const width = style.width ?? this.#widthOf(start, this.#column);
    const room = this.#edge + width >= 0 ? { start: this.#edge, end: this.#edge + width } : undefined;
    this.#edge += width;
    this.#edges += this.#edge;
    // With every field from the start, all cells have one shape, which the code that reads them is quicker for.
    this.cell = {
      text: "",
      start,
      end: this.#column,
      indent,
      bold,
      ruleAbove,
      ruleBelow,
      doubleRule,
      align,
      room,
      at: undefined,
      tagged: undefined,
      figure: undefined,
    };
    this.#printed = false;
  }

  #widthOf(start: number, end: number): number {
    return end > this.#widths.length ? Number.NaN : this.#widths.slice(start, end).reduce((a, b) => a + b);
  }

  /** Notes an element inside the cell. Only those before the first word set its indent and weight. */
  style(style: Style): void {
    const { cell } = this;
    if (!cell) return;
    cell.ruleAbove ||= style.ruleAbove;
    cell.ruleBelow ||= style.ruleBelow;
    cell.doubleRule ||= style.doubleRule;
    if (this.#printed) return;
    cell.indent = (cell.indent ?? 0) + style.indent;
    cell.bold ||= style.bold;
    cell.align = style.align ?? cell.align;
  }

  /** Takes a table of one short row, in a cell after the first, as splitting that cell. Says whether it did. */
  absorb(inner: TableBuilder): boolean {
    const { cell } = this;
    const [row, other] = inner.rows.filter(({ cells }) => cells.length > 0);
    if (!cell || cell.start === 0 || !row || other || row.cells.some(({ text }) => text.length > LONGEST_PART))
      return false;
    const edge = (column: number): number => cell.start + (column / inner.#columns) * (cell.end - cell.start);
    for (const part of row.cells)
      this.#row?.cells.push(Object.assign(part, { start: edge(part.start), end: edge(part.end) }));
    return true;
  }

  text(text: string, offset: number = 0): void {
    if (!this.cell) return;
    this.cell.text += text;
    if (this.#printed || text.trim() === "") return;
    this.#printed = true;
    this.cell.at = { offset: text.charCodeAt(0) > 0x20 ? offset : offset + text.search(/[^ \t\r\n]/) };
  }

  closeCell(): void {
    const { cell } = this;
    if (!cell) return;
    this.cell = undefined;
    if (this.#printed) {
      const blank = cell.text.length - cell.text.trimStart().length;
      const spaces = blank && cell.text.slice(0, blank).replace(/[ \t\r\n]/g, "").length;
      cell.indent = Math.round((cell.indent ?? 0) + spaces * SPACE);
    }
    cell.text = this.#printed ? tidy(cell.text) : "";
    if (cell.text || cell.tagged) this.#row?.cells.push(cell);
    else if (cell.ruleAbove || cell.ruleBelow) this.#rules.push(cell);
  }

  closeRow(): void {
    this.closeCell();
    const row = this.#row;
    if (!row) return;
    row.columns = this.#column;
    row.widths = Math.round(this.#edges);
    const first: HtmlCell | undefined = row.cells[0];
    // What is set at the right of a span from the margin stands over that span's last column.
    if (first?.start === 0 && first.align === "right" && (row.cells.length > 1 || first.text.length < 7))
      first.start = first.end - 1;
    if (first) {
      if (this.#pending.length > 0) this.#passRules(row.cells);
      this.#previous = row.cells;
    } else if (this.#rules.length > 0) {
      // Older filings draw a rule as a row of its own.
      for (const cell of this.#previous) {
        const rule = this.#rules.find((each) => crosses(each, cell));
        cell.ruleBelow ||= rule !== undefined;
        cell.doubleRule ||= rule?.doubleRule;
      }
      this.#pending = this.#rules.filter((rule) => rule.ruleBelow && !rule.doubleRule);
    }
    this.rows.push(row);
    this.#cells += row.cells.length;
    checkLimit("tableCells", this.#cells);
    this.#row = undefined;
    this.#rules = [];
  }

  #passRules(cells: readonly RawCell[]): void {
    for (const cell of cells) cell.ruleAbove ||= this.#pending.some((rule) => crosses(rule, cell));
    this.#pending = [];
  }
}

function crosses(a: RawCell, b: RawCell): boolean {
  return a.start < b.end && b.start < a.end;
}
