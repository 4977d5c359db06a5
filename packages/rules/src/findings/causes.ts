import { addTo } from "@fvb/taxonomy";
import { lineOf } from "../judge/gaps.js";
import type { Candidate } from "../judge/graph.js";
import type { Judgement } from "../judge/judge.js";
import type { Figure } from "../ledger.js";
import type { Claim, Outcome } from "../relation.js";

/** Failed relations that one wrong figure explains, with the figures that could be that one. */
export interface Cause {
  /** The one that the candidates come from is first. */
  failures: [Judgement, ...Judgement[]];
  candidates: readonly Candidate[];
}

/** One mistake, with its cause in each column that it spans. */
export type Mistake = [Cause, ...Cause[]];

/** A figure that may be the wrong one, or the total of a line that may be missing, which has no `suggested`. */
export interface Lead {
  figure: Figure;
  suggested?: number;
  reason?: string | undefined;
  odds: number;
  /** Its row or column, the same in each column of a mistake. */
  line: string;
}

/** Groups failures by the fewest mistakes that explain them. */
export function mistakesOf(failures: readonly Judgement[]): Mistake[] {
  const mistakes: Mistake[] = [];
  const byClaim = new Map<Claim, Mistake[]>();
  for (const cause of causesOf(failures)) {
    const claims = new Set(cause.failures.flatMap(({ relation }) => relation.claim ?? []));
    const same = [...claims].flatMap((claim) => byClaim.get(claim) ?? []).find(([first]) => shareALine(first, cause));
    if (same) same.push(cause);
    else {
      const mistake: Mistake = [cause];
      mistakes.push(mistake);
      for (const claim of claims) addTo(byClaim, claim, mistake);
    }
  }
  return mistakes;
}

/** Names a candidate's row or, in a sum across, its column. */
export function lineKey({ failures: [{ relation }] }: Cause, { figure }: Candidate): string {
  return `${figure.ref.statement} ${lineOf(relation, figure)}`;
}

function shareALine(a: Cause, b: Cause): boolean {
  const lines = new Set(a.candidates.map((candidate) => lineKey(a, candidate)));
  return b.candidates.some((candidate) => lines.has(lineKey(b, candidate)));
}

/** A wrong figure breaks every relation that it is in, by the same amount, and no other. */
function causesOf(failures: readonly Judgement[]): Cause[] {
  const open = new Map<Outcome["relation"], Judgement>(failures.map((failure) => [failure.relation, failure]));
  const mended = ({ mends }: Candidate): Judgement[] => mends.flatMap(({ relation }) => open.get(relation) ?? []);
  const fit = (candidate: Candidate): number =>
    new Set(mended(candidate).map(({ key }) => key)).size - 1.5 * candidate.breaks;
  const bestFit = ({ candidates }: Judgement): number =>
    candidates.reduce((best, next) => Math.max(best, fit(next)), Number.NEGATIVE_INFINITY);
  const queue = failures.map((failure) => ({ failure, fit: bestFit(failure) })).sort((a, b) => b.fit - a.fit);
  const causes: Cause[] = [];
  for (const { failure } of queue) {
    if (!open.has(failure.relation)) continue;
    const all = failure.candidates.toSorted((a, b) => fit(b) - fit(a));
    const [best] = all;
    // Where something vouches for every figure, the error was carried through, and any of them may be its source.
    const candidates = best?.breaks === 0 ? all.filter((candidate) => fit(candidate) === fit(best)) : all;
    const others = best ? mended(best).filter((other) => other !== failure) : [];
    const cause: Cause = { failures: [failure, ...others], candidates };
    for (const { relation } of cause.failures) open.delete(relation);
    causes.push(cause);
  }
  return causes;
}
