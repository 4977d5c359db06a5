import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { importFinVerBench, type Release } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { assess, runVerification } from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";
import { writeOutput } from "../../support/output.js";

export async function runImport(folder: string, out: string): Promise<void> {
  const { corpus, sample, sampleRounded, runs } = importFinVerBench(releaseIn(folder));
  await writeOutput(join(out, "corpus.jsonl"), jsonLines(corpus));
  await writeOutput(join(out, "sample.jsonl"), jsonLines(sample));
  await writeOutput(join(out, "sample-rounded.jsonl"), jsonLines(sampleRounded));
  for (const { header, records } of runs) {
    const assessed = records.map((each) => ({ ...each, answer: each.answer && assess(each.instance, each.answer) }));
    await writeOutput(join(out, "runs", `${fileNameOf(header.name)}.jsonl`), jsonLines([header, ...assessed]));
  }
  // The release records its baseline at another threshold than Table 6's, so that row is computed.
  const baseline = join(out, "runs", "rule-based.jsonl");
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
