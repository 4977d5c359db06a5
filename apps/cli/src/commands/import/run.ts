import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { importFinVerBench, type Release } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { assess, runVerification } from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import { writeOutput } from "../../support/output.js";
import { refuseToReplace } from "../../support/overwrite.js";

export async function runImport(folder: string, out: string): Promise<void> {
  const { corpus, sample, sampleRounded, runs } = importFinVerBench(releaseIn(folder));
  const corpora = Object.entries({
    "corpus.jsonl": corpus,
    "sample.jsonl": sample,
    "sample-rounded.jsonl": sampleRounded,
  });
  const logOf = (name: string): string => join(out, "runs", `${fileNameOf(name)}.jsonl`);
  const baseline = logOf("Rule-based");
  for (const [name] of corpora) refuseToReplace(join(out, name), "corpus");
  for (const log of [baseline, ...runs.map(({ header }) => logOf(header.name))]) refuseToReplace(log, "free run");
  for (const [name, instances] of corpora) await writeOutput(join(out, name), jsonLines(instances));
  for (const { header, records } of runs) {
    const assessed = records.map((each) => ({ ...each, answer: each.answer && assess(each.instance, each.answer) }));
    await writeOutput(logOf(header.name), jsonLines([header, ...assessed]));
  }
  // The release records its baseline at another threshold than Table 6's, so that row is computed.
  rmSync(baseline, { force: true });
  await runVerification({ corpus: sample, system: "paper-rules", name: "Rule-based", out: baseline });
  process.stderr.write(
    `Wrote ${corpus.length} instances, two samples of ${sample.length} and ${runs.length + 1} runs to ${out}.\n`,
  );
}

function releaseIn(folder: string): Release {
  const paths = ["data", "results"].flatMap((part) => {
    if (!existsSync(join(folder, part))) {
      throw new FvbError("input", `${folder} has no ${part} folder. Give the root of the authors' repository.`);
    }
    const names = readdirSync(join(folder, part), { recursive: true, encoding: "utf8" });
    return names.map((name) => `${part}/${name.replaceAll("\\", "/")}`);
  });
  return { paths, read: (path) => readFileSync(join(folder, path), "utf8") };
}

function fileNameOf(runName: string): string {
  return (runName.toLowerCase().match(/[a-z0-9]+(?:\.\d+)*/g) ?? ["run"]).join("-");
}
