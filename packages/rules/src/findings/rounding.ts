import { stepsOf } from "../ledger.js";
import type { Outcome } from "../relation.js";
import { figuresIn } from "../relation.js";
import { isRounded } from "../rounding.js";
import { type Draft, warning } from "./draft.js";
import { describeBreak } from "./wording.js";

/** One figure that is off by a step shows in up to this many sums. */
const MOST_STRAY = 3;
/** About two sums in three come out exactly when their figures are rounded, so this many in a row are no chance. */
const EXACT_FOR_EACH = 8;

/** What is worth saying about the relations that hold only within rounding. */
export function roundingFindings(held: readonly Outcome[], exact: boolean = false): Draft[] {
  const rounded = held.filter(isRounded);
  if (exact) return rounded.map((outcome) => ({ ...told([outcome], "Rounding would explain it."), severity: "error" }));
  const copies = rounded.filter(isCopy);
  const sums = rounded.filter(isSum);
  const stray = sums.length <= MOST_STRAY && held.filter(isSum).length > (EXACT_FOR_EACH + 1) * sums.length;
  const reasons = [
    copies.length > 0 && "One quantity should be rounded alike wherever it is printed.",
    stray && sums.length > 0 && "The document's other sums foot exactly.",
  ].filter(Boolean);
  return reasons.length > 0 ? [told([...copies, ...(stray ? sums : [])], reasons.join(" "))] : [];
}

function isSum({ relation }: Outcome): boolean {
  return relation.kind === "foot" && relation.terms.length > 1;
}

/** Smaller figures, and those of sentences, are within 1 of some other line too often for a match to be sure. */
const LEAST_COPIED = 200;

/** The same quantity, printed twice to the same precision. */
function isCopy({ relation: { total, terms, kind, basis } }: Outcome): boolean {
  if (total.row.quote || (basis === "inferred" && stepsOf(total) < LEAST_COPIED)) return false;
  return kind === "tie" && terms.length === 1 && terms[0]?.figure.slack === total.slack;
}

function told(outcomes: readonly Outcome[], reason: string): Draft {
  const [first] = outcomes as [Outcome];
  const others = outcomes.length - 1;
  const more = others > 0 ? ` ${others} more ${others > 1 ? "checks are" : "check is"} off by as little.` : "";
  const figures = others > 0 ? outcomes.map(({ relation }) => relation.total) : figuresIn(first.relation).reverse();
  return warning("rounding", `${describeBreak(first)}${more} ${reason}`, outcomes, figures);
}
