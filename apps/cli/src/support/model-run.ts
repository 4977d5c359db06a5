import { join } from "node:path";
import { cacheRoot } from "@fvb/io";
import {
  type CostEstimate,
  createModel,
  type Model,
  type ModelOptions,
  type RunControls,
  type RunSummary,
} from "@fvb/llm-eval";
import { formatFigure } from "@fvb/taxonomy";
import type { ModelFlags, RunFlags } from "./model-options.js";
import { printable } from "./output.js";
import { Progress } from "./progress.js";

const INTERRUPTED = 130;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The model that `PROVIDER:MODEL` or `PROVIDER:MODEL@URL` names. Flags that were given override `defaults`. */
export function modelFrom(system: string, flags: ModelFlags, defaults: ModelOptions = {}): Model {
  const [, name = system, baseUrl = flags.baseUrl] = /^(?!command:)(.+?)@(https?:\/\/.+)$/.exec(system) ?? [];
  const { temperature, maxTokens, providerOptions, concurrency, retries, price } = flags;
  const given: ModelOptions = {
    ...{ baseUrl, temperature, maxTokens, providerOptions, concurrency, retries, price },
    requestsPerMinute: flags.rpm,
    timeoutSeconds: flags.timeout,
  };
  return createModel(name, {
    ...defaults,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
    cache: flags.cache === false ? undefined : (flags.cache ?? join(cacheRoot(), "answers")),
    onNotice: (message) => process.stderr.write(`${printable(message)}\n`),
  });
}

/** Several models. Where some need --base-url it is theirs alone, so that the others' keys do not go to it. */
export function modelsFrom(systems: readonly string[], flags: ModelFlags, defaults: ModelOptions = {}): Model[] {
  const needsUrl = (system: string): boolean => /^openai-compatible:(?!.*@https?:)/.test(system);
  const others = systems.some(needsUrl) ? { ...flags, baseUrl: undefined } : flags;
  return systems.map((system) => modelFrom(system, needsUrl(system) ? flags : others, defaults));
}

interface WatchFlags extends RunFlags {
  out: string;
  /** Whether results that the log holds are made again, as a verifier's are. */
  rechecks?: boolean;
}

export interface Watched {
  summary: RunSummary;
  /** The exit status. */
  status: number;
}

/** Gives a run its progress line and Ctrl-C, and says how it ended. `noun` is what it counts: "instances". */
export async function watchRun(
  noun: string,
  flags: WatchFlags,
  start: (controls: RunControls) => Promise<RunSummary>,
): Promise<Watched> {
  const progress = new Progress(noun);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  let latest: RunSummary | undefined;
  function onProgress(summary: RunSummary): void {
    if (!latest) {
      // Until the log is open there is nothing to save, and a signal may end the process as usual.
      for (const name of SIGNALS) process.once(name, interrupt);
      if (summary.done > 0) progress.note(opening(summary, noun, flags));
    }
    latest = summary;
    progress.update(summary.done - summary.counts.failed, summary.expected, detailsOf(summary).join(", "));
  }
  try {
    const { maxCost, retryUnscored } = flags;
    const summary = await start({ maxCost, retryUnscored, signal: interruption.signal, onProgress });
    for (const line of ending(summary, noun, flags)) progress.note(line);
    return { summary, status: summary.stopped === "interrupted" ? INTERRUPTED : 0 };
  } catch (error) {
    if (latest?.done) progress.note(`${flags.out} keeps ${latest.done} ${noun}. The same command resumes the run.`);
    throw error;
  } finally {
    progress.clear();
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}

function detailsOf({ counts, cached, cost }: RunSummary): string[] {
  const unscored = Object.entries(counts).filter(([status, count]) => status !== "ok" && count > 0);
  return [
    ...unscored.map(([status, count]) => `${count} ${status}`),
    ...(cached > 0 ? [`${cached} from the cache`] : []),
    ...(cost > 0 ? [dollars(cost)] : []),
  ];
}

function opening({ done, expected, counts }: RunSummary, noun: string, flags: WatchFlags): string {
  if (flags.rechecks)
    return `${flags.out} holds ${done} ${noun}. Any that the verifier now gives otherwise are replaced.`;
  const settled = flags.retryUnscored ? counts.ok : done - counts.failed;
  return settled < expected
    ? `Resuming ${flags.out}, which holds ${done} ${noun}.`
    : `${flags.out} is already finished. To start again, delete it.`;
}

function* ending(summary: RunSummary, noun: string, { out, maxCost }: WatchFlags): Generator<string> {
  const { done, expected, counts, stopped, lastReason } = summary;
  yield `${out}: ${[`${done} of ${expected} ${noun}`, ...detailsOf(summary)].join(", ")}.`;
  if (done > counts.ok) yield `${done - counts.ok} cannot be scored.${lastReason ? ` The latest: ${lastReason}` : ""}`;
  if (stopped === "spending-cap") {
    yield `Stopped unfinished: the next call could pass the cap of $${maxCost}. Raise --max-cost to go on.`;
  } else if (stopped) yield "Interrupted. The same command resumes the run.";
  else if (counts.failed > 0) yield "The same command tries the failed ones again.";
}

/** What --dry-run prints. */
export function describeEstimate({ calls, cached, inputTokens, maxOutputTokens, cost }: CostEstimate): string {
  const parts = [
    `${formatFigure(calls)} calls${cached > 0 ? ` (and ${formatFigure(cached)} cached)` : ""}`,
    `about ${formatFigure(inputTokens)} input tokens`,
    `at most ${formatFigure(maxOutputTokens)} output tokens`,
    cost ? `cost ${dollars(cost.least)} to ${dollars(cost.most)}` : "cost unknown without --price",
  ];
  return parts.join(", ");
}

function dollars(amount: number): string {
  return `$${formatFigure(amount, amount > 0 && amount < 0.1 ? 4 : 2)}`;
}
