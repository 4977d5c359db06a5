import { sum } from "@fvb/stats";
import { roundTo } from "@fvb/taxonomy";
import {
  type FusedGrade,
  type Grade,
  LIKERT_DIMENSIONS,
  QA_ERROR_CODES,
  QA_LABELS,
  type QaLabel,
} from "@fvb/taxonomy/records";

/** Appendix J of Fin-RATE. */
export const LABEL_SCORES: Readonly<Record<QaLabel, number>> = { correct: 5, partial: 3, incorrect: 1, failure: 0 };
const LEAST_SCORES: Readonly<Record<QaLabel, number>> = { correct: 4, partial: 2, incorrect: 1, failure: 0 };
/** Sums of weights such as 0.14 land a hair off a half, which would decide the rounding. */
const DECIMALS = 9;

export function labelOfScore(score: number): QaLabel {
  const whole = Math.round(score + 10 ** -DECIMALS);
  return QA_LABELS.find((label) => whole >= LEAST_SCORES[label]) ?? "failure";
}

interface Vote {
  grade: Grade;
  weight: number;
}

/** Over the judges that gave a value, so that one's silence never counts as a zero. */
function weightedMean(votes: readonly Vote[], read: (grade: Grade) => number | undefined): number | undefined {
  const given = votes.filter(({ grade }) => read(grade) !== undefined);
  const weight = sum(given.map((vote) => vote.weight));
  if (weight === 0) return undefined;
  return roundTo(sum(given.map((vote) => vote.weight * (read(vote.grade) ?? 0))) / weight, DECIMALS);
}

function fuseCoverage(votes: readonly Vote[]): (boolean | null)[] {
  const length = Math.max(...votes.map(({ grade }) => grade.covered.length));
  return Array.from({ length }, (_, at) => {
    const share = weightedMean(votes, ({ covered }) => (typeof covered[at] === "boolean" ? +covered[at] : undefined));
    return share === undefined ? null : share >= 0.5;
  });
}

/**
 * Fuses judges' grades as Fin-RATE's appendix J says. A judge that gave none is `undefined`, and the others share its
 * weight. With no weight left there is no grade.
 */
export function fuseGrades(
  grades: readonly (Grade | undefined)[],
  weights?: readonly number[],
): FusedGrade | undefined {
  const votes = grades.flatMap((grade, at) => (grade ? [{ grade, weight: weights ? (weights[at] ?? 0) : 1 }] : []));
  const score = weightedMean(votes, ({ label }) => LABEL_SCORES[label]);
  if (score === undefined) return undefined;
  const label = labelOfScore(score);
  const likert = LIKERT_DIMENSIONS.flatMap((dimension) => {
    const mean = weightedMean(votes, (grade) => grade.likert?.[dimension]);
    return mean === undefined ? [] : [[dimension, mean] as const];
  });
  const named = new Set(label === "correct" ? [] : votes.flatMap(({ grade }) => grade.errors));
  return {
    label,
    score,
    covered: fuseCoverage(votes),
    ...(likert.length > 0 && { likert: Object.fromEntries(likert) }),
    errors: QA_ERROR_CODES.filter((code) => named.has(code)),
  };
}
