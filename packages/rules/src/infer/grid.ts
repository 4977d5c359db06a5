import type { Column, Role, Row } from "@fvb/taxonomy";
import type { Figure, Table } from "../ledger.js";
import { monthsOf } from "../periods.js";
import type { Term } from "../relation.js";
import { type Cue, cueOfColumn, cueOfRow, foldLabel, isDate, saysLess, saysUnaddable, withoutDates } from "./cues.js";

/** A row or a column, as a possible member of a sum. */
export interface Line {
  readonly index: number;
  readonly label: string;
  readonly cue: Cue;
  /** By lane. */
  readonly figures: readonly (Figure | undefined)[];
  /** The headings printed between the line before and this one. */
  readonly headings: readonly string[];
  readonly depth: number;
  /** Its label, or the heading over it, says to subtract it, and it is printed without a minus. */
  readonly less: boolean;
  /** What it has been found to be the sum of. */
  parts: readonly Part[] | undefined;
  /** A neighbour seems to include it already, so a later sum may pass over it. */
  included: boolean;
  /** It names a cost and is printed without a minus. Worked out when first needed. */
  cost: boolean | undefined;
}

/** Whether the label, or a rule above the figures, presents the line as computed. */
export function isCued({ cue }: Line): boolean {
  return cue === "total" || cue === "balance" || cue === "subtotal";
}

function lineOf({
  index,
  label,
  cue,
  figures,
  headings,
  depth,
  less,
}: Omit<Line, "parts" | "included" | "cost">): Line {
  return { index, label, cue, figures, headings, depth, less, parts: undefined, included: false, cost: undefined };
}

export interface Part {
  readonly line: Line;
  readonly weight: number;
}

export type Direction = "down" | "across";

/**
 * A table seen in one direction. Sums run over its lines and repeat in each lane: to foot, the lines are rows and the
 * lanes are columns, and to cross-foot they change places.
 */
export interface Grid {
  readonly table: Table;
  readonly direction: Direction;
  readonly lines: readonly Line[];
  /** By lane. */
  readonly labels: readonly string[];
  /** By lane: its label speaks of averages, rates or prices. */
  readonly unaddable: readonly boolean[];
}

const NO_HEADINGS: readonly string[] = [];

export function mostlyPositive(figures: readonly (Figure | undefined)[]): boolean {
  let balance = 0;
  for (const figure of figures) balance += Math.sign(figure?.amount ?? 0);
  return balance >= 0;
}

/** The directions in which a table may add up. */
export function gridsOf(table: Table): Grid[] {
  const { rows, columns } = table.statement;
  const rowLabels = rows.map((row) => foldLabel(row.label));
  const columnLabels = columns.map((column) => foldLabel(column.label));
  const gridOf = (direction: Direction, lines: Line[], labels: string[]): Grid => ({
    table,
    direction,
    lines,
    labels,
    unaddable: labels.map(saysUnaddable),
  });
  const down = gridOf("down", rowLines(table, rowLabels), columnLabels);
  if (columns.length < 3 || areLikePeriods(columns, columnLabels)) return [down];
  return [down, gridOf("across", columnLines(table, columnLabels), rowLabels)];
}

/** Columns that differ only in their dates, and are of one length, are no sums of each other. */
function areLikePeriods(columns: readonly Column[], labels: readonly string[]): boolean {
  const shapes = new Set(labels.map(withoutDates));
  const ends = new Set(columns.map(({ period }) => period?.end));
  const lengths = new Set(columns.map(({ period }) => `${monthsOf(period)} ${period?.end.length}`));
  return shapes.size === 1 && lengths.size === 1 && ends.size === columns.length && !ends.has(undefined);
}

/** One of the financial statements, which are laid out to foot. Other tables often select what they show. */
export function isPrimary(table: Table): boolean {
  return table.statement.kind !== "other";
}

const SUBTOTAL_ROLES: ReadonlySet<Role | undefined> = new Set<Role>([
  "currentAssets",
  "noncurrentAssets",
  "totalAssets",
  "currentLiabilities",
  "noncurrentLiabilities",
  "totalLiabilities",
  "equity",
  "totalEquity",
  "liabilitiesAndEquity",
  "grossProfit",
  "operatingIncome",
  "pretaxIncome",
  "consolidatedNetIncome",
  "netIncome",
  "netIncomeToCommon",
  "comprehensiveIncome",
  "netChangeInCash",
]);
const TOTAL_ROLES: ReadonlySet<Role | undefined> = new Set<Role>([
  "operatingCashFlow",
  "investingCashFlow",
  "financingCashFlow",
]);

function cueOf(row: Row, label: string, role: Role | undefined): Cue {
  if (row.balance === "opening" || role === "openingCash") return "opening";
  if (row.balance === "closing" || role === "closingCash") return "balance";
  if (TOTAL_ROLES.has(role)) return "total";
  const cue = cueOfRow(label);
  if (cue !== "result" && cue !== "item") return cue;
  return row.total || SUBTOTAL_ROLES.has(role) ? "subtotal" : cue;
}

/** A missing label marks a total, and a date a balance, only where the lines before it are not the same. */
function isListed(row: Row, label: string, before: readonly Line[]): boolean {
  if (row.total || row.balance) return false;
  const previous = before.at(-1)?.label ?? "";
  return label === "" ? previous === "" && !before.at(-2)?.label : isDate(label) && isDate(previous);
}

function rowLines(table: Table, labels: readonly string[]): Line[] {
  const lines: Line[] = [];
  let headings = NO_HEADINGS;
  let underLess = false;
  const primary = isPrimary(table);
  table.statement.rows.forEach((row, index) => {
    const label = labels[index] ?? "";
    const figures = table.figures[index] ?? [];
    if (!figures.some(Boolean)) {
      if (label === "") return;
      headings = [...headings.slice(-2), label];
      underLess = saysLess(label);
      return;
    }
    const cue = isListed(row, label, lines) ? "item" : cueOf(row, label, primary ? table.roles[index] : undefined);
    underLess &&= cue !== "total";
    const less = (underLess || saysLess(label)) && mostlyPositive(figures);
    lines.push(lineOf({ index: lines.length, label, cue, figures, headings, depth: row.depth ?? 0, less }));
    headings = NO_HEADINGS;
  });
  return lines;
}

function columnLines(table: Table, labels: readonly string[]): Line[] {
  return labels.map((label, index) => {
    const figures = table.figures.map((row) => row[index]);
    const less = saysLess(label) && mostlyPositive(figures);
    return lineOf({ index, label, cue: cueOfColumn(label), figures, headings: NO_HEADINGS, depth: 0, less });
  });
}

/** How many blank subtotals, one inside another, are looked through. */
const MAX_BLANK_NESTING = 2;

/**
 * The figures that some parts have in the lane of `total`. Those of another measure, such as a percentage among
 * amounts, are no part of it. A subtotal that is blank in this lane stands for its own parts.
 */
export function termsIn(parts: readonly Part[], lane: number, total: Figure, nesting: number = 0): Term[] {
  const terms: Term[] = [];
  for (const { line, weight } of parts) {
    const figure = line.figures[lane];
    if (figure) {
      if (figure.measure === total.measure) terms.push({ figure, weight });
    } else if (line.parts && nesting < MAX_BLANK_NESTING) {
      for (const inner of termsIn(line.parts, lane, total, nesting + 1)) {
        terms.push({ figure: inner.figure, weight: weight * inner.weight });
      }
    }
  }
  return terms;
}
