import type { Attributes } from "@fvb/statements/inline";
import { plainText } from "./xml.js";

/** An `ix:nonFraction` as it stands in the document. */
export interface Tag {
  attributes: Attributes;
  text: string;
  /** Known only for a figure that stands alone in a table's cell. */
  printedNegative?: boolean;
}

export interface ScannedRow {
  label: string;
  /** Each figure's tags, the outermost first. */
  figures: Tag[][];
}

interface ScannedCell {
  /** All but the figures. */
  text: string;
  figures: { tags: Tag[]; textBefore: string }[];
}

/** More words than a unit or a footnote mark make a cell a sentence, whose figures belong to no column. */
const SENTENCE = /(?:\P{L}*\p{L}){12}/uy;
const WORD = /\p{L}{3}/u;
const NEGATIVE = /[(\-−–]\s*(?:[A-Z]{0,3}\p{Sc})?$/u;
/** Not a year, and too long for a reference to a note. */
const AMOUNT = /^[\p{Sc}(\s]*(?!(?:19|20)\d\d\b)(?:\d{1,3}(?:,\d{3})+|\d{3,})(?:\.\d+)?\s*\)?$/u;

/** Follows one HTML table. Text is only stored until the table turns out to hold tagged figures. */
export class TableScanner {
  readonly inNote: boolean;
  tagged: boolean = false;
  untagged: boolean = false;
  readonly #rows: ScannedCell[][] = [];
  #cell: ScannedCell | undefined;

  constructor(inNote: boolean) {
    this.inNote = inNote;
  }

  openRow(): void {
    this.#rows.push([]);
    this.#cell = undefined;
  }

  openCell(): void {
    this.#cell = { text: "", figures: [] };
    this.#rows.at(-1)?.push(this.#cell);
  }

  text(text: string): void {
    if (this.#cell) this.#cell.text += text;
  }

  /** Keeps the words of two lines apart. */
  lineBreak(): void {
    if (this.#cell?.text) this.#cell.text += " ";
  }

  figure(tags: Tag[]): void {
    this.#cell?.figures.push({ tags, textBefore: this.#cell.text });
    this.tagged = true;
  }

  /** The rows with figures, and the headings between them. */
  finish(): ScannedRow[] {
    const rows: ScannedRow[] = [];
    let started = false;
    for (const cells of this.#rows) {
      const { row, others } = readRow(cells);
      started ||= row.figures.length > 0;
      if (started && row.label && others.some((text) => AMOUNT.test(text))) this.untagged = true;
      const heading = row.label !== "" && others.length === 0 && plainText(cells[0]?.text ?? "") !== "";
      if (row.figures.length > 0 || heading) rows.push(row);
    }
    return started ? rows : [];
  }
}

/** `others` is the text of the cells that are neither the label nor tagged. */
function readRow(cells: readonly ScannedCell[]): { row: ScannedRow; others: string[] } {
  const row: ScannedRow = { label: "", figures: [] };
  const others: string[] = [];
  let previous = "";
  for (const cell of cells) {
    if (cell.text === "" && cell.figures.length === 0) continue;
    const text = plainText(cell.text);
    const first = row.label === "" && row.figures.length === 0;
    SENTENCE.lastIndex = 0;
    if (cell.figures.length === 0) {
      if (first && /[\p{L}\d]/u.test(text)) row.label = text;
      else if (text) others.push(text);
    } else if (first && WORD.test(text) && cell === cells.find((each) => each.text !== "") && text.length > 8) {
      row.label = withFigures(cell);
    } else if (!SENTENCE.test(text)) {
      for (const { tags, textBefore } of cell.figures) {
        const negative = NEGATIVE.test(plainText(textBefore) || (previous.includes("(") ? previous : ""));
        for (const tag of tags) tag.printedNegative = negative;
        row.figures.push(tags);
      }
    }
    previous = cell.figures.length === 0 && text.length <= 4 ? text : "";
  }
  return { row, others };
}

/** A label as printed, with the figures that stand in it: "less allowance of $120". */
function withFigures({ text, figures }: ScannedCell): string {
  let label = "";
  let from = 0;
  for (const { tags, textBefore } of figures) {
    label += text.slice(from, textBefore.length) + (tags[0]?.text ?? "");
    from = textBefore.length;
  }
  return plainText(label + text.slice(from));
}
