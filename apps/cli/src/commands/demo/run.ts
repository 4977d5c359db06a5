import { rm } from "node:fs/promises";
import { join } from "node:path";
import { buildInstances } from "@fvb/inject";
import { jsonLines } from "@fvb/io";
import { runVerification } from "@fvb/llm-eval";
import { analysisPage, analysisText } from "@fvb/report";
import { writeOutput } from "../../support/output.js";
import { refuseToReplace } from "../../support/overwrite.js";
import { analysePaths } from "../score/analyse-paths.js";
import { MANUFACTURER } from "./companies/manufacturer.js";
import { RETAILER } from "./companies/retailer.js";
import { SOFTWARE } from "./companies/software.js";

export async function runDemo(out: string): Promise<void> {
  // The prefix keeps the demo from replacing a corpus or a run of the user's own.
  const pathOf = (name: string): string => join(out, `demo-${name}`);
  const [corpus, report] = [pathOf("corpus.jsonl"), pathOf("report.html")];
  refuseToReplace(corpus, "corpus");
  refuseToReplace(report, "page");
  const instances = [MANUFACTURER, RETAILER, SOFTWARE].flatMap((company) => buildInstances(company));
  await writeOutput(corpus, jsonLines(instances));
  process.stderr.write(`Built ${instances.length} instances from three invented companies: ${corpus}\n`);

  const runs: string[] = [];
  for (const system of ["rules", "paper-rules"] as const) {
    const run = pathOf(`${system}.jsonl`);
    refuseToReplace(run, "free run");
    await rm(run, { force: true });
    await runVerification({ corpus, system, out: run });
    process.stderr.write(`Evaluated ${system}: ${run}\n`);
    runs.push(run);
  }

  const analysis = await analysePaths(runs, { listed: instances.length * runs.length });
  await writeOutput(report, await analysisPage(analysis));
  await writeOutput(undefined, analysisText(analysis));
  process.stderr.write(
    `\nOpen ${report} for the charts and every instance. To try a model:\n` +
      `  fvb eval ${corpus} --system PROVIDER:MODEL --out ${join(out, "model.jsonl")}\n`,
  );
}
