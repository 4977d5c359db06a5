import { currentColumn, formatFigure, roundTo, type StatementSet, type Suspect, shiftPoint } from "@fvb/taxonomy";
import { suspectOf } from "../findings/suspects.js";
import { type Figure, ledgersOf, type Table } from "../ledger.js";
import { COMPLETENESS_EQUATIONS, type Equation, type Field, PAPER_EQUATIONS } from "./equations.js";

/** The paper's τ, in percent. */
export const PAPER_THRESHOLD = 0.01;

export interface PaperOptions {
  /** τ: the relative discrepancy, in percent, above which a check fails. */
  threshold?: number;
  /** Adds the sums that take the visible lines as complete, to show the false alarms of section 5.2. */
  assumeComplete?: boolean;
}

export interface PaperReport {
  /** Whether `discrepancy` is above the threshold. */
  flagged: boolean;
  /** The largest relative discrepancy of any check, in percent. */
  discrepancy: number;
  /** How many checks had all their lines. */
  checks: number;
  /** The lines of the failed checks, the one that is relatively furthest from mending its check first. */
  suspects: Suspect[];
  /** A sentence for each failed check. */
  explanation: string;
}

interface Side {
  figure: Figure;
  /** As it enters the sum, in the scale of the left side. */
  value: number;
}

interface Outcome {
  left: Side;
  right: Side[];
  computed: number;
  discrepancy: number;
}

/** FinVerBench's rule baseline: fixed equations on the current period, with a relative threshold. */
export function verifyAsPaper(set: StatementSet, options: PaperOptions = {}): PaperReport {
  const { threshold = PAPER_THRESHOLD, assumeComplete = false } = options;
  const equations = assumeComplete ? [...PAPER_EQUATIONS, ...COMPLETENESS_EQUATIONS] : PAPER_EQUATIONS;
  const outcomes = ledgersOf(set).flatMap(({ tables }) => equations.flatMap((each) => check(each, tables) ?? []));
  const failed = outcomes.filter(({ discrepancy }) => discrepancy > threshold);
  return {
    flagged: failed.length > 0,
    discrepancy: outcomes.reduce((most, { discrepancy }) => Math.max(most, discrepancy), 0),
    checks: outcomes.length,
    suspects: suspectsOf(failed),
    explanation: failed.map(describe).join(" "),
  };
}

function find({ kind, names }: Field, tables: readonly Table[]): Figure | undefined {
  for (const table of tables) {
    if (table.statement.kind !== kind) continue;
    const rows =
      names instanceof RegExp
        ? [table.statement.rows.findIndex(({ label }) => names.test(label))]
        : names.map((role) => table.roles.indexOf(role));
    const column = currentColumn(table.statement);
    const figure = rows.map((row) => table.figures[row]?.[column]).find(Boolean);
    if (figure) return figure;
  }
  return undefined;
}

function check(equation: Equation, tables: readonly Table[]): Outcome | undefined {
  const total = find(equation.left, tables);
  if (!total) return undefined;
  const right: Side[] = [];
  for (const field of equation.right) {
    const figure = find(field, tables);
    if (!figure) return undefined;
    const value = shiftPoint(figure.cell.value, (figure.cell.scale ?? 0) - (total.cell.scale ?? 0));
    right.push({ figure, value: field.deducted ? -Math.abs(value) : value });
  }
  // Binary arithmetic on purpose: it is what decides, in Table 4, the errors that are exactly as large as τ.
  const computed = right.reduce((sum, { value }) => sum + value, 0);
  const left = { figure: total, value: total.cell.value };
  return { left, right, computed, discrepancy: relativeGap(left.value, computed) };
}

/** In percent. Any figure is wholly off from an expected zero. */
function relativeGap(actual: number, expected: number): number {
  if (expected === 0) return actual === 0 ? 0 : 100;
  return (Math.abs(actual - expected) / Math.abs(expected)) * 100;
}

/** As the authors' results do, solves a failed sum for each of its lines, and blames only the left side of a tie. */
function suspectsOf(failed: readonly Outcome[]): Suspect[] {
  const gaps = failed.flatMap(({ left, right, computed, discrepancy }) => [
    { figure: left.figure, gap: discrepancy },
    ...(right.length > 1 ? right : []).map(({ figure, value }) => ({
      figure,
      gap: relativeGap(value, left.value - (computed - value)),
    })),
  ]);
  const ranked = new Set(gaps.sort((a, b) => b.gap - a.gap).map(({ figure }) => figure));
  return [...ranked].map((figure) => suspectOf(figure));
}

function describe({ left, right, computed, discrepancy }: Outcome): string {
  const print = (value: number): string => formatFigure(roundTo(value, 2));
  const terms = right.map(({ figure, value }) => `${figure.row.label} ${print(value)}`).join(" + ");
  const sum = right.length > 1 ? ` = ${print(computed)}` : "";
  return `${left.figure.row.label} ${print(left.value)} is ${roundTo(discrepancy, 4)}% off ${terms}${sum}.`;
}
