import {
  type Cell,
  type CellRef,
  type Measure,
  measureOf,
  type Period,
  type Role,
  type Row,
  rolesOf,
  type Statement,
  type StatementSet,
  shiftPoint,
} from "@fvb/taxonomy";

/** A cell in its setting, with its value in whole units so that figures of different scales compare. */
export interface Figure {
  readonly table: Table;
  readonly row: Row;
  readonly cell: Cell;
  readonly ref: CellRef;
  /** The printed sign, in units: "(6,331)" in millions is -6331000000. */
  readonly amount: number;
  /** Half the last printed place, in units: the figure stands for `amount` give or take this. */
  readonly slack: number;
  readonly measure: Measure;
  readonly period: Period | undefined;
  /** Figures share this number if they are one occurrence in the source, presented in several tables. */
  readonly occurrence: number;
}

export class Table {
  readonly statement: Statement;
  /** By row, then column. */
  readonly figures: (Figure | undefined)[][] = [];
  #roles: readonly (Role | undefined)[] | undefined;

  constructor(statement: Statement) {
    this.statement = statement;
  }

  /** By row. */
  get roles(): readonly (Role | undefined)[] {
    this.#roles ??= rolesOf(this.statement);
    return this.#roles;
  }
}

/** The tables of one filing, as rules see them. */
export interface Ledger {
  readonly tables: readonly Table[];
  /** The totals of the sums that earlier rules have checked, so that a later rule need not look for them. */
  readonly footed: Set<Figure>;
}

/** One ledger for each filing in the set. `offset` is added to the statement index of each reference. */
export function ledgersOf(set: StatementSet, offset: number = 0): Ledger[] {
  const filings = new Map<string | undefined, Table[]>();
  const occurrences = new Map<string, number>();
  let count = 0;
  const occurrenceOf = (cell: Cell): number => {
    const id = cell.fact?.id;
    if (id === undefined) return count++;
    const known = occurrences.get(id);
    if (known !== undefined) return known;
    occurrences.set(id, count);
    return count++;
  };
  set.statements.forEach((statement, index) => {
    const table = new Table(statement);
    statement.rows.forEach((row, rowIndex) => {
      const figures = row.cells.map((cell, column): Figure | undefined => {
        if (!cell) return undefined;
        const scale = cell.scale ?? 0;
        return {
          table,
          row,
          cell,
          ref: { statement: index + offset, row: rowIndex, column },
          amount: shiftPoint(cell.value, scale),
          slack: shiftPoint(5, scale - cell.decimals - 1),
          measure: measureOf(cell.unit),
          period: cell.fact?.period ?? row.period ?? statement.columns[column]?.period,
          occurrence: occurrenceOf(cell),
        };
      });
      table.figures.push(figures);
    });
    const tables = filings.get(statement.filing);
    if (tables) tables.push(table);
    else filings.set(statement.filing, [table]);
  });
  return [...filings.values()].map((tables) => ({ tables, footed: new Set() }));
}
