import {
  type Column,
  holdsAmounts,
  type Meaning,
  meaningOf,
  meaningsFor,
  ROLES,
  type Role,
  type Row,
  type StatementKind,
} from "@fvb/taxonomy";
import type { Figure, Table } from "../ledger.js";
import { monthsOf } from "../periods.js";
import type { Term } from "../relation.js";
import { cueOfColumn, cueOfRow, type LineCue, withoutDates } from "./cues.js";

/** A row or a column, as a possible member of a sum. */
export interface GridLine {
  readonly index: number;
  readonly label: Meaning;
  readonly cue: LineCue;
  /** In one of the statements, what its label or its place says that it is. */
  readonly role: Role | undefined;
  /** By lane. */
  readonly figures: readonly (Figure | undefined)[];
  /** The headings printed between the line before and this one. */
  readonly headings: readonly Meaning[];
  readonly depth: number;
  /** Its label, or the heading over it, says to subtract it, and it is printed without a minus. */
  readonly less: boolean;
  /** What it has been found to be the sum of. */
  parts: readonly Part[] | undefined;
  /** A neighbour seems to include it already, so a later sum may pass over it. */
  included: boolean;
}

/** Whether the label, or a rule above the figures, presents the line as computed. */
export function isCued({ cue }: GridLine): boolean {
  return cue === "total" || cue === "balance" || cue === "subtotal";
}

function lineOf({
  index,
  label,
  cue,
  role,
  figures,
  headings,
  depth,
  less,
}: Omit<GridLine, "parts" | "included">): GridLine {
  return { index, label, cue, role, figures, headings, depth, less, parts: undefined, included: false };
}

export interface Part {
  readonly line: GridLine;
  readonly weight: number;
}

export type Direction = "down" | "across";

/**
 * A table seen in one direction. Sums run over its lines and repeat in each lane: to foot, the lines are rows and the
 * lanes are columns, and to cross-foot they change places.
 */
export interface SumGrid {
  readonly table: Table;
  readonly direction: Direction;
  readonly lines: readonly GridLine[];
  /** By lane. */
  readonly labels: readonly Meaning[];
  /** By lane: its label speaks of averages, rates or prices, and its figures may be such. */
  readonly unaddable: readonly boolean[];
}

const NO_HEADINGS: readonly Meaning[] = [];

export function mostlyPositive(figures: readonly (Figure | undefined)[]): boolean {
  let balance = 0;
  for (const figure of figures) balance += Math.sign(figure?.amount ?? 0);
  return balance >= 0;
}

/** The directions in which a table may add up. */
export function gridsOf(table: Table): SumGrid[] {
  const { rows, columns } = table.statement;
  const meaningOfRow = meaningsFor(rows.length);
  const rowLabels = rows.map((row) => meaningOfRow(row.label));
  const columnLabels = columns.map((column) => meaningOf(column.label));
  const gridOf = (direction: Direction, lines: GridLine[], labels: Meaning[]): SumGrid => ({
    table,
    direction,
    lines,
    labels,
    unaddable: labels.map(
      (label, lane) => label.says("unaddable") && !(direction === "down" && holdsAmounts(rows, lane)),
    ),
  });
  const down = gridOf("down", rowLines(table, rowLabels), columnLabels);
  if (columns.length < 3 || areLikePeriods(columns, columnLabels)) return [down];
  return [down, gridOf("across", columnLines(table, columnLabels), rowLabels)];
}

/** Columns that differ only in their dates, and are of one length, are no sums of each other. */
function areLikePeriods(columns: readonly Column[], labels: readonly Meaning[]): boolean {
  const shapes = new Set(labels.map(withoutDates));
  const ends = new Set(columns.map(({ period }) => period?.end));
  const lengths = new Set(columns.map(({ period }) => `${monthsOf(period)} ${period?.end.length}`));
  return shapes.size === 1 && lengths.size === 1 && ends.size === columns.length && !ends.has(undefined);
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
  "netAssets",
  "netCurrentAssets",
  "changeInNetAssets",
]);
const TOTAL_ROLES: ReadonlySet<Role | undefined> = new Set<Role>([
  "operatingCashFlow",
  "investingCashFlow",
  "financingCashFlow",
]);

/** Each of these is often ruled off from the one above, which it does not add up. */
const UNDERLINED_ROLES: ReadonlySet<Role | undefined> = new Set<Role>([
  "epsBasic",
  "epsDiluted",
  "sharesBasic",
  "sharesDiluted",
]);

/** Net income is a result of the income statement, and a line like any other elsewhere. */
export function isSubtotal(role: Role | undefined, kind: StatementKind): boolean {
  if (!role || !SUBTOTAL_ROLES.has(role)) return false;
  return ROLES[role].statement === kind || role === "comprehensiveIncome";
}

function cueOf(row: Row, label: Meaning, role: Role | undefined, kind: StatementKind): LineCue {
  if (role === "openingCash" || role === "openingNetAssets") return "opening";
  if (role === "closingCash" || role === "closingNetAssets") return "balance";
  if (TOTAL_ROLES.has(role)) return "total";
  const cue = row.balance ? BALANCE_CUES[row.balance] : cueOfRow(label);
  // What follows the cash flows speaks of amounts unpaid at the end of the year, which roll nothing forward.
  if (kind === "cash-flow" && (cue === "balance" || cue === "opening") && label.says("accrued")) return "item";
  if (cue !== "result" && cue !== "item") return cue;
  return (row.total && !UNDERLINED_ROLES.has(role)) || isSubtotal(role, kind) ? "subtotal" : cue;
}

const BALANCE_CUES = { opening: "opening", closing: "balance" } as const;

/** A missing label marks a total, and a date a balance, only where the lines before it are not the same. */
function isListed(row: Row, label: Meaning, before: readonly GridLine[]): boolean {
  if (row.total || row.balance) return false;
  // A form has spare lines, each with a nil.
  if (label.text === "" && !row.cells.some((cell) => cell?.value)) return true;
  if (label.text === "") return before.slice(-2).every((line) => line.label.text === "");
  return label.says("date") && !!before.at(-1)?.label.says("date");
}

function rowLines(table: Table, labels: readonly Meaning[]): GridLine[] {
  const lines: GridLine[] = [];
  let headings = NO_HEADINGS;
  let underLess = false;
  const primary = table.primary;
  table.statement.rows.forEach((row, index) => {
    const label = labels[index] as Meaning;
    const figures = table.figures[index] ?? [];
    if (!figures.some(Boolean)) {
      if (label.text === "") return;
      headings = [...headings.slice(-2), label];
      underLess = label.says("less");
      return;
    }
    const role = primary ? table.roles[index] : undefined;
    const cue = isListed(row, label, lines) ? "item" : cueOf(row, label, role, table.statement.kind);
    underLess &&= cue !== "total";
    const less = (underLess || label.says("less")) && mostlyPositive(figures);
    lines.push(lineOf({ index: lines.length, label, cue, role, figures, headings, depth: row.depth ?? 0, less }));
    headings = NO_HEADINGS;
  });
  return lines;
}

function columnLines(table: Table, labels: readonly Meaning[]): GridLine[] {
  return labels.map((label, index) => {
    const figures = table.figures.map((row) => row[index]);
    const less = label.says("less") && mostlyPositive(figures);
    return lineOf({
      index,
      label,
      cue: cueOfColumn(label),
      role: undefined,
      figures,
      headings: NO_HEADINGS,
      depth: 0,
      less,
    });
  });
}

/** How many blank subtotals, one inside another, are looked through. */
const MAX_BLANK_NESTING = 2;

/**
 * The figures that some parts have in the lane of `total`. Those of another measure, such as a percentage among
 * amounts, are no part of it. A subtotal that is blank in this lane stands for its own parts.
 */
export function termsIn(parts: readonly Part[], lane: number, total: Figure, nesting: number = 0): Term[] {
  // An array that grows keeps room for more, and these are kept for every sum that holds.
  const terms = new Array<Term>(parts.length);
  let count = 0;
  for (const { line, weight } of parts) {
    const figure = line.figures[lane];
    if (figure) {
      if (figure.measure === total.measure) terms[count++] = { figure, weight };
    } else if (line.parts && nesting < MAX_BLANK_NESTING) {
      for (const inner of termsIn(line.parts, lane, total, nesting + 1)) {
        terms[count++] = { figure: inner.figure, weight: weight * inner.weight };
      }
    }
  }
  if (count < terms.length) terms.length = count;
  return terms;
}
