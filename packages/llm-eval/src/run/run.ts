import { setMaxListeners } from "node:events";
import { mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileError, type Lock, lock } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { RUN_FORMAT_VERSION, type RunHeader, type RunRecord, type RunStatus, recordKey } from "@fvb/taxonomy/records";
import { Budget, SpendingCapError } from "../model/cost.js";
import { outcomeOfCall } from "../model/outcome.js";
import type { CallOutcome, Control, Model, ModelQuestion } from "../model/types.js";
import { History, STEP } from "./history.js";
import { LogFile } from "./log-file.js";

/** How a run goes about its work. None of it changes an answer, so it may differ when the run resumes. */
export interface RunControls {
  /** The most that the run may spend, in US dollars, its earlier sittings included. */
  maxCost?: number;
  /** Asks again for truncated, refused and unparsable answers too. Failed calls always are. */
  retryUnscored?: boolean;
  /** Interrupts the run. */
  signal?: AbortSignal;
  /** Called at the start and after each result. */
  onProgress?: (summary: RunSummary) => void;
}

export interface RunOptions
  extends RunControls,
    Pick<RunHeader, "task" | "name" | "system" | "settings" | "inputs" | "expected"> {
  /** The log to write or resume. */
  out: string;
}

export interface RunSummary {
  expected: number;
  /** The results in the log, whatever their status. */
  done: number;
  counts: Record<RunStatus, number>;
  /** In US dollars, where prices are known. */
  cost: number;
  /** The answers in this sitting that came from the cache. */
  cached: number;
  /** The results that this sitting logged, and those of them that took the place of a scored one. */
  written: number;
  replaced: number;
  /** Why the latest unscored result of this sitting is unscored. */
  lastReason?: string;
  /** Why the run ended early, if it did. */
  stopped?: "interrupted" | "spending-cap";
}

/** A task's hold on its run. Once the run is stopping, its calls throw: let that pass up to `withRun`. */
export interface Run {
  /** What the log holds so far. */
  readonly history: History;
  /** Whether the log holds this result already, and it need not be made again. */
  has(kind: string, id: string, repeat?: number): boolean;
  /** Appends a result. */
  write<Result extends RunRecord>(record: Result): void;
  /** One step towards a result. It is logged under `id`, and answered from the log when the run resumes. */
  ask<Value = string>(id: string, model: Model, question: ModelQuestion<Value>): Promise<CallOutcome<Value>>;
  /** A call that is not logged, for a result that will hold the call itself. */
  call<Value = string>(model: Model, question: ModelQuestion<Value>): Promise<CallOutcome<Value>>;
  /** Works through items as they come, several at a time. If one throws, those under way finish first. */
  each<Item>(
    items: Iterable<Item> | AsyncIterable<Item>,
    concurrency: number,
    work: (item: Item) => void | Promise<void>,
  ): Promise<void>;
  summary(): RunSummary;
}

/**
 * Opens or resumes a run log, for this process alone, and does a task's work on it. An interruption or the spending
 * cap ends the work with a summary that says so. Anything else that stops it is thrown, with the log intact.
 */
export async function withRun(options: RunOptions, work: (run: Run) => Promise<void>): Promise<RunSummary> {
  const held = await lock(resolveLog(options.out));
  try {
    const history = await History.read(options.out, options);
    const run = new OpenRun(options, history, held);
    try {
      await work(run);
      return run.summary();
    } catch (error) {
      if (options.signal?.aborted) return { ...run.summary(), stopped: "interrupted" };
      if (error instanceof SpendingCapError) return { ...run.summary(), stopped: "spending-cap" };
      throw error;
    } finally {
      await run.close();
    }
  } finally {
    await held.release();
  }
}

/** The log's one true path, so that two names for it share a lock. */
function resolveLog(path: string): string {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (path === "-" || (existing && !existing.isFile())) {
    throw new FvbError("usage", `A run's log must be a plain file, so that it can resume, and ${path} is not one`);
  }
  if (existing) return realpathSync(path);
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError(error, "write", path);
  }
  return join(realpathSync(dirname(path)), basename(path));
}

class OpenRun implements Run {
  readonly #options: RunOptions;
  readonly history: History;
  readonly #log: LogFile;
  readonly #expected: number;
  readonly #control: Control;
  readonly #stopping = new AbortController();
  readonly #abandoning = new AbortController();
  readonly #steps = new Set<Promise<unknown>>();
  #cached: number = 0;
  #written: number = 0;
  #replaced: number = 0;
  #lastReason: string | undefined;

  constructor(options: RunOptions, history: History, held: Lock) {
    const { task, name, system, settings, inputs, maxCost, retryUnscored, signal } = options;
    this.#options = options;
    this.history = history;
    this.#expected = Math.max(options.expected, history.header?.expected ?? 0);
    this.#log = new LogFile(options.out, held);
    if (history.header?.expected !== this.#expected || history.header.name !== name) {
      const startedAt = history.header?.startedAt ?? new Date().toISOString();
      const header = { task, name, system, settings, inputs, expected: this.#expected, startedAt };
      this.#log.append({ kind: "run", version: RUN_FORMAT_VERSION, ...header });
    }
    const budget = maxCost === undefined ? undefined : new Budget(maxCost, history.cost);
    this.#control = { signal: this.#abandoning.signal, stopping: this.#stopping.signal, budget, retryUnscored };
    setMaxListeners(0, this.#abandoning.signal, this.#stopping.signal);
    if (signal?.aborted) this.#interrupt();
    signal?.addEventListener("abort", this.#interrupt);
    options.onProgress?.(this.summary());
  }

  readonly #interrupt = (): void => {
    this.#stopping.abort();
    this.#abandoning.abort();
  };

  has(kind: string, id: string, repeat: number = 0): boolean {
    return this.history.isSettled(recordKey({ kind, id, repeat }), this.#options.retryUnscored);
  }

  write(record: RunRecord): void {
    this.#log.append(record);
    const earlier = this.history.add(record);
    this.#lastReason = record.reason ?? this.#lastReason;
    if (record.kind === STEP) return;
    this.#written += 1;
    if (earlier === "ok") this.#replaced += 1;
    this.#options.onProgress?.(this.summary());
  }

  async call<Value>(model: Model, question: ModelQuestion<Value>): Promise<CallOutcome<Value>> {
    this.#stopping.signal.throwIfAborted();
    try {
      const outcome = await model.ask(question, this.#control);
      if (outcome.call.cached) this.#cached += 1;
      return outcome;
    } catch (error) {
      throw this.#stop(error);
    }
  }

  async ask<Value>(id: string, model: Model, question: ModelQuestion<Value>): Promise<CallOutcome<Value>> {
    const { system, prompt, parse, repeat = 0 } = question;
    const place = { kind: STEP, id, repeat };
    const logged = this.has(STEP, id, repeat)
      ? this.history.answerTo(recordKey(place), { model: model.name, system, prompt })
      : undefined;
    if (logged?.text !== undefined) return outcomeOfCall(logged, parse);
    const step = this.call(model, question).then((outcome) => {
      const reason = outcome.status === "ok" ? undefined : outcome.reason;
      this.write({ ...place, status: outcome.status, reason, call: outcome.call });
      return outcome;
    });
    this.#steps.add(step);
    return step.finally(() => this.#steps.delete(step));
  }

  async each<Item>(
    items: Iterable<Item> | AsyncIterable<Item>,
    concurrency: number,
    work: (item: Item) => void | Promise<void>,
  ): Promise<void> {
    const { signal } = this.#stopping;
    const queue = (async function* (): AsyncGenerator<Item> {
      yield* items;
    })();
    const worker = async (): Promise<void> => {
      for await (const item of queue) {
        signal.throwIfAborted();
        await work(item);
      }
    };
    await Promise.all(Array.from({ length: concurrency }, () => worker().catch((error) => this.#stop(error))));
    signal.throwIfAborted();
  }

  summary(): RunSummary {
    const { counts, cost } = this.history;
    const done = Object.values(counts).reduce((total, count) => total + count);
    const sitting = {
      cached: this.#cached,
      written: this.#written,
      replaced: this.#replaced,
      lastReason: this.#lastReason,
    };
    return { expected: this.#expected, done, counts: { ...counts }, cost, ...sitting };
  }

  /** Steps still in flight are paid for, so they are logged first. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await Promise.allSettled(this.#steps);
    this.#options.signal?.removeEventListener("abort", this.#interrupt);
    this.#log.close();
  }

  /** Returns the first cause of stopping, which is the one to report. */
  #stop(error: unknown): unknown {
    this.#stopping.abort(error);
    return this.#stopping.signal.reason;
  }
}
