import { FvbError } from "@fvb/taxonomy";
import { distinctNames } from "../runs/names.js";
import type { AnalysisOptions, RunLog } from "../runs/task.js";
import { type Comparisons, compareRuns, idsOf, reversed } from "./compare.js";
import { type InstanceScope, type ObservedRun, observeRun } from "./read-run.js";
import { scoreRun, type VerificationScore } from "./score.js";

/** Runs, scored and compared. `runs` and `scores` are in the order given. */
export interface Study extends Comparisons {
  scope: InstanceScope;
  /** Whether the runs were cut down to the instances that they share. */
  common: boolean;
  runs: ObservedRun[];
  scores: VerificationScore[];
  /** By balanced accuracy, but with the runs that have a caveat after the others, and the incomplete ones last. */
  ranked: VerificationScore[];
}

function onCommonInstances(runs: ObservedRun[]): ObservedRun[] {
  const ids = runs.map(idsOf);
  const shared = runs.map((run) => ({
    ...run,
    observations: run.observations.filter(({ id }) => ids.every((each) => each.has(id))),
  }));
  if (shared[0]?.observations.length === 0) throw new FvbError("usage", "These runs have no instance in common");
  return shared;
}

export async function studyRuns(logs: readonly RunLog[], options: AnalysisOptions): Promise<Study> {
  const { scope = "observable", common = false, listed = 0, seed = 0 } = options;
  const whole: ObservedRun[] = [];
  for (const log of logs) whole.push(await observeRun(log, Math.ceil(listed / logs.length)));
  const runs = common ? onCommonInstances(whole) : whole;
  const names = distinctNames(runs.map(({ source, header }) => ({ source, name: header.name })));
  const scores = whole.map((run, index) => scoreRun(run, names[index] ?? "", runs[index]?.observations ?? [], seed));

  const standing = (score: VerificationScore): number => (score.complete ? Number(caveatOf(score) !== undefined) : 2);
  const merit = (score: VerificationScore): number => score[scope].balancedAccuracy || score[scope].accuracy || 0;
  const ranked = scores.toSorted((a, b) => standing(a) - standing(b) || merit(b) - merit(a));
  const complete = ranked.filter((score) => score.complete).map((score) => scores.indexOf(score));
  const { pairs, sets } = compareRuns(runs, complete, scope, seed);
  for (const pair of pairs.flatMap((each) => [each, reversed(each)])) {
    scores[pair.first]?.comparisons.push({ with: names[pair.second] ?? "", ...pair });
  }
  return { scope, common, runs, scores, ranked, pairs, sets };
}

/** Scores verification runs, and compares those that answered the same instances. One score for each log. */
export async function scoreVerification(
  logs: readonly RunLog[],
  options: Omit<AnalysisOptions, "listed"> = {},
): Promise<VerificationScore[]> {
  return (await studyRuns(logs, options)).scores;
}

/** The runs that charts show: the complete ones, if there are any. */
export function charted({ ranked }: Study): VerificationScore[] {
  const complete = ranked.filter((score) => score.complete);
  return complete.length > 0 ? complete : ranked;
}

export function caveatOf({ settings }: VerificationScore): string | undefined {
  return typeof settings.caveat === "string" ? settings.caveat : undefined;
}

/** A run's name wherever one of its rates is shown. A table or a chart may be copied without the warnings. */
export function shownName(score: VerificationScore): string {
  const marks = [!score.complete && "incomplete", caveatOf(score) && (score.settings.mark ?? "see caveat")];
  return marks.some(Boolean) ? `${score.name} (${marks.filter(Boolean).join(", ")})` : score.name;
}
