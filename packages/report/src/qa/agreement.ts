import { agreement, cohenKappa, fleissKappa, type Rate } from "@fvb/stats";
import type { QaLabel } from "@fvb/taxonomy/records";
import type { QaItem } from "./read-run.js";

export interface JudgeAgreement {
  judges: { judge: string; graded: number; unscored: number; correct: number }[];
  /** On the answers that both graded. Kappa is Cohen's. */
  pairs: { first: string; second: string; agreement: Rate; kappa: number }[];
  /** On the answers that every judge graded. */
  fleissKappa?: number;
  /** The grades that were fused without one of the judges. */
  shortHanded: number;
}

/** The judges' labels, on each answer that all of them graded. */
function labelsOf(items: readonly QaItem[], judges: readonly string[]): QaLabel[][] {
  return items
    .map(({ labels }) => judges.flatMap((judge) => labels.get(judge) ?? []))
    .filter(({ length }) => length === judges.length);
}

export function judgeAgreement(items: readonly QaItem[]): JudgeAgreement {
  const names = [...new Set(items.flatMap(({ labels }) => [...labels.keys()]))];
  const judges = names.map((judge) => {
    const labels = labelsOf(items, [judge]).flat();
    const asked = items.filter((item) => item.labels.has(judge)).length;
    const correct = labels.filter((label) => label === "correct").length;
    return { judge, graded: labels.length, unscored: asked - labels.length, correct };
  });
  const pairs = names.flatMap((first, at) =>
    names.slice(at + 1).map((second) => {
      const both = labelsOf(items, [first, second]);
      const [ours = [], theirs = []] = [0, 1].map((side) => both.flatMap((labels) => labels[side] ?? []));
      return { first, second, agreement: agreement(ours, theirs), kappa: cohenKappa(ours, theirs) };
    }),
  );
  return {
    judges,
    pairs,
    fleissKappa: names.length > 1 ? fleissKappa(labelsOf(items, names)) : undefined,
    shortHanded: items.filter(({ grade, labels }) => grade && [...labels.values()].includes(undefined)).length,
  };
}
