import { chooseSplits } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { readCorpus } from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import { type Instance, type LabelledInstance, withoutLabel } from "@fvb/taxonomy/records";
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
