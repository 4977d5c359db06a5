import { type Formula, FvbError, type Position, storedFigure } from "@fvb/taxonomy";
import type { ReadOptions } from "../../format.js";
import { type Grid, type Layout, type RawCell, type RawRow, serialDate, tidy } from "../../grid.js";
import { scalesOf } from "../../interpret/scale-note.js";
import { LIMITS } from "../../limits.js";
import { Calculator } from "./calculator.js";
import { asShown, toFigure } from "./number-format.js";
import { additionOf } from "./terms.js";
import { type CellStyle, lettersOf, type Sheet, type SheetCells, type StoredCell, type Workbook } from "./workbook.js";

/** Stands, like a spreadsheet's own errors, where a formula has no result. */
const UNCALCULATED = "#UNCALCULATED!";
/** One step of Excel's indent is as wide as this many spaces. */
const INDENT_SPACES = 3;
/** A note on the scale stands in the first rows of a sheet. */
const TOP_ROWS = 12;

/** A workbook as it is displayed. */
export function layOut(workbook: Workbook, { hidden = false }: ReadOptions): Layout {
  const shown = workbook.sheets.filter((sheet) => hidden || !sheet.hidden);
  const calculator = new Calculator(workbook, shown);
  const grids: Grid[] = [];
  const notices: string[] = [];
  for (const sheet of shown) {
    const cells = calculator.cellsOf(sheet);
    const display = cells && new Display(sheet, cells, calculator, { ...workbook, hidden });
    if (display) grids.push({ rows: display.rows(), layout: "sheet", name: sheet.name.trim() });
    else notices.push(`The sheet "${sheet.name}" is missing from the workbook.`);
    if (display?.uncalculated) {
      notices.push(
        `In the sheet "${sheet.name}", formulas have no saved values (${display.uncalculated} cells). Open the workbook in a spreadsheet program and save it again.`,
      );
    }
  }
  const left = workbook.sheets.filter((sheet) => !shown.includes(sheet)).map(({ name }) => `"${name}"`);
  if (left.length > 0) notices.push(`Hidden sheets were not read: ${left.join(", ")}. Use --hidden to read them.`);
  if (workbook.sheets.length === 0) throw new FvbError("input", "The workbook has no sheets.");
  return { grids, ...(notices.length > 0 && { notices }) };
}

/** Turns one sheet's stored cells into what a person sees. */
class Display {
  uncalculated = 0;
  readonly #sheet: Sheet;
  readonly #cells: SheetCells;
  readonly #calculator: Calculator;
  readonly #settings: { from1904?: boolean; hidden: boolean };
  readonly #at: Position;
  readonly #prefix: string;
  /** The start of the place of each column's cells, which their strings then share. */
  readonly #columns: string[] = [];
  #statesScale: boolean | undefined;

  constructor(
    sheet: Sheet,
    cells: SheetCells,
    calculator: Calculator,
    settings: { from1904?: boolean; hidden: boolean },
  ) {
    [this.#sheet, this.#cells, this.#calculator, this.#settings] = [sheet, cells, calculator, settings];
    this.#at = { sheet: sheet.name };
    this.#prefix = /^\w+$/.test(sheet.name) ? `${sheet.name}!` : `'${sheet.name.replaceAll("'", "''")}'!`;
  }

  rows(): RawRow[] {
    const { rows: stored, hiddenRows, merges } = this.#cells;
    const ends = new Map(merges.map(([row, first, last]) => [row * LIMITS.columns + first, last + 1]));
    const rows: RawRow[] = [];
    let next = 1;
    for (const [row, all] of stored) {
      if (!this.#settings.hidden) while (next < row && hiddenRows.has(next)) next++;
      if (row > next) rows.push({ cells: [] });
      next = row + 1;
      if (!this.#settings.hidden && hiddenRows.has(row)) continue;
      const cells: RawCell[] = [];
      const number = String(row);
      let edge = 0;
      for (const each of all) {
        const cell = this.#isHidden(row, each) ? undefined : this.#toCell(row, number, each);
        if (!cell) continue;
        if (ends.size > 0) cell.end = ends.get(row * LIMITS.columns + each.column) ?? cell.end;
        // What a merged range covers keeps its value, and is not shown.
        if (cell.start < edge) continue;
        cells.push(cell);
        edge = cell.end;
      }
      // An array that has grown keeps room for more, and its copy does not.
      rows.push({ cells: cells.slice(), place: cells[0]?.place });
    }
    return rows;
  }

  #isHidden(row: number, { column, style, value }: StoredCell): boolean {
    if (this.#settings.hidden) return false;
    const { hiddenRows, hiddenColumns } = this.#cells;
    return hiddenColumns.has(column) || hiddenRows.has(row) || (style.shows === "nothing" && typeof value !== "string");
  }

  #toCell(row: number, number: string, stored: StoredCell): RawCell | undefined {
    const { column, style, formula } = stored;
    const value = this.#calculator.resultOf(stored, this.#sheet);
    const isNumber = typeof value === "number" && Math.abs(value) < 1e24;
    const date = isNumber ? this.#dateOf(value, style) : undefined;
    this.#columns[column] ??= this.#prefix + lettersOf(column);
    const place = this.#columns[column] + number;
    const figure = isNumber && !date ? toFigure(value, style, place, this.#at) : undefined;
    const written = figure ? "" : (date ?? String(value ?? UNCALCULATED));
    const text = figure ? `${figure.value}${style.shows === "percent" ? "%" : ""}` : tidy(written);
    if (text === "") return undefined;
    if (value === undefined) this.uncalculated++;
    const at = figure ? this.#at : { sheet: this.#sheet.name, cell: lettersOf(column) + number };
    const cell: RawCell = { text, start: column, end: column + 1, place, at, figure };
    const indent = figure ? 0 : (style.indent ?? 0) * INDENT_SPACES + written.length - written.trimStart().length;
    if (indent > 0) cell.indent = indent;
    if (style.bold) cell.bold = true;
    if (style.ruleAbove) cell.ruleAbove = true;
    if (style.ruleBelow) cell.ruleBelow = true;
    if (style.doubleRule) cell.doubleRule = true;
    if (figure && (style.shift ?? 0) < 0 && (style.suffixed || !this.#hasScaleNote()))
      figure.scale = -(style.shift ?? 0);
    if (figure && formula) this.#addFormula(cell, row, formula, style);
    return cell;
  }

  #dateOf(serial: number, { shows }: CellStyle): string | undefined {
    if ((shows !== "date" && shows !== "month") || serial < 3000 || serial >= 100_000) return undefined;
    const date = serialDate(serial + (this.#settings.from1904 ? 1462 : 0));
    return shows === "month" && date.endsWith("-01") ? date.slice(0, 7) : date;
  }

  /** A note speaks of the figures as they are shown. Without one, only their format says what they stand in. */
  #hasScaleNote(): boolean {
    this.#statesScale ??= [...this.#cells.rows.values()]
      .slice(0, TOP_ROWS)
      .some((cells) => cells.some(({ value }) => typeof value === "string" && scalesOf(value.slice(0, 300))));
    return this.#statesScale;
  }

  #addFormula(cell: RawCell, row: number, text: string, style: CellStyle): void {
    const formula: Formula = { text };
    cell.formula = formula;
    const addition = additionOf(text, this.#sheet, this.#calculator);
    if (!addition) return;
    const { terms, typed } = addition;
    formula.terms = terms.map((term) => {
      const { negates } = term.cell.style;
      const weight = !negates === !style.negates ? term.weight : -term.weight;
      const shown = { cell: lettersOf(term.cell.column) + term.row, weight };
      if (!this.#isHidden(term.row, term.cell)) return shown;
      return { ...shown, hidden: storedFigure(asShown(term.value, { ...style, negates })).value };
    });
    if (typed !== 0) formula.typed = storedFigure(asShown(typed, style)).value;
    const above = terms.every((term) => term.cell.column === cell.start && term.row < row);
    if (terms.length > 0 && above && (terms.length > 1 || text.includes(":"))) cell.summed = true;
  }
}
