import type { LabelledInstance } from "@fvb/inject";
import { readCorpus } from "@fvb/llm-eval";
import { groupBy } from "@fvb/taxonomy";
import { balancedAccuracy, rescaledVote, SHORTCUTS } from "../shortcuts.js";

// pnpm measure shortcuts CORPUS.jsonl
// The balanced accuracy of answering without arithmetic, on a whole corpus and on each tier.

const instances: LabelledInstance[] = [];
for await (const { label, ...rest } of readCorpus(process.argv[2] ?? "")) if (label) instances.push({ ...rest, label });
for (const [name, own] of [["all", instances] as const, ...groupBy(instances, ({ rendering }) => rendering)]) {
  const scores = Object.entries({ ...SHORTCUTS, "rescaled vote": rescaledVote }).map(
    ([way, shortcut]) => `${way} ${balancedAccuracy(own, shortcut).toFixed(3)}`,
  );
  console.log(`${name} (${own.length}): ${scores.join(", ")}`);
}
