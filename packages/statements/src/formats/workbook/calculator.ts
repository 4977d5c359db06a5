import { roundTo } from "@fvb/taxonomy";
import { type Expression, parseFormula, type Range } from "./formula.js";
import type { Sheet, SheetCells, StoredCell, Workbook } from "./workbook.js";

type Value = number | string;

/** A cell with its row. */
export interface Found {
  row: number;
  cell: StoredCell;
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

/** Each takes the numbers among its operands. A result that is not finite is no result. */
const FUNCTIONS: Readonly<Record<string, (numbers: number[]) => number>> = {
  SUM: total,
  AVERAGE: (numbers) => total(numbers) / numbers.length,
  MIN: (numbers) => numbers.reduce((least, each) => Math.min(least, each), numbers[0] ?? 0),
  MAX: (numbers) => numbers.reduce((most, each) => Math.max(most, each), numbers[0] ?? 0),
};

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  "=": (a, b) => a === b,
  "<>": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
  ABS: Math.abs,
  ROUND: (a, b) => (Number.isFinite(a + b) && Math.abs(b) < 20 ? roundTo(a, Math.trunc(b)) : Number.NaN),
};

/** How deep formulas may lean on others that are still to be calculated, and how many cells all may look at. */
const MAX_DEPTH = 1000;
const MAX_STEPS = 3_000_000;

/** Looks cells up across a workbook, and calculates the plain formulas that were saved without their results. */
export class Calculator {
  readonly #byName: ReadonlyMap<string, Sheet>;
  readonly #cells = new Map<Sheet, SheetCells | undefined>();
  readonly #tried = new Set<StoredCell>();
  readonly #recalculates: boolean;
  readonly #shown: readonly Sheet[];
  #allZero: boolean | undefined;
  #steps = 0;
  #depth = 0;

  constructor({ sheets, recalculates = false }: Workbook, shown: readonly Sheet[]) {
    this.#byName = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
    this.#recalculates = recalculates;
    this.#shown = shown;
  }

  cellsOf(sheet: Sheet): SheetCells | undefined {
    if (!this.#cells.has(sheet)) this.#cells.set(sheet, sheet.read());
    return this.#cells.get(sheet);
  }

  /** What a spreadsheet program would show on opening the file, or nothing if that cannot be known. */
  resultOf(cell: StoredCell, sheet: Sheet): Value | undefined {
    if (cell.formula === undefined || (cell.value && cell.value !== "0") || cell.value === "") return cell.value;
    if (this.#tried.has(cell)) return cell.value;
    // Writer libraries store 0 or nothing for every result. Among real results, a 0 is one too.
    const unsaved = cell.value === undefined || this.#storesOnlyZeros();
    if (!unsaved && !this.#recalculates) return cell.value;
    this.#tried.add(cell);
    cell.value = unsaved ? undefined : 0;
    const expression = parseFormula(cell.formula);
    const result = expression && this.#evaluate(expression, sheet);
    if (typeof result === "string" || Number.isFinite(result)) cell.value = result;
    return cell.value;
  }

  /** The cells of a range that are not empty. Gives nothing once a workbook's ranges have grown past all use. */
  within({ top, bottom, left, right }: Range, sheet: Sheet): Found[] | undefined {
    const rows = this.cellsOf(sheet)?.rows;
    this.#steps += bottom - top + 1;
    if (!rows || this.#steps > MAX_STEPS) return undefined;
    const found: Found[] = [];
    for (let row = top; row <= bottom; row++) {
      const cells = rows.get(row) ?? [];
      for (let index = firstFrom(cells, left); (cells[index]?.column ?? Infinity) <= right; index++)
        found.push({ row, cell: cells[index] as StoredCell });
    }
    this.#steps += found.length;
    return found;
  }

  /** What `SUBTOTAL` adds: no other subtotal, and from 101 on no hidden row. */
  subtotalled(found: readonly Found[], code: number, sheet: Sheet): Found[] {
    const hidden = code > 100 ? this.cellsOf(sheet)?.hiddenRows : undefined;
    return found.filter(({ row, cell }) => !hidden?.has(row) && !/SUBTOTAL\(/i.test(cell.formula ?? ""));
  }

  #storesOnlyZeros(): boolean {
    const isReal = ({ formula, value }: StoredCell): boolean => formula !== undefined && !!value && value !== "0";
    this.#allZero ??= !this.#shown.some((sheet) =>
      [...(this.cellsOf(sheet)?.rows.values() ?? [])].some((cells) =>
        cells.some((cell) => isReal(cell) && !this.#tried.has(cell)),
      ),
    );
    return this.#allZero;
  }

  #evaluate(expression: Expression, sheet: Sheet): Value {
    if (expression.kind === "constant") return expression.value;
    if (this.#depth >= MAX_DEPTH) return Number.NaN;
    this.#depth++;
    const values = expression.kind === "range" ? this.#valuesIn(expression, sheet) : [this.#call(expression, sheet)];
    this.#depth--;
    return values.length > 1 ? Number.NaN : (values[0] ?? 0);
  }

  #valuesIn(range: Range, own: Sheet, subtotal?: number): Value[] {
    const sheet = range.sheet === undefined ? own : this.#byName.get(range.sheet.toLowerCase());
    const found = sheet && this.within(range, sheet);
    if (!sheet || !found) return [Number.NaN];
    return (subtotal ? this.subtotalled(found, subtotal, sheet) : found).map(({ cell }) => {
      const value = this.resultOf(cell, sheet) ?? Number.NaN;
      return typeof value === "string" && /^#[A-Z]/.test(value) ? Number.NaN : value;
    });
  }

  #call({ name, operands }: Extract<Expression, { kind: "call" }>, sheet: Sheet): Value {
    const value = (index: number): Value => (operands[index] ? this.#evaluate(operands[index], sheet) : 0);
    const subtotal = name === "SUBTOTAL" && Number(value(0)) % 100 === 9 ? Number(value(0)) : undefined;
    const aggregate = subtotal ? total : FUNCTIONS[name];
    if (aggregate) {
      const values = operands
        .slice(subtotal ? 1 : 0)
        .flatMap((each) =>
          each.kind === "range" ? this.#valuesIn(each, sheet, subtotal) : this.#evaluate(each, sheet),
        );
      return aggregate(values.filter((each) => typeof each === "number"));
    }
    const first = value(0);
    if (Number.isNaN(first)) return first;
    if (name === "IF") return value(first ? 1 : 2);
    if (name === "IFERROR") return first;
    const second = value(1);
    if (Number.isNaN(second)) return second;
    if (name === "&") return `${first}${second}`;
    const [a, b] = [Number(first), Number(second)];
    return Number.isNaN(a + b) ? Number.NaN : Number(OPERATORS[name]?.(a, b));
  }
}

function firstFrom(cells: readonly StoredCell[], column: number): number {
  let [low, high] = [0, cells.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cells[middle] as StoredCell).column < column) low = middle + 1;
    else high = middle;
  }
  return low;
}
