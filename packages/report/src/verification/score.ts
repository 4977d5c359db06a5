import { fleissKappa, frequencies, quantile, sum } from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";
import {
  type ExplanationGrade,
  type FalsePositivePattern,
  type LabelStatus,
  type ParseStep,
  TIERS,
} from "@fvb/taxonomy/records";
import { type Completeness, completenessOf } from "../runs/completeness.js";
import type { Comparison } from "./compare.js";
import { type Detection, type ScopeScore, scoreParts, scoreScope } from "./detection.js";
import { inScope, isFlagged, isScored, type Observation, type ObservedRun } from "./read-run.js";

type Counted<Key extends string> = Partial<Record<Key, number>>;

/** One line of `fvb score --format jsonl`. */
export interface VerificationScore extends Completeness {
  source: string;
  task: "verification";
  /** Distinct among the runs scored together. */
  name: string;
  system: string;
  settings: Record<string, unknown>;
  renderings: string[];
  instances: number;
  repeats: number;
  /** Every injected instance is a positive. */
  all: ScopeScore;
  /** Without the instances labelled not enough information. */
  observable: ScopeScore;
  /** On the drafts suite: for each tier, and for each hard negative and the filings that are flagged as published. */
  byTier?: Record<string, Detection>;
  byTrait?: Record<string, Detection>;
  /** Answers of "not enough information", by the instance's label. */
  insufficient: Counted<LabelStatus>;
  explanations: Counted<ExplanationGrade>;
  falsePositives: Counted<FalsePositivePattern>;
  parseSteps: Counted<ParseStep>;
  /** Fleiss's kappa between repeats. */
  repeatKappa?: number;
  /** Of the answers that stand; absent where no call recorded it. The cost is in US dollars. */
  usage: { inputTokens?: number; outputTokens?: number; cost?: number; medianLatencyMs?: number };
  /** With each other complete run on the same instances. This run is `first`. */
  comparisons: (Comparison & { with: string })[];
}

function known<Field extends keyof Observation>(
  observations: Observation[],
  field: Field,
): NonNullable<Observation[Field]>[] {
  return observations.map((each) => each[field]).filter((value) => value !== undefined) as NonNullable<
    Observation[Field]
  >[];
}

function tally<Key extends string>(values: Key[]): Counted<Key> {
  return Object.fromEntries(frequencies(values)) as Counted<Key>;
}

function usageOf(observations: Observation[]): VerificationScore["usage"] {
  const total = (values: number[]): number | undefined => (values.length > 0 ? sum(values) : undefined);
  const latencies = known(observations, "latencyMs");
  return {
    inputTokens: total(known(observations, "inputTokens")),
    outputTokens: total(known(observations, "outputTokens")),
    cost: total(known(observations, "cost")),
    medianLatencyMs: latencies.length > 0 ? quantile(latencies, 0.5) : undefined,
  };
}

function repeatKappa(observations: Observation[], repeats: number): number {
  const answers = [...groupBy(observations.filter(isScored), ({ id }) => id).values()];
  return fleissKappa(answers.filter((each) => each.length === repeats).map((each) => each.map(isFlagged)));
}

/** Scores `observations`, which may be a part of the run. Whether the run is complete is a fact about all of it. */
export function scoreRun(run: ObservedRun, name: string, observations: Observation[], seed: number): VerificationScore {
  const repeats = new Set(known(observations, "repeat")).size;
  const allTraits = [...new Set(known(observations, "traits").flat())].sort();
  const abstentions = observations.filter(({ verdict }) => verdict === "insufficient");
  return {
    source: run.source,
    task: "verification",
    name,
    system: run.header.system,
    settings: run.header.settings,
    ...completenessOf(run.header, run.observations),
    renderings: [...new Set(known(observations, "rendering"))],
    instances: new Set(known(observations, "id")).size,
    repeats,
    all: scoreScope(observations, seed),
    observable: scoreScope(inScope(observations, "observable"), seed),
    byTier: scoreParts(observations, TIERS, ({ rendering }, tier) => rendering === tier, seed),
    byTrait: scoreParts(observations, allTraits, ({ traits }, trait) => traits?.includes(trait), seed),
    insufficient: tally(known(abstentions, "label")),
    explanations: tally(known(inScope(observations, "observable"), "grade")),
    falsePositives: tally(known(observations, "pattern")),
    parseSteps: tally(known(observations, "parseStep")),
    repeatKappa: repeats > 1 ? repeatKappa(observations, repeats) : undefined,
    usage: usageOf(observations),
    comparisons: [],
  };
}
