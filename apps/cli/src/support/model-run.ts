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

/** A shell's status for a process that SIGINT ended. */
const INTERRUPTED = 130;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The settings that were given, and no others, so that they can override defaults. */
export function modelOptionsFrom(flags: ModelFlags): ModelOptions {
  const { baseUrl, temperature, maxTokens, providerOptions, concurrency, retries, price } = flags;
  const options: ModelOptions = {
    ...{ baseUrl, temperature, maxTokens, providerOptions, concurrency, retries, price },
    requestsPerMinute: flags.rpm,
    timeoutSeconds: flags.timeout,
    cache: flags.cache === false ? undefined : (flags.cache ?? join(cacheRoot(), "answers")),
    onNotice: (message) => process.stderr.write(`${printable(message)}\n`),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

export function modelFrom(system: string, flags: ModelFlags, defaults: ModelOptions = {}): Model {
  return createModel(system, { ...defaults, ...modelOptionsFrom(flags) });
}

/** Several models. Where some need --base-url it is theirs alone, so that the others' keys do not go to it. */
export function modelsFrom(systems: readonly string[], flags: ModelFlags, defaults: ModelOptions = {}): Model[] {
  const needsUrl = (system: string): boolean => /^openai-compatible:(?!.*@https?:)/.test(system);
  const others = systems.some(needsUrl) ? { ...flags, baseUrl: undefined } : flags;
  return systems.map((system) => modelFrom(system, needsUrl(system) ? flags : others, defaults));
}

type WatchFlags = RunFlags & { out: string };

/** The exit status after a run. */
export function statusOf(summary: RunSummary | undefined): number {
  return summary?.stopped === "interrupted" ? INTERRUPTED : 0;
}

/** Gives a run its progress line and Ctrl-C, and says how it ended. `noun` is what it counts: "instances". */
export async function watchRun<Summary extends RunSummary>(
  noun: string,
  flags: WatchFlags,
  start: (controls: RunControls) => Promise<Summary>,
): Promise<Summary> {
  const progress = new Progress(noun);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  let latest: RunSummary | undefined;
  function onProgress(summary: RunSummary): void {
    // Until the log is open there is nothing to save, and a signal may end the process as usual.
    if (!latest) for (const name of SIGNALS) process.on(name, interrupt);
    if (!latest && summary.done > 0) progress.note(`Resuming ${flags.out}, which holds ${summary.done} ${noun}.`);
    latest = summary;
    progress.update(summary.done - summary.counts.failed, summary.expected, detailsOf(summary).join(", "));
  }
  try {
    const summary = await start({ signal: interruption.signal, onProgress });
    for (const line of ending(summary, noun, flags)) progress.note(line);
    return summary;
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

function* ending(summary: RunSummary, noun: string, { out, maxCost }: WatchFlags): Generator<string> {
  const { done, expected, counts, stopped, lastReason, written, replaced } = summary;
  yield `${out}: ${[`${done} of ${expected} ${noun}`, ...detailsOf(summary)].join(", ")}.`;
  if (written === 0 && done >= expected && !stopped) yield `${out} was already finished. To start again, delete it.`;
  if (replaced > 0) yield `${replaced} of the earlier ${noun} no longer stood, and were replaced.`;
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
