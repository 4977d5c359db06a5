import { type RawCell, type RawRow, tidy } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import type { Style } from "./style.js";

/** The width of a space, in points. */
const SPACE = 2.5;

/** Builds the rows of one `<table>`. Closing tags are optional in HTML, so each opening closes what it must. */
export class TableBuilder {
  readonly rows: RawRow[] = [];
  /** The cell being read. */
  cell: RawCell | undefined;
  #row: RawRow | undefined;
  #column = 0;
  /** For each column, the first row that no cell from above reaches into. */
  readonly #takenUntil: number[] = [];
  /** Empty cells of this row whose rule belongs to the figures above or below. */
  #rules: RawCell[] = [];
  #previous: RawCell[] = [];
  #pending: RawCell[] = [];
  #printed = false;

  /** `depth` is the number of elements that are open at its start, its own included. */
  constructor(
    readonly place: string,
    readonly depth: number,
  ) {}

  /** The row being read, if nothing is printed in it yet. */
  get blankRow(): RawRow | undefined {
    return this.#row?.cells.length === 0 && !this.cell?.at ? this.#row : undefined;
  }

  openRow(): void {
    this.closeRow();
    this.#row = { cells: [], place: this.place };
    this.#column = 0;
  }

  openCell(style: Style): void {
    this.closeCell();
    if (!this.#row) this.openRow();
    if (style.hidden) return;
    while ((this.#takenUntil[this.#column] ?? 0) > this.rows.length) this.#column++;
    const start = this.#column;
    this.#column += style.columns;
    checkLimit("columns", this.#column);
    if (style.rows > 1)
      for (let column = start; column < this.#column; column++)
        this.#takenUntil[column] = this.rows.length + style.rows;
    const { indent, bold, ruleAbove, ruleBelow, doubleRule } = style;
    this.cell = { text: "", start, end: this.#column, indent, bold, ruleAbove, ruleBelow, doubleRule };
    this.#printed = false;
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
  }

  text(text: string, offset: number = 0): void {
    if (!this.cell) return;
    this.cell.text += text;
    if (this.#printed || text.trim() === "") return;
    this.#printed = true;
    this.cell.at = { offset: offset + text.search(/[^ \t\r\n]/) };
  }

  closeCell(): void {
    const { cell } = this;
    if (!cell) return;
    this.cell = undefined;
    if (this.#printed) {
      const spaces = cell.text
        .slice(0, cell.text.length - cell.text.trimStart().length)
        .replace(/[ \t\r\n]/g, "").length;
      cell.indent = Math.round((cell.indent ?? 0) + spaces * SPACE);
      cell.text = tidy(cell.text);
    }
    if (this.#printed && cell.text) this.#row?.cells.push(cell);
    else if (cell.ruleAbove || cell.ruleBelow) this.#rules.push(cell);
  }

  closeRow(): void {
    this.closeCell();
    const row = this.#row;
    if (!row) return;
    if (row.cells.length > 0) {
      for (const cell of row.cells) cell.ruleAbove ||= this.#pending.some((rule) => crosses(rule, cell));
      [this.#previous, this.#pending] = [row.cells, []];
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
    this.#row = undefined;
    this.#rules = [];
  }
}

function crosses(a: RawCell, b: RawCell): boolean {
  return a.start < b.end && b.start < a.end;
}
