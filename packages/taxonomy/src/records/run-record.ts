import * as z from "zod";

/** The version of a run log's lines. */
export const RUN_FORMAT_VERSION = 1;

/** Only `ok` is scored. The others are counted beside every rate, and never stand for an answer. */
export const RUN_STATUSES = ["ok", "failed", "truncated", "refused", "unparsable"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

/** A log's first line. It is written again when a resumed run is to cover more, and the last one counts. */
export interface RunHeader {
  kind: "run";
  version: typeof RUN_FORMAT_VERSION;
  /** `verification`, or another task's name. */
  task: string;
  /** What tables call the run. */
  name: string;
  /** `rules`, `paper-rules` or `PROVIDER:MODEL`. */
  system: string;
  /** Everything that decides the answers. A run resumes only under the same settings. */
  settings: Record<string, unknown>;
  /** A digest of the texts that the run reads, where no setting covers them. */
  inputs?: string;
  /** The records that the finished run holds: items times repeats. */
  expected: number;
  startedAt?: string;
}

export interface Usage {
  inputTokens?: number;
  /** With any reasoning tokens. */
  outputTokens?: number;
  reasoningTokens?: number;
}

/** One question to a model and its reply. An imported call holds only what its authors recorded. */
export interface Call {
  /** As the user named it: `PROVIDER:MODEL`. */
  model: string;
  /** The model id that the provider reports. */
  reportedModel?: string;
  /** The server's mark of its software or configuration. */
  fingerprint?: string;
  system?: string;
  prompt?: string;
  /** The raw answer. Absent if the call failed. */
  text?: string;
  /** Thinking that the provider returns apart from the answer. */
  reasoning?: string;
  /** `stop`, `length`, `content-filter`, `tool-calls` or `other`. */
  finishReason?: string;
  /** The finish reason in the provider's own word. */
  rawFinishReason?: string;
  /** The settings in the request that was answered, by the provider's names, after any that it refused were dropped. */
  sent?: Record<string, unknown>;
  /** The pages that the provider's web search cited. */
  sources?: { url: string; title?: string }[];
  usage?: Usage;
  /** In US dollars, where prices are known. A cached call keeps what it cost at first. */
  cost?: number;
  /** Of the last attempt. */
  latencyMs?: number;
  attempts?: number;
  cached?: boolean;
}

/** What every line but the header has. A later record of the same kind, id and repeat replaces an earlier one. */
export interface RunRecord {
  /** The task's name for its results, or `call` for one step on the way to a result. */
  kind: string;
  id: string;
  /** From 0. */
  repeat: number;
  status: RunStatus;
  /** Why the status is not `ok`. */
  reason?: string;
  call?: Call;
}

export const runHeaderSchema: z.ZodType<RunHeader> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    kind: z.literal("run"),
    version: z.literal(RUN_FORMAT_VERSION, "This version of the format needs a newer fvb"),
    task: z.string(),
    name: z.string(),
    system: z.string(),
    settings: z.record(z.string(), z.unknown()),
    inputs: z.string().optional(),
    expected: z.int().min(0),
    startedAt: z.string().optional(),
  }),
);

export const callSchema: z.ZodType<Call> = /* @__PURE__ */ z.lazy(() => {
  const text = z.string().optional();
  const amount = z.number().min(0).optional();
  return z.object({
    model: z.string(),
    reportedModel: text,
    fingerprint: text,
    system: text,
    prompt: text,
    text,
    reasoning: text,
    finishReason: text,
    rawFinishReason: text,
    sent: z.record(z.string(), z.unknown()).optional(),
    sources: z.array(z.object({ url: z.string(), title: text })).optional(),
    usage: z.object({ inputTokens: amount, outputTokens: amount, reasoningTokens: amount }).optional(),
    cost: amount,
    latencyMs: amount,
    attempts: amount,
    cached: z.boolean().optional(),
  });
});

/** The schema of one task's records: the common fields and the task's own. */
export function runRecordSchema<Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodType<RunRecord & { kind: Kind } & z.output<z.ZodObject<Fields>>> {
  const schema: z.ZodType = z.object({
    kind: z.literal(kind),
    id: z.string(),
    repeat: z.int().min(0),
    status: z.enum(RUN_STATUSES),
    reason: z.string().optional(),
    call: callSchema.optional(),
    ...fields,
  });
  // TypeScript cannot work out the output of a shape that is spread from a type parameter.
  return schema as z.ZodType<RunRecord & { kind: Kind } & z.output<z.ZodObject<Fields>>>;
}
