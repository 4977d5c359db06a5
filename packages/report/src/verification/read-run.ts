import { FvbError, parseAs } from "@fvb/taxonomy";
import {
  type CompanyProfile,
  type Difficulty,
  type ExplanationGrade,
  type FalsePositivePattern,
  foldRun,
  type LabelledInstance,
  type LabelStatus,
  type ParseStep,
  type RunHeader,
  type RunStatus,
  type VerificationAnswer,
  type VerificationRecord,
  verificationRecordSchema,
} from "@fvb/taxonomy/records";
import type { RunLog } from "../runs/task.js";

export type LabelledRecord = VerificationRecord & { instance: LabelledInstance };

/** What scoring needs of one record. It holds no text, so that a long run fits in memory. */
export interface Observation {
  id: string;
  repeat: number;
  status: RunStatus;
  rendering: string;
  label: LabelStatus;
  company: string;
  filing: string;
  profile?: CompanyProfile;
  /** Its hard negatives, and `flagged` if the verifier flags the filing as published. */
  traits?: string[];
  /** These four are of the first injected error. */
  category?: string;
  subtype?: string;
  difficulty?: Difficulty;
  magnitude?: number;
  /** Absent if the answer is unscored. */
  verdict?: VerificationAnswer["verdict"];
  /** How many cells the answer names. Absent if its location was not mapped to cells. */
  suspects?: number;
  locatedRank?: number;
  /** Whether the first suspect has a changed cell's label, in any statement and column. */
  namesLine: boolean;
  discrepancy?: number;
  grade?: ExplanationGrade;
  pattern?: FalsePositivePattern;
  parseStep?: ParseStep;
  inputTokens?: number;
  outputTokens?: number;
  cost?: number;
  latencyMs?: number;
  /** For the few that the page lists. */
  record?: LabelledRecord;
}

export interface ObservedRun {
  source: string;
  header: RunHeader;
  observations: Observation[];
}

function observe({ id, repeat, status, instance, answer, call }: LabelledRecord): Observation {
  const [error] = instance.label.errors;
  return {
    id,
    repeat,
    status,
    rendering: instance.rendering,
    label: instance.label.status,
    company: instance.label.company,
    filing: instance.label.filing,
    profile: instance.label.profile,
    traits: instance.label.traits?.concat(instance.label.flagged ? "flagged" : []),
    category: error?.category,
    subtype: error?.subtype,
    difficulty: error?.difficulty,
    magnitude: error?.magnitude,
    verdict: answer?.verdict,
    suspects: answer?.located?.length,
    locatedRank: answer?.locatedRank,
    namesLine:
      answer?.locatedRank === 1 ||
      instance.label.errors.some(({ cells }) => cells.some(({ label }) => label === answer?.located?.[0]?.label)),
    discrepancy: answer?.discrepancy,
    grade: answer?.grade,
    pattern: answer?.pattern,
    parseStep: answer?.parseStep,
    inputTokens: call?.usage?.inputTokens,
    outputTokens: call?.usage?.outputTokens,
    cost: call?.cost,
    latencyMs: call?.latencyMs,
    record: undefined,
  };
}

/** Reads a log, keeping its first `listed` records whole. */
export async function observeRun({ source, lines }: RunLog, listed: number): Promise<ObservedRun> {
  const whole = new Set<string>();
  function keep(value: { kind: string }, where: string): Observation | undefined {
    if (value.kind !== "verification") return undefined;
    const record = parseAs(verificationRecordSchema, value, where);
    if (!record.instance.label) {
      throw new FvbError("input", `${where} has no label to score against. Run the system on the labelled corpus`);
    }
    const observation = observe(record as LabelledRecord);
    // A later record replaces an earlier one, and so takes its place in the list too.
    const key = `${record.repeat} ${record.id}`;
    if (whole.size < listed) whole.add(key);
    if (whole.has(key)) observation.record = record as LabelledRecord;
    return observation;
  }
  const { header, records } = await foldRun(lines, keep, source);
  return { source, header, observations: records };
}

export function isInjected({ label }: Observation): boolean {
  return label !== "clean";
}

export function isScored({ verdict }: Observation): boolean {
  return verdict !== undefined;
}

/** An answer of "not enough information" does not flag. */
export function isFlagged({ verdict }: Observation): boolean {
  return verdict === "error";
}

export type InstanceScope = "all" | "observable";

export function inScope(observations: Observation[], scope: InstanceScope): Observation[] {
  return scope === "all" ? observations : observations.filter(({ label }) => label !== "not-enough-information");
}
