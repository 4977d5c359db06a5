import { type RawCell, type RawRow, tidy } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import { type Attributes, walk, type XmlHandler } from "./archive.js";
import { toDate, toFigure } from "./number.js";
import { type CellStyle, PLAIN } from "./styles.js";

/** What a workbook's sheets share. */
export interface Workbook {
  strings: string[];
  styles: CellStyle[];
  from1904: boolean;
}

export interface Sheet {
  rows: RawRow[];
  /** How many formulas were saved without their results. */
  uncalculated: number;
}

/** One step of Excel's indent is as wide as this many spaces. */
const INDENT_SPACES = 3;

export function readSheet(part: Uint8Array, name: string, workbook: Workbook): Sheet {
  const reader = new SheetReader(/^\w+$/.test(name) ? name : `'${name.replaceAll("'", "''")}'`, workbook);
  walk(part, reader);
  return reader;
}

class SheetReader implements XmlHandler, Sheet {
  readonly rows: RawRow[] = [];
  uncalculated = 0;
  readonly #sheet: string;
  readonly #workbook: Workbook;
  /** Whether each shared formula is a sum. Only its first cell spells it out. */
  readonly #sharedSums = new Map<string, boolean>();
  readonly #byNumber = new Map<number, RawCell[]>();
  #cells: RawCell[] = [];
  #row = 0;
  #column = -1;
  #attributes: Attributes = {};
  #element = "";
  #value = "";
  #formula: string | undefined;
  #shared: string | undefined;

  constructor(sheet: string, workbook: Workbook) {
    this.#sheet = sheet;
    this.#workbook = workbook;
  }

  open(name: string, attributes: () => Attributes): void {
    this.#element = name;
    if (name === "c") {
      this.#attributes = attributes();
      this.#column = this.#attributes.r ? columnOf(this.#attributes.r) : this.#column + 1;
      checkLimit("columns", this.#column + 1);
      this.#value = "";
      this.#formula = undefined;
    } else if (name === "f") {
      this.#formula = "";
      this.#shared = attributes().si;
    } else if (name === "mergeCell") this.#merge(attributes().ref ?? "");
    else if (name === "row") {
      const row = Number(attributes().r) || this.#row + 1;
      if (row > this.#row + 1) this.rows.push({ cells: [] });
      [this.#row, this.#column, this.#cells] = [row, -1, []];
      this.#byNumber.set(row, this.#cells);
      this.rows.push({ cells: this.#cells, place: `${this.#sheet}!A${row}` });
    }
  }

  text(text: string): void {
    if (this.#element === "v" || this.#element === "t") this.#value += text;
    else if (this.#element === "f") this.#formula += text;
  }

  close(name: string): void {
    this.#element = "";
    if (name !== "c") return;
    const cell = this.#toCell();
    if (cell) this.#cells.push(cell);
    else if (this.#formula !== undefined && this.#value === "" && this.#attributes.t !== "str") this.uncalculated++;
  }

  /** Widens a heading to the columns that it is merged over. */
  #merge(range: string): void {
    const [first = "", last = ""] = range.split(":");
    const cell = this.#byNumber.get(Number(first.replace(/\D/g, "")))?.find(({ start }) => start === columnOf(first));
    if (cell) cell.end = Math.max(cell.end, columnOf(last) + 1);
  }

  #toCell(): RawCell | undefined {
    const { t: type = "n", s, r } = this.#attributes;
    const summed = this.#isSum();
    if (this.#value === "" || type === "b") return undefined;
    const { strings, styles, from1904 } = this.#workbook;
    const style = styles[Number(s)] ?? PLAIN;
    const { bold, ruleAbove, ruleBelow, doubleRule } = style;
    const place = `${this.#sheet}!${r ?? `R${this.#row}C${this.#column + 1}`}`;
    const cell: RawCell = {
      text: "",
      start: this.#column,
      end: this.#column + 1,
      bold,
      ruleAbove,
      ruleBelow,
      doubleRule,
      summed,
      place,
    };
    const number = type === "n" ? Number(this.#value) : Number.NaN;
    if (Math.abs(number) < 1e24) {
      const date = style.shows === "date" || style.shows === "month" ? toDate(number, style, from1904) : undefined;
      if (!date) cell.figure = toFigure(number, style);
      cell.text = date ?? `${cell.figure?.value}${style.shows === "percent" ? "%" : ""}`;
      return cell;
    }
    const text = type === "s" ? (strings[Number(this.#value)] ?? "") : this.#value;
    cell.text = tidy(text.replace(/_x000[9AD]_/g, " "));
    cell.indent = style.indent * INDENT_SPACES + text.length - text.trimStart().length;
    return cell.text === "" ? undefined : cell;
  }

  /** Whether the formula only adds and subtracts cells above it in its own column. */
  #isSum(): boolean {
    if (this.#formula === undefined) return false;
    if (this.#formula === "") return this.#sharedSums.get(this.#shared ?? "") ?? false;
    const formula = this.#formula.replace(/[$\s]/g, "");
    const references = formula.match(/[A-Z]{1,3}\d+/g) ?? [];
    const summed =
      references.length > 1 &&
      /^[-+(),:]*$/.test(formula.replace(/SUBTOTAL\((?:10)?9,|SUM\(|[A-Z]{1,3}\d+/g, "")) &&
      references.every((cell) => columnOf(cell) === this.#column && Number(cell.replace(/\D/g, "")) < this.#row);
    if (this.#shared !== undefined) this.#sharedSums.set(this.#shared, summed);
    return summed;
  }
}

/** `C12` is in column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}
