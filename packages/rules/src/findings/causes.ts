import { addTo } from "@fvb/taxonomy";
import { figuresIn, isBinding, type Outcome } from "../check.js";
import { tagSign } from "../facts.js";
import type { Figure } from "../ledger.js";

/** The hypothesis that one figure alone is wrong. */
export interface Candidate {
  figure: Figure;
  /** What to add to the printed amount, and how far off that may be through rounding. */
  change: number;
  tolerance: number;
  /** The errors that the change would mend. */
  mends: Outcome[];
  /** How many intact relations speak against it. */
  breaks: number;
  /** Whether an intact relation vouches for the figure as it stands. */
  vouched: boolean;
  /** How many failed relations that are no error by themselves it would also mend. */
  corroborated: number;
}

/** Broken relations that one wrong figure explains, with the figures that could be that one. */
export interface Cause {
  outcomes: [Outcome, ...Outcome[]];
  candidates: Candidate[];
}

/** A figure's part in a relation: the gap moves by `slope` for each unit added to its tagged value. */
interface Part {
  outcome: Outcome;
  figure: Figure;
  slope: number;
}

/** Which relations each figure is in. */
export class RelationGraph {
  readonly #parts: Map<number, Part[]> = new Map();

  /** Indexes the figures of the `broken` relations only, since no other figure can be a suspect. */
  constructor(outcomes: readonly Outcome[], broken: readonly Outcome[]) {
    const wanted = new Set(broken.flatMap(({ relation }) => figuresIn(relation).map((figure) => figure.occurrence)));
    for (const outcome of outcomes) {
      for (const part of partsOf(outcome)) {
        if (wanted.has(part.figure.occurrence)) addTo(this.#parts, part.figure.occurrence, part);
      }
    }
  }

  /** For each figure of a broken relation, what would follow from changing it alone. */
  candidates(outcome: Outcome, errors: ReadonlySet<Outcome>): Candidate[] {
    return partsOf(outcome)
      .filter(({ slope }) => Number.isFinite(slope) && slope !== 0)
      .map((part) => this.#candidate(part, errors));
  }

  #candidate(start: Part, errors: ReadonlySet<Outcome>): Candidate {
    const change = mendingChange(start);
    const doubt = start.outcome.tolerance / Math.abs(start.slope);
    const flipsSign = Math.abs(change * tagSign(start.figure) + 2 * start.figure.amount) <= doubt;
    const mends: Outcome[] = [];
    let tightest = start;
    let breaks = 0;
    let vouched = false;
    let corroborated = 0;
    for (const part of this.#parts.get(start.figure.occurrence) ?? []) {
      const { outcome, slope } = part;
      const left = Math.abs(outcome.gap + slope * change);
      const fits = left <= outcome.tolerance + Math.abs(slope) * doubt;
      vouched ||= outcome.holds && !fits;
      if (outcome.holds) breaks += Number(!fits && isWitness(outcome, flipsSign));
      else if (!fits) continue;
      else if (errors.has(outcome)) mends.push(outcome);
      else corroborated++;
      const tighter = outcome.tolerance * Math.abs(tightest.slope) < tightest.outcome.tolerance * Math.abs(slope);
      if (!outcome.holds && isBinding(outcome) && tighter) tightest = part;
    }
    const tolerance = tightest.outcome.tolerance / Math.abs(tightest.slope);
    const { figure } = start;
    return {
      figure,
      change: mendingChange(tightest) * tagSign(figure),
      tolerance,
      mends,
      breaks,
      vouched,
      corroborated,
    };
  }
}

/**
 * Whether an intact relation speaks against changing a figure. Inference gives its lines whichever signs make a sum
 * hold, and the duplicates of a fact in an XBRL instance, which have no place in print, are copies of one value.
 */
function isWitness({ relation }: Outcome, flipsSign: boolean): boolean {
  if (relation.basis === "inferred") return !flipsSign;
  const duplicates = relation.basis === "declared" && relation.kind === "tie";
  return !duplicates || figuresIn(relation).some(({ cell }) => cell.place !== undefined);
}

function mendingChange({ outcome, figure, slope }: Part): number {
  const { total, divisor } = outcome.relation;
  // A quotient is not linear in its divisor: to become the total, the divisor must grow by quotient / total.
  if (divisor?.figure === figure && total.amount !== 0) return (-outcome.gap / total.amount) * figure.amount;
  return -outcome.gap / slope;
}

function partsOf(outcome: Outcome): Part[] {
  const { total, terms, divisor } = outcome.relation;
  const over = divisor ? divisor.weight * divisor.figure.amount : 1;
  const part = (figure: Figure, slope: number): Part => ({ outcome, figure, slope: slope * tagSign(figure) });
  const parts = terms.map(({ figure, weight }) => part(figure, -weight / over));
  parts.push(part(total, 1));
  if (divisor) parts.push(part(divisor.figure, total.amount / divisor.figure.amount));
  return parts;
}

/** A wrong figure breaks every relation that it is in, by the same amount, and no other. */
function fit({ mends, breaks }: Candidate): number {
  return mends.length - 1.5 * breaks;
}

/** Groups errors by the fewest wrong figures that explain them, the best-explained first. */
export function causesOf(errors: readonly Outcome[], graph: RelationGraph): Cause[] {
  const open = new Set(errors);
  const bestFit = (outcome: Outcome): number =>
    graph.candidates(outcome, open).reduce((best, next) => Math.max(best, fit(next)), Number.NEGATIVE_INFINITY);
  const queue = errors.map((outcome) => ({ outcome, fit: bestFit(outcome) })).sort((a, b) => b.fit - a.fit);
  const causes: Cause[] = [];
  for (const { outcome } of queue) {
    if (!open.has(outcome)) continue;
    const all = graph.candidates(outcome, open).sort((a, b) => fit(b) - fit(a));
    const [best] = all;
    // Where something vouches for every figure, the error was carried through, and any of them may be its source.
    const candidates = best?.breaks === 0 ? all.filter((candidate) => fit(candidate) === fit(best)) : all;
    const others = best?.mends.filter((mended) => mended !== outcome) ?? [];
    const outcomes: Cause["outcomes"] = [outcome, ...others];
    for (const each of outcomes) open.delete(each);
    causes.push({ outcomes, candidates });
  }
  return causes;
}
