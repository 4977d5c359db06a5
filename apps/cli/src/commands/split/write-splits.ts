import { resolve } from "node:path";
import { chooseSplits } from "@fvb/inject";
import { readCorpus } from "@fvb/llm-eval";
import { FvbError, type Instance, type LabelledInstance, withoutLabel } from "@fvb/taxonomy";
import { jsonLines } from "../../support/json-lines.js";
import { writeOutput } from "../../support/output.js";
import type { SplitOptions } from "./split-options.js";

export async function* readLabelled(path: string): AsyncGenerator<LabelledInstance> {
  for await (const { label, ...instance } of readCorpus(path)) {
    if (!label) throw new FvbError("input", `${path} has no labels. Use the corpus that it was copied from.`);
    yield { ...instance, label };
  }
}

export function splitPaths({ sample, balanced, unlabelled }: SplitOptions): string[] {
  return [sample, balanced, unlabelled].filter((path) => path !== undefined);
}

/** Writing a split over its corpus, or a corpus over its source, would lose the original. */
export function refuseOverlap(inputs: readonly string[], outputs: readonly string[]): void {
  const taken = new Set(inputs.map((path) => resolve(path)));
  for (const path of outputs) {
    if (taken.has(resolve(path))) throw new FvbError("usage", `${path} is named twice. Give each output its own file.`);
    taken.add(resolve(path));
  }
}

export async function writeSplits(corpus: string, options: SplitOptions): Promise<void> {
  async function* copy(select: (instance: LabelledInstance) => Instance | false): AsyncGenerator<Instance> {
    for await (const instance of readLabelled(corpus)) {
      const selected = select(instance);
      if (selected) yield selected;
    }
  }
  if (options.unlabelled) await writeOutput(options.unlabelled, jsonLines(copy(withoutLabel)));
  if (!options.sample && !options.balanced) return;
  const splits = await chooseSplits(readLabelled(corpus), options.seed);
  for (const name of ["sample", "balanced"] as const) {
    const members = copy((instance) => splits[name].has(instance.id) && instance);
    if (options[name]) await writeOutput(options[name], jsonLines(members));
  }
}
