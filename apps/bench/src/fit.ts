import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { realErrorsIn } from "./fit/audits.js";
import { extractedDocuments, groupOf, realDocuments } from "./fit/documents.js";
import { type Case, casesOf } from "./fit/examples.js";
import { bitsOf, fitWeights, type Weights } from "./fit/logistic.js";
import { sampleCases } from "./fit/samples.js";
import { writeWeights } from "./fit/source.js";
import { type Scored, summaryOf } from "./fit/summary.js";

// pnpm fit AUDITED.tsv [--cache DIR] [--seed N] [--cases FILE]
// Fits the judge's weights on real documents, as published and with planted mistakes, and writes them into
// @fvb/rules. A third of the companies is never read. The figures that it prints are cross-validated on the others.

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  options: { cache: text, seed: text, cases: text },
  allowPositionals: true,
});
const [audited] = positionals;
if (!audited)
  throw new Error("Give the table of audited findings: its real errors must not be fitted as false alarms.");

const isReal = realErrorsIn([audited, "apps/bench/data/real-errors.tsv"]);

const cases: Case[] = [];
for (const documents of [realDocuments, extractedDocuments]) {
  for await (const document of documents(false, values.cache)) {
    const own = casesOf(document, (failure) => isReal(document.name, failure), Number(values.seed ?? 1));
    for (const each of own) cases.push(each);
  }
}

const FOLDS = 3;
const foldOf = ({ company }: Case): number => groupOf(company, FOLDS, 1);
const samples = await sampleCases();
const folds = Array.from({ length: FOLDS }, (_, fold) =>
  fitWeights([...samples, ...cases.filter((each) => foldOf(each) !== fold)]),
);
const scored = cases.map((each): Scored => {
  const bits = each.examples.map((example) => bitsOf(example, folds[foldOf(each)] as Weights) - example.caution);
  return { ...each, bits: bits.reduce((most, next) => Math.max(most, next), -99) };
});
console.log(summaryOf(scored));
if (values.cases) writeFileSync(values.cases, scored.map((each) => `${JSON.stringify(each)}\n`).join(""));

writeWeights(fitWeights([...samples, ...cases]));
