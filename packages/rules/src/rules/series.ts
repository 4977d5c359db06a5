import type { Role, StatementKind } from "@fvb/taxonomy";
import { figuresIn } from "../check.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { evaluate, holds, type Relation, type Term } from "../relation.js";

/** Ties are tried between this many statements of a kind; the rest of a long document's are schedules. */
const MOST_OF_A_KIND = 8;

export function tablesOfKind(tables: Ledger["tables"], ...kinds: StatementKind[]): Table[] {
  return tables.filter((table) => kinds.includes(table.statement.kind)).slice(0, MOST_OF_A_KIND);
}

/** The indexes of the rows that have one of these roles. */
export function rowsOf(table: Table, ...roles: Role[]): number[] {
  const rows: number[] = [];
  table.roles.forEach((role, row) => {
    if (role && roles.includes(role)) rows.push(row);
  });
  return rows;
}

/** The figures of the rows that have one of these roles, without percentages. */
export function figuresWith(table: Table, ...roles: Role[]): Figure[] {
  return rowsOf(table, ...roles).flatMap((row) =>
    (table.figures[row] ?? []).filter((figure): figure is Figure => !!figure && figure.measure !== "ratio"),
  );
}

export function firstRow(figures: Figure[]): Figure[] {
  return figures.filter((figure) => figure.row === figures[0]?.row);
}

export function added(...figures: (Figure | undefined)[]): Term[] {
  return figures.flatMap((figure) => (figure ? [{ figure, weight: 1 }] : []));
}

/** The ways in which one period's figure may be made up, the most usual first. */
export type Readings = readonly Relation[];

export interface Series {
  /** For each period, the reading that holds, or else the one that holds in other periods. */
  relations: Relation[];
  held: Relation[];
  broken: Relation[];
  /** Whether enough periods hold to show that the relation applies to these statements. */
  attested: boolean;
}

/** Reads one relation across periods, where the periods that hold show how to read those that do not. */
export function seriesOf(periods: readonly Readings[]): Series {
  const matches = periods.map((readings) => readings.find(holds));
  const held = matches.filter((relation) => relation !== undefined);
  const shapes = new Set(held.map(shapeOf));
  const broken = periods.flatMap((readings, index) =>
    matches[index] ? [] : (readings.find((relation) => shapes.has(shapeOf(relation))) ?? readings.slice(0, 1)),
  );
  const telling = held.filter(({ total }) => total.amount !== 0).length;
  return { relations: [...held, ...broken], held, broken, attested: telling > 0 && telling >= broken.length };
}

function shapeOf({ terms }: Relation): string {
  return terms.map(({ figure, weight }) => `${weight}*${figure.ref.row}`).join();
}

/** The relations of a series, with what a failure means. */
export function withDoubt(
  { held, broken }: Series,
  doubt: Pick<Relation, "ifBroken" | "ifVouched" | "caveat">,
): Relation[] {
  return [...held, ...broken.map((relation) => ({ ...relation, ...doubt }))];
}

export const UNCHECKED = { ifBroken: "unchecked" } as const;
/** An error only if one of the figures has nothing else to vouch for it. */
export const LIKELY = { ifVouched: "unchecked" } as const;

/** Whether a sum misses by the amount of a line, or a run of lines, that is printed in its column and not in it. */
export function gapIsALine(relation: Relation): boolean {
  const { gap, tolerance } = evaluate(relation);
  const { table, ref } = relation.total;
  const own = new Set(figuresIn(relation));
  const near = (amount: number): boolean => amount !== 0 && Math.abs(Math.abs(gap) - Math.abs(amount)) <= tolerance;
  let run = 0;
  return table.figures.some((row) => {
    const figure = row[ref.column];
    if (!figure) return false;
    run = own.has(figure) ? 0 : run + figure.amount;
    return !own.has(figure) && (near(figure.amount) || near(run));
  });
}
