import { groupBy, says, shiftPoint } from "@fvb/taxonomy";
import { type Figure, headingOf, stepsOf, type Table } from "../ledger.js";
import { sameEnd } from "../periods.js";
import type { Outcome, Term } from "../relation.js";
import { type Equality, figuresIn, sideOf } from "../relation.js";
import type { Failure } from "./claim.js";

/** In steps of the last place. A smaller amount equals some other by chance. */
const TELLING_STEPS = 30;
/** More columns than this say nothing new about a claim. */
export const MOST_COLUMNS = 12;
/** How far from a total a line that explains its gap is looked for. */
const REACH = 150;

export function largestIn(relation: Equality): number {
  return figuresIn(relation).reduce((most, { amount }) => Math.max(most, Math.abs(amount)), 0);
}

/** The gap as a share of the largest figure. */
export function shareOf({ relation, gap }: Outcome): number {
  return Math.abs(gap) / (relation.divisor ? Math.abs(relation.total.amount) : largestIn(relation));
}

/** Whether a relation that holds has digits enough to show anything. */
export function isTelling({ relation }: Outcome): boolean {
  return stepsOf(relation.total, largestIn(relation)) >= 10;
}

/** Whether an amount, with either sign, accounts for a gap: within rounding, or exactly if the gap is small. */
export function isGap(amount: number, { relation: { total }, gap, tolerance }: Outcome): boolean {
  const allowed = stepsOf(total, gap) < TELLING_STEPS ? total.slack : tolerance + total.slack;
  return Math.abs(Math.abs(gap) - Math.abs(amount)) <= allowed;
}

function zerosOf(steps: number): number {
  let zeros = 0;
  for (let rest = Math.round(steps); rest > 0 && rest % 10 === 0; rest /= 10) zeros++;
  return zeros;
}

/** If a gap is one digit and then zeros, as a mistyped digit makes it: how many zeros it has that its figures lack. */
export function digitPlaceOf(relation: Equality, gap: number): number {
  const steps = Math.round(stepsOf(relation.total, gap));
  const zeros = zerosOf(steps);
  if (zeros === 0 || steps >= 10 ** (zeros + 1) || relation.divisor) return 0;
  // Two figures that are not round may be the same one twice, as a balance that did not move is.
  const [, second = zeros, third = second] = zerosIn(relation);
  return Math.max(0, zeros - third);
}

/** How many zeros each of a relation's figures ends in, the fewest first. */
export function zerosIn(relation: Equality): number[] {
  const zeros = figuresIn(relation).flatMap(({ amount }) => (amount ? zerosOf(stepsOf(relation.total, amount)) : []));
  return zeros.sort((a, b) => a - b);
}

/** Gives the figure of the nth line where a relation runs: down a figure's column, or across its row. */
function laneOf(relation: Equality, { table, ref }: Figure): (line: number) => Figure | undefined {
  if (sideOf(relation) === "beside") return (column) => table.figures[ref.row]?.[column];
  return (row) => table.figures[row]?.[ref.column];
}

/** The row of a figure or, in a sum across, its column. */
export function lineOf(relation: Equality, { ref }: Figure): number {
  return sideOf(relation) === "beside" ? ref.column : ref.row;
}

/** Whether a line, or a run of lines, that a claim leaves out is its gap in every column. */
export function gapIsALine({ relation, failed, held }: Failure): boolean {
  const ends: ((each: Equality) => Figure | undefined)[] = [({ total }) => total];
  if (sideOf(relation) === "elsewhere") ends.push(({ terms }) => terms[0]?.figure);
  return ends.some((endOf) => {
    const end = endOf(relation) as Figure;
    const own = new Set(
      figuresIn(relation).flatMap((each) => (each.table === end.table ? lineOf(relation, each) : [])),
    );
    const columns = [...failed.slice(0, MOST_COLUMNS), ...held.slice(0, 2)].map((outcome) => ({
      outcome,
      at: laneOf(outcome.relation, endOf(outcome.relation) as Figure),
      run: 0,
    }));
    const middle = lineOf(relation, end);
    for (let line = Math.max(0, middle - REACH); line <= middle + REACH; line++) {
      let [alone, together] = [!own.has(line), !own.has(line)];
      for (const column of columns) {
        const amount = column.at(line)?.amount ?? 0;
        column.run = own.has(line) ? 0 : column.run + amount;
        alone &&= isGap(amount, column.outcome);
        together &&= isGap(column.run, column.outcome);
      }
      if (alone || together) return true;
    }
    return false;
  });
}

/** Whether the line after the total is the gap in every column, so that the total is only one part of what was added. */
export function gapFollows({ failed }: Failure): boolean {
  return failed.slice(0, MOST_COLUMNS).every((outcome) => {
    const { relation } = outcome;
    const next = laneOf(relation, relation.total)(lineOf(relation, relation.total) + 1);
    return !!next?.amount && sideOf(relation) === "above" && isGap(next.amount, outcome);
  });
}

/** Whether a line among a sum's has no figure in its column, and has the gap among the words of its label. */
export function gapIsInALabel({ relation, gap }: Failure): boolean {
  const { table, ref, cell, row } = relation.total;
  const first = relation.terms.reduce((least, { figure }) => Math.min(least, figure.ref.row), ref.row);
  const size = Math.abs(shiftPoint(gap, -(cell.scale ?? 0)));
  const isIt = (digits: string): boolean => Math.abs(Number(digits.replaceAll(",", "")) - size) < 1e-6;
  const hasIt = (label: string): boolean => !!label.match(/\d[\d,]*(?:\.\d+)?/g)?.some(isIt);
  if (sideOf(relation) !== "above") return sideOf(relation) === "beside" && hasIt(row.label);
  return table.statement.rows
    .slice(Math.max(first - 1, ref.row - REACH, 0), ref.row)
    .some(({ label, cells }) => !cells[ref.column]?.value && hasIt(label));
}

/** Whether the gaps of some columns make that of their total, as when a row that cross-foots is lost or wrong. */
export function crossFoots({ relation, failed }: Failure): boolean {
  const whole = failed.length > 1 && failed.find((each) => says(headingOf(each.relation.total), "totalColumn"));
  if (!whole || sideOf(relation) === "beside") return false;
  const parts = failed.filter((each) => each !== whole && each.relation.total.measure === whole.relation.total.measure);
  return isGap(
    parts.reduce((sum, { gap }) => sum + gap, 0),
    whole,
  );
}

/** Whether each gap is another figure of the total's column or row, such as an amount that only the total column shows. */
export function gapIsAFigure({ failed, ledger }: Failure): boolean {
  return failed.slice(0, MOST_COLUMNS).every(({ relation, gap }) => {
    const { total } = relation;
    const isOther = (figure: Figure): boolean =>
      figure.table === total.table &&
      (figure.ref.column === total.ref.column || figure.row === total.row) &&
      !figuresIn(relation).includes(figure);
    return stepsOf(total, gap) >= TELLING_STEPS && ledger.printedAs(gap).some(isOther);
  });
}

/** A table that goes on over a page may be read as two. */
export function gapEndsTableBefore({ relation, failed, held, ledger }: Failure): boolean {
  const { table } = relation.total;
  const before = ledger.tables[ledger.tables.indexOf(table) - 1];
  if (sideOf(relation) !== "above" || before?.statement.columns.length !== table.statement.columns.length) return false;
  const outcomes = [...failed.slice(0, MOST_COLUMNS), ...held.slice(0, MOST_COLUMNS)];
  const columns = outcomes.map((outcome) => ({ outcome, run: 0 }));
  return before.figures
    .slice(-REACH)
    .reverse()
    .some((row) => {
      for (const column of columns) column.run += row[column.outcome.relation.total.ref.column]?.amount ?? 0;
      return columns.every(({ outcome, run }) => (outcome.holds ? run === 0 : isGap(run, outcome)));
    });
}

/** Whether a claim would hold in all its columns if one of its lines counted `times` less: once to drop, twice to turn. */
export function turnsOnOneLine({ relation, failed, held }: Failure, times: 1 | 2): boolean {
  const columns = [...failed.slice(0, MOST_COLUMNS), ...held.slice(0, MOST_COLUMNS)];
  const byLine = new Map<Equality, ReadonlyMap<number, readonly Term[]>>();
  const termIn = (other: Equality, figure: Figure): number => {
    const line = lineOf(relation, figure);
    if (figure === relation.total) return -other.total.amount;
    const terms = byLine.get(other) ?? groupBy(other.terms, (each) => lineOf(other, each.figure));
    byLine.set(other, terms);
    const term = terms.get(line)?.find((each) => each.figure.table === figure.table);
    return term ? term.weight * term.figure.amount : 0;
  };
  const mends = (figure: Figure, { relation: other, gap, tolerance }: Outcome): boolean =>
    Math.abs(gap + times * termIn(other, figure)) <= tolerance;
  return figuresIn(relation).some(
    (figure) => (times === 2 || figure !== relation.total) && columns.every((column) => mends(figure, column)),
  );
}

/** The figure of the line whose two periods have changed places, if that is why a claim fails in two columns. */
export function swappedLine({ relation, gap, tolerance, failed }: Failure): Figure | undefined {
  const other = failed.length === 2 ? failed.find((each) => each.relation !== relation) : undefined;
  if (!other || Math.abs(gap + other.gap) > tolerance + other.tolerance) return undefined;
  return [{ figure: relation.total, weight: -1 }, ...relation.terms].find(({ figure, weight }) => {
    const twin = figuresIn(other.relation).find((each) => each.row === figure.row);
    return twin && Math.abs(gap - weight * (twin.amount - figure.amount)) <= tolerance;
  })?.figure;
}

/** A line of another table that is the claim's gap in each failing period, and so may be the one that it lacks. */
export function gapElsewhere({ relation, gap, failed, ledger }: Failure): Figure | undefined {
  const digits = failed.reduce((sum, each) => sum + Math.log10(stepsOf(each.relation.total, each.gap)), 0);
  if (digits < 4) return undefined;
  const tables = new Set<Table>(figuresIn(relation).map(({ table }) => table));
  const fills = ({ table, ref }: Figure, column: Outcome): boolean =>
    !!table.figures[ref.row]?.some(
      (figure) => figure && isGap(figure.amount, column) && sameEnd(figure, column.relation.total),
    );
  return ledger
    .printedAs(gap)
    .find((figure) => !tables.has(figure.table) && failed.slice(0, MOST_COLUMNS).every((each) => fills(figure, each)));
}
