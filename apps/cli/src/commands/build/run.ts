import { buildCorpus, Composition, type LabelledInstance } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import { compositionTable } from "../split/composition-table.js";
import type { SplitOptions } from "../split/split-options.js";
import { splitPaths, writeSplits } from "../split/write-splits.js";
import { fetchLatest } from "./edgar.js";
import { documentsUnder, type LeaveOut, readSources } from "./sources.js";

export interface BuildCommandOptions extends SplitOptions {
  out: string;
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
  const { out, companies, form } = options;
  if (paths.length === 0 && !companies) throw new FvbError("usage", "Give the paths of filings, or --companies.");
  const splits = splitPaths(options);
  if (out === "-" && splits.length > 0) throw new FvbError("usage", "To split the corpus, give --out a file.");

  const progress = new Progress("documents");
  let leftOut = 0;
  const leaveOut: LeaveOut = (name, reason) => {
    leftOut++;
    progress.note(`Left out ${name}: ${reason}`);
  };
  const fetched = companies ? await fetchLatest(companies, options, progress, leaveOut) : [];
  const documents = [...(await documentsUnder(paths)), ...fetched];

  const composition = new Composition();
  const instances = buildCorpus(readSources(documents, form, progress, leaveOut), { ...options, onLeftOut: leaveOut });
  await writeOutput(out, jsonLines(counted(instances, composition)));
  await writeSplits(out, options);
  progress.note(
    `Wrote ${composition.total} instances to ${out}. Filings: ${composition.byStatus.clean} used, ${leftOut} left out.`,
  );
  if (!splits.includes("-") && out !== "-") process.stdout.write(compositionTable(composition));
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
