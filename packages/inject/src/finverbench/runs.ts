import { FvbError } from "@fvb/taxonomy";
import {
  type LabelledInstance,
  type ParseStep,
  RUN_FORMAT_VERSION,
  type RunHeader,
  type VerificationRecord,
} from "@fvb/taxonomy/records";
import * as z from "zod";
import { byId } from "../chance.js";
import { idOf } from "./corpus.js";
import { originalIdSchema, pathsLike, type Release, readReleaseFile } from "./release.js";

/** A run log: its first line and the rest. */
export interface RecordedRun {
  header: RunHeader;
  records: VerificationRecord[];
}

export interface Samples {
  sample: LabelledInstance[];
  sampleRounded: LabelledInstance[];
}

const answersSchema = /* @__PURE__ */ z.lazy(() => {
  const text = z.string().nullish();
  const fields = { detected: z.boolean(), error_location: text, explanation: text, parse_method: text, error: text };
  return z.array(z.object({ instance_id: originalIdSchema, ...fields }));
});

const resultsSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({ model: z.string(), model_id: z.string(), ablation: z.string().optional(), results: answersSchema }),
);

type Answers = z.output<typeof answersSchema>;

interface Recording {
  name: string;
  system: string;
  settings: Record<string, unknown>;
  rounded: boolean;
  answers: Answers;
}

const PARSE_STEPS: Readonly<Record<string, ParseStep>> = {
  json_fenced: "fenced-json",
  json_inline: "inline-json",
  heuristic: "keywords",
};

/** The file name's start for the model that read the sample's batch files itself. */
const DIRECT = "claude";
const DIRECT_CAVEAT =
  "The files that this model read held each label beside its text, and some explanations quote the original value.";

export function readRuns(release: Release, samples: Samples): RecordedRun[] {
  const models = pathsLike(release, /^results\/[^/]+_cot_results\.json$/).map((path) => readModel(release, path));
  const recordings = [...models, ...readRoundedBatches(release, models)];
  return recordings.map((recording) => toRun({ ...recording, name: nameAmong(recording, recordings) }, samples));
}

function readModel(release: Release, path: string): Recording {
  const { model, model_id, ablation, results } = readReleaseFile(release, path, resultsSchema);
  const provider = /^results\/(claude_cli|[^_]+)/.exec(path)?.[1]?.replace("_", "-");
  const settings = {
    prompt: "FinVerBench's guided checklist",
    ...(provider === DIRECT && { caveat: DIRECT_CAVEAT, mark: "saw the labels" }),
  };
  return {
    name: model,
    system: `${provider}:${model_id}`,
    settings,
    rounded: ablation === "rounded",
    answers: results,
  };
}

/** The run of Table 11 is kept in batches that do not name their model: it is the one that was run directly. */
function readRoundedBatches(release: Release, models: readonly Recording[]): Recording[] {
  const direct = models.find(({ system }) => system.startsWith(`${DIRECT}:`));
  const paths = pathsLike(release, /^results\/claude_rounded\/eval_[^/]+\.json$/);
  const answers = paths.flatMap((path) => readReleaseFile(release, path, answersSchema));
  return direct && answers.length > 0 ? [{ ...direct, rounded: true, answers }] : [];
}

/** Some models were tried through two providers. The attempt with more failed calls is named after its provider. */
function nameAmong(recording: Recording, all: readonly Recording[]): string {
  const { name, rounded, system } = recording;
  const failures = ({ answers }: Recording): number => answers.filter(hasFailed).length;
  const second = all.some(
    (other) => other.name === name && other.rounded === rounded && failures(other) < failures(recording),
  );
  const remarks = [second && system.split(":")[0], rounded && "rounded"].filter(Boolean);
  return remarks.length > 0 ? `${name} (${remarks.join(", ")})` : name;
}

function hasFailed(answer: Answers[number]): boolean {
  return answer.parse_method === "error";
}

function toRun({ name, system, settings, rounded, answers }: Recording, samples: Samples): RecordedRun {
  const instances = new Map((rounded ? samples.sampleRounded : samples.sample).map((each) => [each.id, each]));
  const records = answers.map((answer): VerificationRecord => {
    const instance = instances.get(idOf(answer.instance_id));
    if (!instance) throw new FvbError("input", `${name} answers ${answer.instance_id}, which is not in the sample`);
    const record = { kind: "verification", id: instance.id, repeat: 0, instance } as const;
    // The release records a failed call as "not detected". It is no answer at all.
    if (hasFailed(answer)) return { ...record, status: "failed", reason: answer.error ?? "The call failed" };
    return {
      ...record,
      status: "ok",
      answer: {
        verdict: answer.detected ? "error" : "clean",
        location: answer.error_location ?? undefined,
        explanation: answer.explanation ?? undefined,
        parseStep: PARSE_STEPS[answer.parse_method ?? ""],
      },
    };
  });
  // Some runs were made on the observable instances alone, and are complete without the others.
  const observable = [...instances.values()].filter(({ label }) => label.status !== "not-enough-information");
  const header: RunHeader = {
    kind: "run",
    version: RUN_FORMAT_VERSION,
    task: "verification",
    name,
    system,
    settings: { ...settings, recordedBy: "FinVerBench's authors" },
    expected: new Set([...observable, ...records].map(({ id }) => id)).size,
  };
  return { header, records: records.sort(byId) };
}
