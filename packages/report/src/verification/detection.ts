import {
  type Confusion,
  clusteredDetectionRates,
  clusteredWilson,
  confusion,
  type DetectionRates,
  type DetectionThreshold,
  detectionRates,
  detectionThreshold,
  type Estimate,
  mean,
  type Rate,
} from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";
import { divide, GROUPINGS, type Grouping, type GroupingKey, magnitudeStep } from "./groups.js";
import { isFlagged, isInjected, isScored, type Observation } from "./read-run.js";

export type Metric = keyof DetectionRates;

/** Counts of answers, and rates from 0 to 1 with their 95% intervals. A rate of no answers is NaN. */
export interface Detection extends Confusion, Record<Metric, number> {
  /** Failed, truncated, refused and unparsable answers. They are in no rate. */
  unscored: number;
  intervals: Record<Metric, [number, number]>;
}

/** Of the detected errors, those whose changed cell the answer names. */
export interface Localisation {
  /** As its first suspect. */
  first: Rate;
  /** Among its suspects. */
  any: Rate;
  /** The paper's measure: the first suspect has its label, though perhaps in another statement or column. */
  line: Rate;
  /** The size of that set, on average. */
  meanSuspects: number;
}

/** How a group of injected errors fared. */
export interface GroupScore {
  recall: Rate;
  unscored: number;
  localisation: Localisation;
  /** The magnitude, in percent, from which at least half are detected. */
  m50?: DetectionThreshold;
  curve: { magnitude: number; recall: Rate }[];
}

export interface ScopeScore
  extends Detection,
    Pick<GroupScore, "localisation" | "m50" | "curve">,
    Record<GroupingKey, Record<string, GroupScore>> {
  /** What a system that never reads the statements would score on the same instances. */
  baselines: Record<"alwaysError" | "alwaysClean", Confusion & Record<Metric, number>>;
  /** For a system that records how large a discrepancy it saw: its scores at each threshold, in percent. */
  sweep?: (Detection & { threshold: number })[];
}

/** The thresholds of the paper's Table 4, in percent. */
const THRESHOLDS: readonly number[] = [0.01, 0.1, 1, 5, 10, 20];

/** What holds for a whole run, and so for each part of it. */
interface Design {
  /**
   * Answers for each instance. Repeats are not independent trials, so an interval is that of the instances, as if
   * each had been asked once.
   */
  repeats: number;
  /** Whether locations were mapped to cells. If not, localisation is unknown rather than 0. */
  located: boolean;
  seed: number;
}

/** A company's instances share its statements, so they are not independent. Sorted, since logs are in order of arrival. */
function byCompany(observations: Observation[]): Observation[][] {
  const groups = [...groupBy(observations, ({ company }) => company)];
  return groups.sort(([first], [second]) => (first < second ? -1 : 1)).map(([, group]) => group);
}

function rate(trials: Observation[], succeeds: (observation: Observation) => boolean, { repeats }: Design): Rate {
  const clusters = byCompany(trials).map((each) => ({ count: each.filter(succeeds).length, total: each.length }));
  return clusteredWilson(clusters, { leastEffect: repeats });
}

export function estimateOf(detection: Detection, metric: Metric): Estimate {
  const [low, high] = detection.intervals[metric];
  return { value: detection[metric], low, high };
}

function mapValues<Key extends string, From, To>(from: Record<Key, From>, map: (value: From) => To): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(from).map(([key, value]) => [key, map(value)])) as Record<Key, To>;
}

function tally(observations: Observation[], flags: (observation: Observation) => boolean): Confusion {
  return confusion(observations.map(isInjected), observations.map(flags));
}

function withValues(counts: Confusion): Confusion & Record<Metric, number> {
  return { ...counts, ...mapValues(detectionRates(counts), ({ value }: Estimate) => value) };
}

function detect(observations: Observation[], flags: (observation: Observation) => boolean, design: Design): Detection {
  const scored = observations.filter(isScored);
  const clusters = byCompany(scored).map((each) =>
    mapValues(tally(each, flags), (count: number) => count / design.repeats),
  );
  const rates = clusteredDetectionRates(clusters, { seed: design.seed });
  return {
    ...withValues(tally(scored, flags)),
    unscored: observations.length - scored.length,
    intervals: mapValues(rates, ({ low, high }: Estimate): [number, number] => [low, high]),
  };
}

function recallOf(errors: Observation[], design: Design): Rate {
  return rate(errors.filter(isScored), isFlagged, design);
}

function localise(errors: Observation[], design: Design): Localisation {
  const detected = design.located ? errors.filter(isFlagged) : [];
  return {
    first: rate(detected, ({ locatedRank }) => locatedRank === 1, design),
    any: rate(detected, ({ locatedRank }) => locatedRank !== undefined, design),
    line: rate(detected, ({ namesLine }) => namesLine, design),
    meanSuspects: mean(detected.map(({ suspects }) => suspects ?? 0)),
  };
}

function scoreGroup(errors: Observation[], design: Design): GroupScore {
  const curve = [...groupBy(errors, magnitudeStep)]
    .filter(([magnitude]) => magnitude > 0)
    .map(([magnitude, group]) => ({ magnitude, recall: recallOf(group, design) }))
    .sort((first, second) => first.magnitude - second.magnitude);
  const recall = recallOf(errors, design);
  return {
    recall,
    unscored: errors.length - recall.total,
    localisation: localise(errors, design),
    m50: detectionThreshold(curve.map((point) => ({ magnitude: point.magnitude, rate: point.recall.value }))),
    curve,
  };
}

function breakDown(errors: Observation[], grouping: Grouping, design: Design): Record<string, GroupScore> {
  return Object.fromEntries(divide(errors, grouping).map(([name, group]) => [name, scoreGroup(group, design)]));
}

function sweep(observations: Observation[], design: Design): ScopeScore["sweep"] {
  if (observations.every(({ discrepancy }) => discrepancy === undefined)) return undefined;
  return THRESHOLDS.map((threshold) => ({
    threshold,
    ...detect(observations, ({ discrepancy = 0 }) => discrepancy > threshold, design),
  }));
}

function designOf(observations: Observation[], seed: number): Design {
  return {
    seed,
    repeats: observations.length / new Set(observations.map(({ id }) => id)).size || 1,
    located: observations.some(({ suspects, locatedRank }) => suspects !== undefined || locatedRank !== undefined),
  };
}

/** Scores each part of a run that has answers. An answer may be in several parts. */
export function scoreParts(
  observations: Observation[],
  parts: readonly string[],
  isIn: (observation: Observation, part: string) => boolean | undefined,
  seed: number,
): Record<string, Detection> | undefined {
  const scores = parts.flatMap((part) => {
    const own = observations.filter((each) => isIn(each, part));
    return own.length > 0 ? [[part, detect(own, isFlagged, designOf(own, seed))] as const] : [];
  });
  return scores.length > 0 ? Object.fromEntries(scores) : undefined;
}

/** Scores answers, taking every injected instance among them as a positive. */
export function scoreScope(observations: Observation[], seed: number): ScopeScore {
  const design = designOf(observations, seed);
  const errors = observations.filter(isInjected);
  const { localisation, m50, curve } = scoreGroup(errors, design);
  return {
    ...detect(observations, isFlagged, design),
    baselines: {
      alwaysError: withValues(tally(observations, () => true)),
      alwaysClean: withValues(tally(observations, () => false)),
    },
    localisation,
    m50,
    curve,
    ...mapValues(GROUPINGS, (grouping: Grouping) => breakDown(errors, grouping, design)),
    sweep: sweep(observations, design),
  };
}
