import type { ReadOptions } from "../../format.js";
import type { Layout } from "../../grid.js";
import { checkLimit } from "../../limits.js";
import { type Attributes, OfficePackage, type XmlHandler } from "../package.js";
import { layOut } from "../workbook/index.js";
import { emptySheet, type Sheet, type StoredCell } from "../workbook/workbook.js";
import { Styles } from "./styles.js";

/** An OpenDocument spreadsheet, as LibreOffice saves it. */
export function readOpenDocument(bytes: Uint8Array, options: ReadOptions): Layout {
  const file = new OfficePackage(bytes, "workbook");
  const reader = new ContentReader();
  file.walk("styles.xml", reader.styles);
  file.walk("content.xml", reader);
  return layOut({ sheets: reader.sheets }, options);
}

/** The size of a sheet. A file repeats its empty cells up to it. */
const MAX_COLUMNS = 16_384;
const MAX_ROWS = 1_048_576;
/** What these hold is not a cell's text. */
const ASIDES = /^(?:annotation|shapes|frame|custom-shape|tracked-changes|dde-links)$/;

class ContentReader implements XmlHandler {
  readonly sheets: Sheet[] = [];
  readonly styles = new Styles();
  #sheet = emptySheet();
  #columnStyles: (string | undefined)[] = [];
  #row = 1;
  #rowAttributes: Attributes = {};
  #cells: StoredCell[] = [];
  #column = 0;
  #cell: Attributes = {};
  #text: string | undefined;
  #aside = 0;
  #count = 0;

  open(element: string, attributes: () => Attributes): void {
    if (ASIDES.test(element)) this.#aside++;
    if (this.#aside > 0) return;
    if (element.endsWith("table-cell")) [this.#cell, this.#text] = [attributes(), undefined];
    else if (element === "p") this.#text = this.#text === undefined ? "" : `${this.#text} `;
    else if (/^(?:s|tab|line-break)$/.test(element)) this.text(" ".repeat(times(attributes().c, 99)));
    else if (element === "table-row") [this.#rowAttributes, this.#cells, this.#column] = [attributes(), [], 0];
    else if (element === "table-column") this.#addColumns(attributes());
    else if (element === "table") this.#addSheet(attributes());
    else if (this.sheets.length === 0) this.styles.open(element, attributes);
  }

  text(text: string): void {
    if (this.#aside === 0 && this.#text !== undefined) this.#text += text;
  }

  close(element: string): void {
    if (ASIDES.test(element)) this.#aside--;
    else if (this.#aside === 0 && element.endsWith("table-cell")) this.#addCells();
    else if (this.#aside === 0 && element === "table-row") this.#addRows();
  }

  #addSheet({ name = "", "style-name": style }: Attributes): void {
    const cells = emptySheet();
    [this.#sheet, this.#columnStyles, this.#row] = [cells, [], 1];
    this.sheets.push({ name, hidden: this.styles.hides(style), read: () => cells });
  }

  #addColumns(given: Attributes): void {
    const count = times(given["number-columns-repeated"], MAX_COLUMNS - this.#columnStyles.length);
    for (let index = 0; index < count; index++) {
      if (isHidden(given)) this.#sheet.hiddenColumns.add(this.#columnStyles.length);
      this.#columnStyles.push(given["default-cell-style-name"]);
    }
  }

  #addCells(): void {
    const given = this.#cell;
    const number = Number(given.value);
    const isError = /^(?:#[A-Z]|Err:)/.test(this.#text ?? "");
    const text = given["value-type"] === "boolean" ? "" : (given["date-value"]?.slice(0, 10) ?? this.#text);
    const value = Number.isFinite(number) && !isError ? number : text;
    const formula = given.formula && asExcel(given.formula);
    const first = this.#column;
    this.#column += times(given["number-columns-repeated"], Infinity);
    this.#text = undefined;
    if (value === undefined && formula === undefined) return;
    checkLimit("columns", this.#column);
    const span = times(given["number-columns-spanned"], MAX_COLUMNS);
    if (span > 1) this.#sheet.merges.push([this.#row, first, first + span - 1]);
    for (let column = first; column < this.#column; column++) {
      const name = given["style-name"] ?? this.#rowAttributes["default-cell-style-name"] ?? this.#columnStyles[column];
      this.#cells.push({ column, value, style: this.styles.cell(name), formula });
    }
  }

  #addRows(): void {
    const count = times(this.#rowAttributes["number-rows-repeated"], MAX_ROWS);
    const [first, hidden] = [this.#row, isHidden(this.#rowAttributes)];
    this.#row += count;
    this.#count += count * this.#cells.length;
    checkLimit("tableCells", this.#count);
    if (this.#cells.length === 0) return;
    for (let row = first; row < this.#row; row++) {
      this.#sheet.rows.set(row, this.#cells);
      if (hidden) this.#sheet.hiddenRows.add(row);
    }
  }
}

function times(count: string | undefined, most: number): number {
  return Math.min(Math.max(Math.trunc(Number(count)) || 1, 1), most);
}

function isHidden({ visibility = "visible" }: Attributes): boolean {
  return visibility !== "visible";
}

/** `of:=SUM([.B4:.B7];[$Notes.C2])` is `SUM(B4:B7,Notes!C2)`. */
function asExcel(formula: string): string {
  return formula
    .replace(/^(?:\w+:)?=/, "")
    .replace(/"[^"]*"|;|\[\$?('[^']*'|[^.[\]]*)\.([^[\]]*)\]/g, (match, sheet, cells) => {
      if (cells === undefined) return match === ";" ? "," : match;
      return `${sheet && `${sheet}!`}${cells.replace(/:.*\./, ":")}`;
    });
}
