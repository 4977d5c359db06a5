import { chooseSplits } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { chatExample, readCorpus } from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import { type LabelledInstance, withoutLabel } from "@fvb/taxonomy/records";
import { writeOutput } from "../../support/output.js";
import type { SplitOptions } from "./split-options.js";

export async function* readLabelled(path: string): AsyncGenerator<LabelledInstance> {
  for await (const { label, ...instance } of readCorpus(path)) {
    if (!label) throw new FvbError("input", `${path} has no labels. Use the corpus that it was copied from.`);
    yield { ...instance, label };
  }
}

export function splitPaths({ sample, balanced, test, train, unlabelled, chat }: SplitOptions): string[] {
  return [sample, balanced, test, train, unlabelled, chat].filter((path) => path !== undefined);
}

/** For each file, the split that it holds and the form of its lines. */
const FILES = {
  sample: ["sample"],
  balanced: ["balanced"],
  test: ["test"],
  train: ["train"],
  unlabelled: ["test", withoutLabel],
  chat: ["train", chatExample],
} as const;

export async function writeSplits(corpus: string, options: SplitOptions): Promise<void> {
  if (splitPaths(options).length === 0) return;
  const splits = await chooseSplits(readLabelled(corpus), options.seed, options.train || options.chat ? 0.5 : 0);
  for (const name of Object.keys(FILES) as (keyof typeof FILES)[]) {
    const [split, form] = FILES[name];
    const ids = splits[split];
    async function* members(): AsyncGenerator<object> {
      for await (const instance of readLabelled(corpus)) if (ids.has(instance.id)) yield form?.(instance) ?? instance;
    }
    if (!options[name]) continue;
    await writeOutput(options[name], jsonLines(members()));
    const why = ids === splits.test ? ", one for each company, since copies of a filing give each other away" : "";
    process.stderr.write(`Instances in ${options[name]}: ${ids.size}${why}.\n`);
  }
}
