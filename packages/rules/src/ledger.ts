import {
  type Cell,
  type CellRef,
  type Cue,
  groupBy,
  type Measure,
  measureOf,
  type Paragraph,
  type Period,
  plainLabel,
  type Role,
  type Row,
  rolesOf,
  type Statement,
  type StatementSet,
  says,
  shiftPoint,
} from "@fvb/taxonomy";
import { type Context, Contexts } from "./contexts.js";

/** A cell in its setting, with its value in whole units so that figures of different scales compare. */
export interface Figure {
  readonly table: Table;
  readonly row: Row;
  readonly cell: Cell;
  /** A getter, which a copy made by spreading lacks. */
  readonly ref: CellRef;
  /** The printed sign, in units: "(6,331)" in millions is -6331000000. */
  readonly amount: number;
  /** Half the last printed place, in units: the figure stands for `amount` give or take this. */
  readonly slack: number;
  readonly measure: Measure;
  readonly period: Period | undefined;
  /** Figures share this number if they are one occurrence in the source, presented in several tables. */
  readonly occurrence: number;
  /** Absent if the figure is not tagged. */
  readonly context: Context | undefined;
}

/** A long table has hundreds of thousands, so this takes less memory than a literal, which boxes each number. */
export class CellFigure implements Figure {
  readonly amount: number;
  readonly slack: number;
  readonly measure: Measure;
  /** Until it is asked for, how many cells come before it in rows as wide as its own. */
  #ref: CellRef | number;

  /** `row` is the one that comes next in `table.figures`. */
  constructor(
    readonly table: Table,
    readonly row: Row,
    readonly cell: Cell,
    column: number,
    readonly period: Period | undefined,
    readonly occurrence: number,
    readonly context: Context | undefined,
  ) {
    this.#ref = table.figures.length * row.cells.length + column;
    const scale = cell.scale ?? 0;
    const amount = shiftPoint(cell.value, scale);
    // A small whole number needs no box at all.
    this.amount = Object.is(amount | 0, amount) ? amount | 0 : amount;
    this.slack = halfOf(scale - cell.decimals);
    this.measure = measureOf(cell.unit);
  }

  get ref(): CellRef {
    const before = this.#ref;
    if (typeof before !== "number") return before;
    const width = this.row.cells.length;
    this.#ref = { statement: this.table.index, row: Math.floor(before / width), column: before % width };
    return this.#ref;
  }
}

const halves: Map<number, number> = new Map();

/** Half of ten to a power. */
function halfOf(power: number): number {
  if (!halves.has(power)) halves.set(power, shiftPoint(5, power - 1));
  return halves.get(power) as number;
}

/** A table with more lines of one role is a list, in which none is the statement's line. */
const MOST_OF_A_ROLE = 12;
/** Keeps the time in step with a document that repeats one amount throughout. */
const MOST_OF_A_SIZE = 50;

export class Table {
  readonly statement: Statement;
  /** What references to its cells call it. */
  readonly index: number;
  /** By row, then column. */
  readonly figures: (Figure | undefined)[][] = [];
  #roles: readonly (Role | undefined)[] | undefined;
  #labels: readonly string[] | undefined;
  #byRole: ReadonlyMap<Role | undefined, number[]> | undefined;

  constructor(statement: Statement, index: number) {
    this.statement = statement;
    this.index = index;
  }

  /** One of the financial statements, which are laid out to foot. Other tables often select what they show. */
  get primary(): boolean {
    return this.statement.kind !== "other" && this.statement.kind !== "narrative";
  }

  /** Whether some label says this. */
  says(cue: Cue): boolean {
    return this.statement.rows.some((row) => says(row.label, cue));
  }

  /** By row. */
  get roles(): readonly (Role | undefined)[] {
    this.#roles ??= rolesOf(this.statement);
    return this.#roles;
  }

  /** The indexes of the rows that have a role. A table that repeats it all the way down is a list, and has none. */
  rowsWith(role: Role): readonly number[] {
    this.#byRole ??= groupBy(this.roles.keys(), (row) => this.roles[row]);
    const rows = this.#byRole.get(role) ?? [];
    return rows.length > MOST_OF_A_ROLE ? [] : rows;
  }

  /** By row, as `plainLabel` writes them. */
  get labels(): readonly string[] {
    this.#labels ??= this.statement.rows.map((row) => plainLabel(row.label));
    return this.#labels;
  }
}

/** A fault that no relation shows, such as a line that is named and not there. Each becomes a warning. */
export interface Notice {
  rule: string;
  message: string;
  figures?: readonly Figure[];
}

/** The tables of one filing, as rules see them. */
export class Ledger {
  readonly tables: readonly Table[];
  /** Every figure of those tables, in printed order. */
  readonly figures: readonly Figure[];
  /** The tables of an earlier filing, if one was given. */
  readonly prior: readonly Table[];
  /** The paragraphs around the tables. A set of several filings has none. */
  readonly prose: readonly Paragraph[];
  /** The totals that earlier rules have footed down their columns, so that a later rule need not look for them. */
  readonly footed: Set<Figure> = new Set();
  readonly notices: Notice[] = [];
  #bySize: ReadonlyMap<number, readonly Figure[]> | undefined;

  constructor(tables: readonly Table[], prior: readonly Table[], prose: readonly Paragraph[] = []) {
    this.prose = prose;
    this.tables = tables;
    this.figures = figuresOf(tables);
    this.prior = prior;
  }

  /** The first figures that are this amount, with either sign. */
  printedAs(amount: number): readonly Figure[] {
    this.#bySize ??= groupBy(this.figures, (figure) => Math.abs(figure.amount));
    return this.#bySize.get(Math.abs(amount))?.slice(0, MOST_OF_A_SIZE) ?? [];
  }
}

/** One ledger for each filing in the set. References to `prior` count on from the set's last statement. */
export function ledgersOf(set: StatementSet, prior?: StatementSet): Ledger[] {
  const contexts = new Contexts();
  const own = tablesOf(set, contexts, 0, 1);
  const earlier = prior ? tablesOf(prior, contexts, set.statements.length, -1) : [];
  const filings = [...groupBy(own, (table) => table.statement.filing).values()];
  return filings.map((tables) => new Ledger(tables, earlier, filings.length === 1 ? set.prose : []));
}

/** The heading of a figure's column, as printed. */
export function headingOf({ table, ref }: Figure): string {
  return table.statement.columns[ref.column]?.label ?? "";
}

/** How many steps of its last printed place a figure, or another amount, is. The more, the less it recurs by chance. */
export function stepsOf(figure: Figure, amount: number = figure.amount): number {
  return Math.abs(amount) / (2 * figure.slack);
}

/** `gross_profit` and `grossProfit` are an object's keys, whose order means nothing. */
export function isKey({ row }: Figure): boolean {
  return /^\S*(?:_|[a-z][A-Z])\S*$/.test(row.label);
}

export function figuresOf(tables: readonly Table[], test?: (figure: Figure) => boolean): Figure[] {
  const figures: Figure[] = [];
  for (const table of tables) {
    for (const row of table.figures)
      for (const figure of row) if (figure && (!test || test(figure))) figures.push(figure);
  }
  return figures;
}

/** Occurrences are numbered in `direction`, so that those of two sets never meet. */
function tablesOf(set: StatementSet, contexts: Contexts, offset: number, direction: 1 | -1): Table[] {
  const occurrences = new Map<string, number>();
  let count = 0;
  const occurrenceOf = (id: string | undefined): number => {
    const known = id === undefined ? undefined : occurrences.get(id);
    if (known !== undefined) return known;
    count += direction;
    if (id !== undefined) occurrences.set(id, count);
    return count;
  };
  return set.statements.map((statement, index) => {
    const table = new Table(statement, index + offset);
    statement.rows.forEach((row) => {
      const figures = row.cells.map((cell, column): Figure | undefined => {
        if (!cell) return undefined;
        const { fact, unit } = cell;
        const period = fact?.period ?? row.period ?? statement.columns[column]?.period;
        return new CellFigure(
          table,
          row,
          cell,
          column,
          period,
          occurrenceOf(fact?.id),
          fact && contexts.of(fact, unit),
        );
      });
      table.figures.push(figures);
    });
    return table;
  });
}
