import { mayMixStatements, type Role, type StatementKind, says } from "@fvb/taxonomy";
import { type Figure, headingOf, type Ledger, type Table } from "../ledger.js";
import type { Claim } from "../relation.js";
import { evaluate, holds, type Relation, type Term } from "../relation.js";
import { isSlip } from "../slips.js";

/** Ties are tried between this many statements of a kind; the rest of a long document's are schedules. */
const MOST_OF_A_KIND = 8;

export function tablesOfKind(tables: Ledger["tables"], ...kinds: StatementKind[]): Table[] {
  return tables.filter((table) => kinds.includes(table.statement.kind)).slice(0, MOST_OF_A_KIND);
}

/** In a document of more tables, those that are no primary statement are notes, where labels mean other things. */
const FEW_TABLES = 3;

export function hasNotes({ tables }: Ledger): boolean {
  return tables.length > FEW_TABLES;
}

/** The tables in which a statement's own identities apply: those of its kind, or else a short list of key figures. */
export function tablesWithLinesOf(ledger: Ledger, kind: StatementKind): Table[] {
  const own = tablesOfKind(ledger.tables, kind);
  if (own.length > 0 || hasNotes(ledger)) return own;
  return ledger.tables.filter((table) => mayMixStatements(table.statement));
}

/** The indexes of the rows that have one of these roles. */
export function rowsOf(table: Table, ...roles: Role[]): number[] {
  const rows: number[] = [];
  for (const role of roles) for (const row of table.rowsWith(role)) rows.push(row);
  return roles.length > 1 ? rows.sort((a, b) => a - b) : rows;
}

/** The figures of the rows that have one of these roles, without percentages. */
export function figuresWith(table: Table, ...roles: Role[]): Figure[] {
  const figures: Figure[] = [];
  for (const row of rowsOf(table, ...roles)) {
    for (const figure of table.figures[row] ?? []) if (figure && figure.measure !== "ratio") figures.push(figure);
  }
  return figures;
}

/** The figures with this role in the column of another. */
export function inColumn({ table, ref }: Figure, role: Role): Figure[] {
  return table
    .rowsWith(role)
    .map((row) => table.figures[row]?.[ref.column])
    .filter((figure) => figure !== undefined);
}

/** Whether a figure's column compares others. Its signs may then mean better and worse, and its rates do not add. */
export function isComparison(figure: Figure): boolean {
  return says(headingOf(figure), "comparison");
}

export function firstRow(figures: Figure[]): Figure[] {
  return figures.filter((figure) => figure.row === figures[0]?.row);
}

export function added(...figures: (Figure | undefined)[]): Term[] {
  return figures.filter((figure) => figure !== undefined).map((figure) => ({ figure, weight: 1 }));
}

/** The ways in which one period's figure may be made up, the most usual first. */
export type Readings = readonly Relation[];

export interface Series {
  held: Relation[];
  /** For each period in which no reading holds, the one that holds in other periods, or else the nearest. */
  broken: Relation[];
}

/** The usual reading gives way only to one that misses by this many times less. */
const MUCH_CLOSER = 3;

/** Reads one relation across periods, where the periods that hold show how to read those that do not. */
export function seriesOf(periods: readonly Readings[]): Series {
  const matches = periods.map((readings) => readings.find(holds));
  const held = matches.filter((relation) => relation !== undefined);
  const shapes = new Set(held.length < periods.length ? held.map(shapeOf) : []);
  const broken = periods.flatMap((readings, index) =>
    matches[index] ? [] : (readings.find((relation) => shapes.has(shapeOf(relation))) ?? nearest(readings)),
  );
  return { held, broken };
}

/** A series as the columns of one claim. */
export function claimed({ held, broken }: Series, claim: Claim): Relation[] {
  return [...held, ...broken].map((relation) => Object.assign({}, relation, { claim }));
}

/** The first reading, unless a slip would mend another or it comes far closer. */
function nearest(readings: Readings): Relation[] {
  const miss = (relation: Relation): number => Math.abs(evaluate(relation).gap);
  const closer =
    readings.find((reading) => !reading.divisor && isSlip(reading, "sign", "scale", "digits")) ??
    readings.find((reading) => miss(reading) * MUCH_CLOSER < miss(readings[0] ?? reading));
  return closer ? [closer] : readings.slice(0, 1);
}

function shapeOf({ terms }: Relation): string {
  return terms.map(({ figure, weight }) => `${weight}*${figure.ref.row}`).join();
}
