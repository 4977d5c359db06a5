import type { Attributes } from "@fvb/statements/inline";

/** An `ix:nonFraction` as it stands in the document. */
export interface Tag {
  attributes: Attributes;
  text: string;
  /** Known only for a figure that stands alone in a table's cell. */
  printedNegative?: boolean;
}

/** The grid positions that a cell covers, as a browser lays it out. `end` is the first that it does not. */
export interface Span {
  start: number;
  end: number;
}

export interface ScannedFigure {
  /** The outermost first. */
  tags: Tag[];
  textBefore: string;
}

export interface ScannedCell extends Span {
  /** All but the tagged figures. */
  text: string;
  figures?: ScannedFigure[];
}

/** What HTML allows a cell. */
const MAX_SPAN = 1000;
const HIDDEN = /display\s*:\s*none/;

/** Follows one HTML table, and keeps the cells that have content. */
export class TableScanner {
  readonly inNote: boolean;
  readonly rows: ScannedCell[][] = [];
  tagged: boolean = false;
  #row: ScannedCell[] = [];
  #cell: ScannedCell | undefined;
  #start = 0;
  #end = 0;
  /** For each position that a cell from above reaches down to, the last row that it covers. */
  readonly #coveredUntil: number[] = [];

  constructor(inNote: boolean) {
    this.inNote = inNote;
  }

  openRow(): void {
    this.#row = [];
    this.rows.push(this.#row);
    this.#cell = undefined;
    this.#end = 0;
  }

  openCell({ colspan, rowspan, style }: Attributes): void {
    this.#cell = undefined;
    if (style !== undefined && HIDDEN.test(style)) return;
    while (this.#end < this.#coveredUntil.length && (this.#coveredUntil[this.#end] ?? 0) >= this.rows.length)
      this.#end++;
    this.#start = this.#end;
    this.#end += colspan === undefined ? 1 : Math.min(Math.max(Number.parseInt(colspan, 10) || 1, 1), MAX_SPAN);
    if (rowspan === undefined || rowspan === "1") return;
    for (let at = this.#start; at < Math.min(this.#end, MAX_SPAN); at++) {
      this.#coveredUntil[at] = this.rows.length + Number(rowspan) - 1;
    }
  }

  text(text: string): void {
    if (this.#cell) this.#cell.text += text;
    else if (text !== "&#160;" && text.trim() !== "") this.#begin().text = text;
  }

  /** Keeps the words of two lines apart. */
  lineBreak(): void {
    if (this.#cell) this.#cell.text += " ";
  }

  figure(tags: Tag[]): void {
    const cell = this.#cell ?? this.#begin();
    cell.figures ??= [];
    cell.figures.push({ tags, textBefore: cell.text });
    this.tagged = true;
  }

  #begin(): ScannedCell {
    this.#cell = { start: this.#start, end: this.#end, text: "", figures: undefined };
    this.#row.push(this.#cell);
    return this.#cell;
  }
}
