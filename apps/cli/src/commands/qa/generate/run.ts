import { existsSync } from "node:fs";
import {
  estimateGeneration,
  type GenerateOptions,
  type Generation,
  generateQuestions,
  type Model,
  QuestionFile,
} from "@fvb/llm-eval";
import { openIndex } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { Track } from "@fvb/taxonomy/records";
import type { ModelFlags, RunFlags } from "../../../support/model-options.js";
import { describeEstimate, modelsFrom, statusOf, watchRun } from "../../../support/model-run.js";
import { printable, writeOutput } from "../../../support/output.js";

export interface GenerateFlags extends ModelFlags, RunFlags {
  system: string;
  out: string;
  checker?: string[];
  count: number;
  track?: Track[];
  peers?: string[][];
  maxAttempts?: number;
  contextWindow?: number;
  seed: number;
}

/** A model that both writes and checks is one model, with one limit on its calls. */
function panelOf(flags: GenerateFlags): Pick<GenerateOptions, "writer" | "checkers"> {
  const checking = [...new Set(flags.checker ?? [flags.system])];
  if (checking.length < 2)
    process.stderr.write("Only one model checks the questions. For two, give --checker twice.\n");
  const names = [...new Set([flags.system, ...checking])];
  const models = modelsFrom(names, flags);
  return { writer: models[0] as Model, checkers: checking.map((name) => models[names.indexOf(name)] as Model) };
}

function outcomeText({ track, made, rejected, shortfall }: Generation["tracks"][number], count: number): string {
  const reasons = Object.entries(rejected).sort(([, a], [, b]) => b - a);
  const lines = reasons.map(([reason, times]) => `  ${times} rejected: ${reason}\n`);
  return `${track}: ${made} of ${count} questions${shortfall ? `, because ${shortfall}` : ""}.\n${lines.join("")}`;
}

export async function runGenerate(location: string, flags: GenerateFlags): Promise<number> {
  const log = flags.out && `${flags.out}.log`;
  if (flags.out === "-") throw new FvbError("usage", "--out must name a file, so that the run can resume");
  const file = new QuestionFile(flags.out);
  if ((await file.read()).length > 0 && !existsSync(log)) {
    throw new FvbError("usage", `${flags.out} holds questions, and there is no ${log} to resume. Name another file`);
  }
  const count = Math.min(flags.count, flags.limit ?? flags.count);
  const peers = flags.peers?.some((group) => group.join().toLowerCase() === "all") ? "all" : flags.peers;
  const panel = panelOf(flags);
  const corpus = await openIndex(location);
  try {
    const options: GenerateOptions = { ...flags, ...panel, corpus, out: log, count, tracks: flags.track, peers };
    if (flags.dryRun) {
      await writeOutput(
        undefined,
        `If no attempt is rejected: ${describeEstimate(await estimateGeneration(options))}\n`,
      );
      return 0;
    }
    const generation = await watchRun("questions", { ...flags, out: log }, (controls) =>
      generateQuestions({ ...options, ...controls }),
    );
    const saved = await file.save(generation.questions);
    await writeOutput(undefined, printable(generation.tracks.map((outcome) => outcomeText(outcome, count)).join("")));
    process.stderr.write(`Questions in ${flags.out}: ${saved.length}.\n`);
    return statusOf(generation);
  } finally {
    await corpus.close();
  }
}
