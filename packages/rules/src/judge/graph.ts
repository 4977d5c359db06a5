import { addTo } from "@fvb/taxonomy";
import { tagSign } from "../facts.js";
import type { Figure } from "../ledger.js";
import type { Outcome } from "../relation.js";
import { figuresIn, sideOf } from "../relation.js";
import { mendedValue, type Slip, slipOf } from "../slips.js";
import type { Failure } from "./claim.js";

/** The hypothesis that one figure alone is wrong. */
export interface Candidate {
  figure: Figure;
  /** The figure as it would then be printed. */
  suggested: number;
  slip: Slip | undefined;
  /** The failed relations that the change would mend, the one that it was worked out from among them. */
  mends: Outcome[];
  /** How many intact relations speak against it. */
  breaks: number;
  /** Whether an intact relation vouches for the figure as it stands. */
  vouched: boolean;
}

/** A figure's part in a relation: the gap moves by `slope` for each unit added to its tagged value. */
interface Part {
  outcome: Outcome;
  figure: Figure;
  slope: number;
}

/** A figure in more relations than this is tied to its own copies, which say nothing new. */
const MOST_RELATIONS = 64;

/** Which relations each figure is in. */
export class RelationGraph {
  readonly #parts: Map<number, Part[]> = new Map();

  /** Indexes the figures of the `broken` relations only, since no other figure can be a suspect. */
  constructor(outcomes: readonly Outcome[], broken: readonly Outcome[]) {
    const wanted = new Set<number>();
    for (const { relation } of broken) for (const figure of figuresIn(relation)) wanted.add(figure.occurrence);
    const isWanted = (figure: Figure): boolean => wanted.has(figure.occurrence);
    for (const outcome of outcomes) {
      const { total, terms, divisor } = outcome.relation;
      if (!divisor && !isWanted(total) && !terms.some(({ figure }) => isWanted(figure))) continue;
      for (const part of partsOf(outcome)) if (isWanted(part.figure)) addTo(this.#parts, part.figure.occurrence, part);
    }
  }

  /** For each figure of a broken relation, what would follow from changing it alone. */
  candidates(outcome: Outcome): Candidate[] {
    return partsOf(outcome)
      .filter(({ slope }) => Number.isFinite(slope) && slope !== 0)
      .map((part) => this.#candidate(part));
  }

  otherFootings({ relation }: Outcome): Pick<Failure, "footsOtherwise" | "footsWithMore"> {
    const side = sideOf(relation);
    const isOther = ({ outcome: { holds, relation: other } }: Part): boolean =>
      holds && other.kind === "foot" && other.total === relation.total && !other.divisor && sideOf(other) === side;
    const others = this.#parts.get(relation.total.occurrence)?.filter(isOther) ?? [];
    const hasMore = ({ outcome }: Part): boolean => {
      const figures = new Set(figuresIn(outcome.relation));
      return figures.size > relation.terms.length + 1 && relation.terms.every(({ figure }) => figures.has(figure));
    };
    return { footsOtherwise: others.length > 0, footsWithMore: others.some(hasMore) };
  }

  #candidate(start: Part): Candidate {
    const { figure } = start;
    const change = mendingChange(start);
    const doubt = start.outcome.tolerance / Math.abs(start.slope);
    const flipsSign = Math.abs(change * tagSign(figure) + 2 * figure.amount) <= doubt;
    const mends = [start.outcome];
    const witnesses = new Set<number>();
    let tightest = start;
    let vouched = false;
    for (const part of this.#parts.get(figure.occurrence)?.slice(0, MOST_RELATIONS) ?? []) {
      const { outcome, slope } = part;
      if (outcome === start.outcome) continue;
      const fits = Math.abs(outcome.gap + slope * change) <= outcome.tolerance + Math.abs(slope) * doubt;
      if (outcome.holds && !fits) {
        vouched = true;
        if (isWitness(outcome, flipsSign)) witnesses.add(outcome.key);
      } else if (!outcome.holds && fits) {
        mends.push(outcome);
        if (outcome.tolerance * Math.abs(tightest.slope) < tightest.outcome.tolerance * Math.abs(slope))
          tightest = part;
      }
    }
    const suggested = mendedValue(figure, mendingChange(tightest) * tagSign(figure));
    const slip = slipOf(figure.cell.value, suggested, figure.cell.decimals);
    return { figure, suggested, slip, mends, breaks: witnesses.size, vouched };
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
  if (divisor?.figure === figure) {
    const divided = total.amount - weightIn(outcome, figure) / divisor.weight;
    if (divided !== 0) return (-outcome.gap / divided) * figure.amount;
  }
  return -outcome.gap / slope;
}

/** In a rate of change the divisor is also a term. */
function weightIn({ relation }: Outcome, figure: Figure): number {
  return relation.terms.find((term) => term.figure === figure)?.weight ?? 0;
}

function partsOf(outcome: Outcome): Part[] {
  const { total, terms, divisor } = outcome.relation;
  const over = divisor ? divisor.weight * divisor.figure.amount : 1;
  const part = (figure: Figure, slope: number): Part => ({ outcome, figure, slope: slope * tagSign(figure) });
  const dividend = divisor ? terms.filter(({ figure }) => figure !== divisor.figure) : terms;
  const parts = dividend.map(({ figure, weight }) => part(figure, -weight / over));
  parts.push(part(total, 1));
  if (divisor) {
    const { figure } = divisor;
    parts.push(part(figure, total.amount / figure.amount - weightIn(outcome, figure) / over));
  }
  return parts;
}
