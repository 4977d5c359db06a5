import type { Figure, Relation } from "@fvb/rules";
import { roundTo, shiftPoint } from "@fvb/taxonomy";
import type { Change } from "./error-type.js";

/** Binary arithmetic on powers of ten leaves a relative error far below this. */
export const RESIDUE = 1e-9;

/** Coefficients by figure. The figures' moves, so weighted, must add up to nothing. */
type Balance = Map<Figure, number>;

/**
 * Multiplies amounts and share counts by a factor so that each sum and tie is left as exact as it was. Rounding every
 * figure on its own would leave totals a few units off, so Gaussian elimination picks one large figure for each
 * independent relation, and that figure takes up the rounding of the others.
 */
export function rescaler(
  figures: readonly Figure[],
  relations: readonly Pick<Relation, "total" | "terms" | "divisor">[],
): (factor: number) => Change[] {
  const scaled = new Set(
    figures.filter(({ measure, amount }) => amount !== 0 && (measure === "money" || measure === "shares")),
  );
  const equations = relations
    .filter(({ divisor }) => !divisor)
    .map(({ total, terms }) => [{ figure: total, weight: -1 }, ...terms].filter(({ figure }) => scaled.has(figure)))
    .map((terms): Balance => new Map(terms.map(({ figure, weight }) => [figure, weight])));
  const pivots = eliminate(equations).reverse();
  return (factor) => {
    const moves = new Map([...scaled].map((figure) => [figure, toPrecisionOf(figure, figure.amount * (factor - 1))]));
    for (const [pivot, equation] of pivots) {
      let rest = 0;
      for (const [figure, weight] of equation) if (figure !== pivot) rest += weight * (moves.get(figure) ?? 0);
      moves.set(pivot, -rest / (equation.get(pivot) ?? 1));
    }
    return [...moves].map(([figure, move]) => changeTo(figure, figure.amount + move));
  };
}

/** Gives a figure an amount in units, at its own scale and precision. */
export function changeTo(figure: Figure, amount: number): Change {
  return { figure, value: roundTo(shiftPoint(amount, -(figure.cell.scale ?? 0)), figure.cell.decimals) };
}

function toPrecisionOf({ cell }: Figure, amount: number): number {
  return roundTo(amount, cell.decimals - (cell.scale ?? 0));
}

/** Row echelon form: no equation holds the pivot of an earlier one. */
function eliminate(equations: readonly Balance[]): [Figure, Balance][] {
  const reduced: [Figure, Balance][] = [];
  for (const equation of equations) {
    for (const [pivot, earlier] of reduced) {
      const times = (equation.get(pivot) ?? 0) / (earlier.get(pivot) ?? 1);
      if (times === 0) continue;
      for (const [figure, weight] of earlier) {
        const left = (equation.get(figure) ?? 0) - times * weight;
        if (Math.abs(left) < RESIDUE * Math.abs(times * weight)) equation.delete(figure);
        else equation.set(figure, left);
      }
    }
    const [pivot] = [...equation.keys()].sort((a, b) => a.slack - b.slack || Math.abs(b.amount) - Math.abs(a.amount));
    if (pivot) reduced.push([pivot, equation]);
  }
  return reduced;
}
