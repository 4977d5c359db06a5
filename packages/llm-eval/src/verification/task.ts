import { parseAs } from "@fvb/taxonomy";
import { type Instance, recordKey, type VerificationRecord } from "@fvb/taxonomy/records";
import * as z from "zod";
import { type CostEstimate, estimateCalls, type PlannedCall } from "../run/estimate.js";
import { History } from "../run/history.js";
import { revise } from "../run/revise.js";
import { type RunControls, type RunOptions, type RunSummary, withRun } from "../run/run.js";
import { type Corpus, readCorpus, surveyCorpus } from "./corpus.js";
import { type System, type SystemOptions, systemOf } from "./systems.js";

const KIND = "verification";

export interface VerificationOptions extends SystemOptions, RunControls {
  corpus: Corpus;
  /** The log to write or resume. */
  out: string;
  /** What tables call the run. */
  name?: string;
  /** Takes only the first instances. */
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
  /** `atLeast` overrides a limit that would give fewer. */
  items(atLeast?: number): AsyncGenerator<Asking>;
}

async function planRun(options: Omit<VerificationOptions, "out">): Promise<VerificationPlan> {
  const count = z.int().min(1).optional();
  const counts = parseAs(z.object({ limit: count, repeats: count }), options, "A run's setting");
  const { limit = Number.POSITIVE_INFINITY, repeats = 1 } = counts;
  const system = systemOf(options);
  const { size, digest } = await surveyCorpus(options.corpus);
  return {
    system,
    header: {
      task: KIND,
      name: options.name ?? system.name,
      system: system.id,
      settings: { ...system.settings, repeats, corpusDigest: digest },
      expected: Math.min(size, limit) * repeats,
    },
    async *items(atLeast = 0) {
      let taken = 0;
      for await (const instance of readCorpus(options.corpus)) {
        for (let repeat = 0; repeat < repeats; repeat += 1) yield { instance, repeat };
        if (++taken >= Math.max(limit, atLeast / repeats)) return;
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
    await run.each(items(reviser?.logged), system.concurrency, async ({ instance, repeat }) => {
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
    for await (const { instance, repeat } of items()) {
      const key = recordKey({ kind: KIND, id: instance.id, repeat });
      if (!history.isSettled(key, options.retryUnscored)) yield system.plan(instance, repeat);
    }
  }
  return { ...(await estimateCalls(calls(), options)), spent: history.cost };
}
