import { Composition } from "@fvb/inject";
import { compositionTable } from "./composition-table.js";
import type { SplitOptions } from "./split-options.js";
import { readLabelled, splitPaths, writeSplits } from "./write-splits.js";

export async function runSplit(corpus: string, options: SplitOptions): Promise<void> {
  const outputs = splitPaths(options);
  if (outputs.length > 0) return writeSplits(corpus, options);
  const composition = new Composition();
  for await (const { label } of readLabelled(corpus)) composition.add(label);
  process.stdout.write(compositionTable(composition));
}
