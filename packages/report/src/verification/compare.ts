import {
  bonferroni,
  cohenKappa,
  type Difference,
  fleissKappa,
  type McNemar,
  mcnemar,
  type PairedCounts,
  pairedBootstrap,
  pairedCounts,
} from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";
import {
  type InstanceScope,
  inScope,
  isFlagged,
  isInjected,
  isScored,
  type Observation,
  type ObservedRun,
} from "./read-run.js";

/** Two runs on the instances that both scored. The counts are of right answers. */
export interface Comparison extends PairedCounts, McNemar {
  /** The runs, by their positions from 0. */
  first: number;
  second: number;
  scope: InstanceScope;
  instances: number;
  /** `exactP` times the number of pairs tested. */
  adjustedP: number;
  /** Cohen's, on whether each flagged the instance. */
  kappa: number;
  /** The first's accuracy less the second's, from a bootstrap over companies. */
  accuracyDifference: Difference;
  balancedAccuracyDifference: Difference;
}

export interface Comparisons {
  pairs: Comparison[];
  /** The runs that can be paired with each other, by position. More than one set means different instances. */
  sets: { runs: number[]; fleissKappa: number }[];
}

interface Entrant {
  position: number;
  ids: Set<string>;
  /** The scored answers in scope, of the first repeat. */
  answers: Map<string, Observation>;
}

export function idsOf({ observations }: ObservedRun): Set<string> {
  return new Set(observations.map(({ id }) => id));
}

function enter(run: ObservedRun, position: number, scope: InstanceScope): Entrant {
  const usable = inScope(run.observations, scope).filter((each) => each.repeat === 0 && isScored(each));
  return { position, ids: idsOf(run), answers: new Map(usable.map((each) => [each.id, each])) };
}

function sameInstances(first: Entrant, second: Entrant): boolean {
  return first.ids.size === second.ids.size && [...first.ids].every((id) => second.ids.has(id));
}

function isRight(observation: Observation): boolean {
  return isFlagged(observation) === isInjected(observation);
}

/** Each entrant's answers on the instances that all of them scored. Sorted, since logs are in order of arrival. */
function aligned(entrants: Entrant[]): Observation[][] {
  const ids = [...(entrants[0]?.answers.keys() ?? [])].filter((id) => entrants.every(({ answers }) => answers.has(id)));
  ids.sort();
  return entrants.map(({ answers }) => ids.map((id) => answers.get(id) as Observation));
}

function comparePair(
  first: Entrant,
  second: Entrant,
  scope: InstanceScope,
  seed: number,
): Omit<Comparison, "adjustedP"> {
  const [ours = [], theirs = []] = aligned([first, second]);
  const [oursRight, theirsRight] = [ours.map(isRight), theirs.map(isRight)];
  const counts = pairedCounts(oursRight, theirsRight);
  const clusters = ours.map(({ company }) => company);
  // Weighted so that each class counts for half, the mean of the right answers is the balanced accuracy.
  const errors = ours.filter(isInjected).length;
  const bothClasses = errors > 0 && errors < ours.length;
  const balanced = (answers: Observation[]): number[] =>
    (bothClasses ? answers : []).map(
      (each) => (Number(isRight(each)) * ours.length) / 2 / (isInjected(each) ? errors : ours.length - errors),
    );
  return {
    first: first.position,
    second: second.position,
    scope,
    instances: ours.length,
    ...counts,
    ...mcnemar(counts),
    kappa: cohenKappa(ours.map(isFlagged), theirs.map(isFlagged)),
    accuracyDifference: pairedBootstrap(oursRight.map(Number), theirsRight.map(Number), { clusters, seed }),
    balancedAccuracyDifference: pairedBootstrap(balanced(ours), balanced(theirs), {
      clusters: bothClasses ? clusters : [],
      seed,
    }),
  };
}

function agreementOf(entrants: Entrant[]): number {
  const answers = aligned(entrants);
  return fleissKappa(answers[0]?.map((_, item) => answers.map((run) => isFlagged(run[item] as Observation))) ?? []);
}

/** Tests every pair of the `chosen` runs that answered the same instances. */
export function compareRuns(runs: ObservedRun[], chosen: number[], scope: InstanceScope, seed: number): Comparisons {
  if (chosen.length < 2) return { pairs: [], sets: [] };
  const entrants = chosen.map((position) => enter(runs[position] as ObservedRun, position, scope));
  const sets = [...groupBy(entrants, (entrant) => entrants.find((other) => sameInstances(entrant, other))).values()];
  const pairs = sets.flatMap((set) =>
    set.flatMap((first, index) => set.slice(index + 1).map((second) => comparePair(first, second, scope, seed))),
  );
  const adjusted = bonferroni(pairs.map(({ exactP }) => exactP));
  return {
    pairs: pairs.map((pair, index) => ({ ...pair, adjustedP: adjusted[index] as number })),
    sets: sets.map((set) => ({ runs: set.map(({ position }) => position), fleissKappa: agreementOf(set) })),
  };
}

/** The same comparison, seen from the second run. */
export function reversed(pair: Comparison): Comparison {
  const negated = ({ value, low, high, p }: Difference): Difference => ({
    value: 0 - value,
    low: 0 - high,
    high: 0 - low,
    p,
  });
  return {
    ...pair,
    first: pair.second,
    second: pair.first,
    onlyFirst: pair.onlySecond,
    onlySecond: pair.onlyFirst,
    accuracyDifference: negated(pair.accuracyDifference),
    balancedAccuracyDifference: negated(pair.balancedAccuracyDifference),
  };
}
