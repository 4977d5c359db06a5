import { readFileSync, statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readLines } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import {
  type Call,
  callSchema,
  type FoldedRun,
  foldRun,
  type KeepRecord,
  RUN_STATUSES,
  type RunHeader,
  type RunRecord,
  type RunStatus,
  recordKey,
} from "@fvb/taxonomy/records";
import * as z from "zod";
import { digest } from "../model/cache.js";
import { isJson } from "./log-file.js";

/** The kind of a record that is one step on the way to a result. */
export const STEP = "call";

/** What must be the same for a run to resume. */
type Premises = Pick<RunHeader, "task" | "system" | "settings" | "inputs">;

const HEADER_START = '{"kind":"run"';

const recordSchema: z.ZodType<RunRecord> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    kind: z.string(),
    id: z.string(),
    repeat: z.int(),
    status: z.enum(RUN_STATUSES),
    reason: z.string().optional(),
    call: callSchema.optional(),
  }),
);

/** Streams a run log from a file. See `foldRun`. */
export function readRun<Kept>(path: string, keep: KeepRecord<Kept>): Promise<FoldedRun<Kept>> {
  return foldRun(readLines(path), keep, path);
}

/** What a run has done so far: little enough to hold for any number of records. */
export class History {
  header: RunHeader | undefined;
  /** Of results; steps are not counted. */
  readonly counts: Record<RunStatus, number> = { ok: 0, failed: 0, truncated: 0, refused: 0, unparsable: 0 };
  /** In US dollars, with answers that were later replaced. */
  cost: number = 0;
  readonly #statuses = new Map<string, RunStatus>();
  /** A digest of what each record's call asked. */
  readonly #asked = new Map<string, string>();
  readonly #steps = new Map<string, Call>();

  /** The history in a log, which need not exist. Refuses a log that answers under other settings are in. */
  static async read(path: string, wanted: Premises): Promise<History> {
    const history = new History();
    if (isBlank(path)) return history;
    const { header } = await readRun(path, (record, where) => void history.add(parseAs(recordSchema, record, where)));
    const differences = differencesOf(header, wanted);
    if (header.inputs && header.inputs !== wanted.inputs) differences.push("the texts that it read have changed");
    if (differences.length === 0) history.header = header;
    else if (history.#statuses.size > 0) {
      const list = differences.join("; ");
      throw new FvbError("usage", `${path} was made with other settings (${list}). Repeat them, or use a new file`);
    }
    return history;
  }

  /** Gives the status of the record that it replaces. */
  add(record: RunRecord): RunStatus | undefined {
    const key = recordKey(record);
    const { call, status } = record;
    const earlier = this.#statuses.get(key);
    if (record.kind !== STEP) {
      if (earlier) this.counts[earlier] -= 1;
      this.counts[status] += 1;
    } else if (call) this.#steps.set(key, { ...call, system: undefined, prompt: undefined });
    this.#asked.set(key, digest(call?.system ?? "", call?.prompt));
    this.#statuses.set(key, status);
    if (!call?.cached) this.cost += call?.cost ?? 0;
    return earlier;
  }

  holds(key: string): boolean {
    return this.#statuses.has(key);
  }

  /** Whether a record need not be made again. */
  isSettled(key: string, retryUnscored: boolean = false): boolean {
    const status = this.#statuses.get(key);
    return status === "ok" || (status !== undefined && status !== "failed" && !retryUnscored);
  }

  /** Whether a record's call was asked in these words. */
  wasAsked(key: string, { system, prompt }: Pick<Call, "system" | "prompt">): boolean {
    return this.#asked.get(key) === digest(system ?? "", prompt);
  }

  /** The logged answer to a step, if the same model was asked in the same words. */
  answerTo(key: string, asked: Call): Call | undefined {
    const step = this.#steps.get(key);
    return step?.model === asked.model && this.wasAsked(key, asked) ? { ...step, ...asked } : undefined;
  }
}

/** Missing, empty, or cut short within its first header. */
function isBlank(path: string): boolean {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) return true;
  if (file.size > 2 ** 20) return false;
  const text = readFileSync(path, "utf8");
  return HEADER_START.startsWith(text.slice(0, HEADER_START.length)) && !text.includes("\n") && !isJson(text);
}

function differencesOf(logged: RunHeader, wanted: Premises): string[] {
  // The settings of another task or system are not worth listing.
  const alike = logged.task === wanted.task && logged.system === wanted.system;
  const [before, now] = [logged, wanted].map(({ task, system, settings }) =>
    JSON.parse(JSON.stringify(alike ? settings : { task, system })),
  );
  const show = (value: unknown): string => JSON.stringify(value)?.slice(0, 80) ?? "unset";
  return Object.keys({ ...before, ...now })
    .filter((name) => !isDeepStrictEqual(before[name], now[name]))
    .map((name) => `${name} was ${show(before[name])}, not ${show(now[name])}`);
}
