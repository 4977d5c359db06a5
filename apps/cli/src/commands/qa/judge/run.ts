import {
  estimateJudging,
  type Judge,
  type JudgeOptions,
  type JudgeWeights,
  judgeAnswers,
  judgeNames,
  paperWeights,
  parseWeights,
  readAnswers,
  readTextFile,
} from "@fvb/llm-eval";
import { analysisText } from "@fvb/report";
import { ROUGH_JUDGE, TRACKS } from "@fvb/taxonomy/records";
import type { ModelFlags, RunFlags } from "../../../support/model-options.js";
import { describeEstimate, modelsFrom, watchRun } from "../../../support/model-run.js";
import { printable, writeOutput } from "../../../support/output.js";
import { analysePaths } from "../../score/analyse-paths.js";

export interface JudgeFlags extends ModelFlags, RunFlags {
  judge: string[];
  out: string;
  weights?: string;
  name?: string;
}

function judgesOf(flags: JudgeFlags): Judge[] {
  const models = modelsFrom(
    flags.judge.filter((name) => name !== ROUGH_JUDGE),
    flags,
  );
  return flags.judge.flatMap((name): Judge[] => (name === ROUGH_JUDGE ? [ROUGH_JUDGE] : models.splice(0, 1)));
}

async function weightsOf(given: string | undefined, judges: readonly string[]): Promise<JudgeWeights | undefined> {
  if (given === undefined || given === "equal") return undefined;
  if (given === "paper") return paperWeights(judges);
  if (/^[-\d., ]+$/.test(given))
    return Object.fromEntries(TRACKS.map((track) => [track, given.split(",").map(Number)]));
  const weights = parseWeights(await readTextFile(given), judges, given);
  const others = TRACKS.filter((track) => !weights[track]);
  if (others.length > 0)
    process.stderr.write(`${given} has no weights for ${others.join(" or ")}, where judges count equally.\n`);
  return weights;
}

export async function runJudge(path: string, flags: JudgeFlags): Promise<number> {
  const judges = judgesOf(flags);
  const weights = await weightsOf(flags.weights, judgeNames(judges));
  const options: JudgeOptions = { ...flags, answers: await readAnswers(path), judges, weights };
  if (flags.dryRun) {
    await writeOutput(undefined, `${describeEstimate(await estimateJudging(options))}\n`);
    return 0;
  }
  const { summary, status } = await watchRun("judgements", flags, (controls) =>
    judgeAnswers({ ...options, ...controls }),
  );
  if (!summary.stopped) await writeOutput(undefined, printable(analysisText(await analysePaths([flags.out], {}))));
  return status;
}
