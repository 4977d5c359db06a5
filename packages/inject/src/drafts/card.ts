import { groupBy } from "@fvb/taxonomy";
import { type InstanceLabel, type LabelledInstance, TIERS } from "@fvb/taxonomy/records";
import { MISTAKES } from "../mistakes/index.js";

interface Entry extends InstanceLabel {
  tier: string;
  length: number;
}

/** A dataset card for a drafts suite, in Markdown with Hugging Face's front matter. It names no company. */
export async function datasetCard(
  instances: Iterable<LabelledInstance> | AsyncIterable<LabelledInstance>,
): Promise<string> {
  const entries: Entry[] = [];
  for await (const { rendering, text, label } of instances)
    entries.push({ ...label, broken: [], tier: rendering, length: text.length });
  const count = (test: (entry: Entry) => unknown, among: Entry[] = entries): number => among.filter(test).length;
  const isClean = ({ status }: Entry): boolean => status === "clean";
  const tiers = TIERS.flatMap((tier) => {
    const own = entries.filter((entry) => entry.tier === tier).sort((a, b) => a.length - b.length);
    const companies = new Set(own.map(({ company }) => company)).size;
    return own.length > 0 ? [[tier, companies, own.length, count(isClean, own), own[own.length >> 1]?.length]] : [];
  });
  const mistakes = MISTAKES.map(({ name, description }) => [
    name,
    description,
    count(({ errors }) => errors[0]?.subtype === name),
  ]);
  const traits = [
    ...groupBy(
      entries.filter(isClean).flatMap((entry) => entry.traits ?? []),
      (trait) => trait,
    ),
  ];
  const flagged = [
    ...groupBy(
      entries.filter((entry) => entry.flagged),
      ({ company, filing }) => `${company}, ${filing}`,
    ),
  ];
  return `---
pretty_name: fvb drafts suite
language: [en]
task_categories: [text-classification]
tags: [finance, auditing, fvb]
---

# The fvb drafts suite

Financial reports, half of them with one planted mistake. The task is to say whether the figures agree, and to name the
wrong one. Each line has an \`id\`, its tier as \`rendering\`, the \`text\` to show, and a \`label\` to keep back.

${table(["Tier", "Companies", "Instances", "Clean", "Median characters"], tiers)}

## Labels

A program made them, from the filers' XBRL tags and the edit. Every mistake breaks a relation that the text shows.

${table(["Mistake", "What it is", "Instances"], mistakes)}

Clean instances have these hard negatives, and changed ones have them too.

${table(["Trait", "Clean instances"], traits.map(([trait, own]) => [trait, own.length]).sort())}

"Clean" means as published. fvb's verifier finds an error in ${flagged.length} of the filings, rightly or not. They are kept, with \`label.flagged\`.

${table(["Flagged filing", "Tiers"], flagged.map(([name, own]) => [name, [...new Set(own.map(({ tier }) => tier))].sort().join(", ")]).sort())}

## Use and limits

- Split by \`label.company\`, as \`fvb split\` does, and resample by it for intervals. Report balanced accuracy by tier.
- Show a system one instance at a time. Each has its own name and scale, but dividing out the scale lines up a filing's
  copies. Hand out only \`--test\` or \`--unlabelled\`, which have one instance for each company.
- Amounts are rescaled, so they describe no real company. Products, places and people are still named.
- Mistakes go only where tags vouch for a figure. Rescaling may leave an untagged figure a few units off.
- The text is the filers' own. Check the terms of your sources before you publish it.
`;
}

function table(head: readonly string[], rows: readonly (readonly unknown[])[]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
