import { parseAs } from "@fvb/taxonomy";
import { type Instance, recordKey, type VerificationRecord } from "@fvb/taxonomy/records";
import * as z from "zod";
import { type CostEstimate, estimateCalls, type PlannedCall } from "../run/estimate.js";
import { History } from "../run/history.js";
import { withinLimit } from "../run/limit.js";
import { revise } from "../run/revise.js";
import { type RunControls, type RunOptions, type RunSummary, withRun } from "../run/run.js";
import { type Corpus, drawingOrder, readCorpus, surveyCorpus } from "./corpus.js";
import { type System, type SystemOptions, systemOf } from "./systems.js";

const KIND = "verification";

export interface VerificationOptions extends SystemOptions, RunControls {
  corpus: Corpus;
  /** The log to write or resume. */
  out: string;
  /** What tables call the run. */
  name?: string;
  /** Takes only so many instances: half of them clean, and the rest spread over subtypes and companies. */
  limit?: number;
  /** How often each instance is asked. 1 by default. */
  repeats?: number;
}

interface Asking {
  instance: Instance;
  repeat: number;
}

interface VerificationPlan {
  system: System;
  header: Pick<RunOptions, "task" | "name" | "system" | "settings" | "expected">;
  items(history: History): AsyncGenerator<Asking>;
}

async function planRun(options: Omit<VerificationOptions, "out">): Promise<VerificationPlan> {
  const count = z.int().min(1).optional();
  const counts = parseAs(z.object({ limit: count, repeats: count }), options, "A run's setting");
  const { limit = Number.POSITIVE_INFINITY, repeats = 1 } = counts;
  const survey = await surveyCorpus(options.corpus);
  const system = systemOf(options, survey.rendering);
  const size = survey.members.length;
  return {
    system,
    header: {
      task: KIND,
      name: options.name ?? system.name,
      system: system.id,
      settings: { ...system.settings, repeats, corpusDigest: survey.digest },
      expected: Math.min(size, limit) * repeats,
    },
    async *items(history) {
      const isLogged = (id: string): boolean => history.holds(recordKey({ kind: KIND, id, repeat: 0 }));
      const taken = limit < size ? new Set(withinLimit(drawingOrder(survey), limit, isLogged)) : undefined;
      for await (const instance of readCorpus(options.corpus)) {
        if (taken && !taken.has(instance.id)) continue;
        for (let repeat = 0; repeat < repeats; repeat += 1) yield { instance, repeat };
      }
    },
  };
}

/** Puts each instance of a corpus to a system, and logs its answers. Run it again to resume. */
export async function runVerification(options: VerificationOptions): Promise<RunSummary> {
  const { system, header, items } = await planRun(options);
  return withRun({ ...options, ...header }, async (run) => {
    // A verifier costs nothing and may have changed, so it answers again.
    const reviser = system.plan ? undefined : await revise(run, options.out, KIND);
    await run.each(items(run.history), system.concurrency, async ({ instance, repeat }) => {
      if (!reviser && run.has(KIND, instance.id, repeat)) return;
      const result = await system.answer(instance, repeat, run);
      (reviser ?? run).write<VerificationRecord>({ kind: KIND, id: instance.id, repeat, ...result, instance });
    });
  });
}

/** What `runVerification` would still ask, and what its log has cost so far. It calls and writes nothing. */
export async function estimateVerification(
  options: Omit<VerificationOptions, "out"> & { out?: string },
): Promise<CostEstimate & { spent: number }> {
  const { system, header, items } = await planRun(options);
  const history = options.out === undefined ? new History() : await History.read(options.out, header);
  async function* calls(): AsyncGenerator<PlannedCall> {
    if (!system.plan) return;
    for await (const { instance, repeat } of items(history)) {
      const key = recordKey({ kind: KIND, id: instance.id, repeat });
      if (!history.isSettled(key, options.retryUnscored)) yield system.plan(instance, repeat);
    }
  }
  return { ...(await estimateCalls(calls(), options)), spent: history.cost };
}
