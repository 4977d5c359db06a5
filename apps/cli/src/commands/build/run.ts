import { buildCorpus, buildDrafts, Composition, datasetCard, type LabelledInstance } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import { compositionTable } from "../split/composition-table.js";
import type { SplitOptions } from "../split/split-options.js";
import { readLabelled, splitPaths, writeSplits } from "../split/write-splits.js";
import { fetchLatest } from "./edgar.js";
import { documentsUnder, type LeaveOut, readSources } from "./sources.js";

export interface BuildCommandOptions extends SplitOptions {
  out: string;
  suite: "paper" | "drafts";
  tiers?: string[];
  pairs?: number;
  card?: string;
  companies?: string[];
  userAgent?: string;
  form?: string[];
  types?: string[];
  magnitudes?: number[];
  errors: number;
  view: "complete" | "abridged";
  unrounded?: boolean;
  disguise?: boolean;
}

export async function runBuild(paths: readonly string[], options: BuildCommandOptions): Promise<void> {
  const { out, companies, form, suite, tiers, card } = options;
  if (paths.length === 0 && !companies) throw new FvbError("usage", "Give the paths of filings, or --companies.");
  const splits = splitPaths(options);
  if (out === "-" && (splits.length > 0 || card))
    throw new FvbError("usage", "To split or describe the corpus, give --out a file.");

  const progress = new Progress("documents");
  const leftOut = new Set<string>();
  const leaveOut: LeaveOut = (name, reason) => {
    leftOut.add(name);
    progress.note(`Left out ${name}: ${reason}`);
  };
  const fetched = companies ? await fetchLatest(companies, options, progress, leaveOut) : [];
  const documents = [...(await documentsUnder(paths)), ...fetched];

  const composition = new Composition();
  const notes = suite === "drafts" && (tiers ?? ["notes"]).some((tier) => tier !== "statements");
  const sources = readSources(documents, { form, notes }, progress, leaveOut);
  const flagged = new Set<string>();
  const onFlagged = (name: string, tier: string, finding: string): void => {
    if (!flagged.has(name)) progress.note(`Kept ${name}, though fvb verify flags its ${tier}: ${finding}`);
    flagged.add(name);
  };
  const settings = { ...options, onLeftOut: leaveOut, onFlagged };
  const instances = (suite === "drafts" ? buildDrafts : buildCorpus)(sources, settings);
  await writeOutput(out, jsonLines(counted(instances, composition)));
  await writeSplits(out, options);
  if (card) await writeOutput(card, await datasetCard(readLabelled(out)));
  const kept = flagged.size > 0 ? ` Flagged as published, and kept: ${flagged.size}.` : "";
  progress.note(
    `Wrote ${composition.total} instances to ${out}. Filings: ${composition.filings} used, ${leftOut.size} left out.${kept}`,
  );
  if (![...splits, card, out].includes("-")) process.stdout.write(compositionTable(composition));
}

async function* counted(
  instances: AsyncIterable<LabelledInstance>,
  composition: Composition,
): AsyncGenerator<LabelledInstance> {
  for await (const instance of instances) {
    composition.add(instance.label);
    yield instance;
  }
  // Thrown before the file is put in place, so that an earlier corpus is not replaced by an empty one.
  if (composition.total === 0) throw new FvbError("input", "Every source was left out, so no corpus was written.");
}
