import { estimateJudging, type JudgeOptions, judgeAnswers, judgeNames, readAnswers, readWeights } from "@fvb/llm-eval";
import { analysisText } from "@fvb/report";
import { ROUGH_JUDGE, TRACKS } from "@fvb/taxonomy/records";
import type { ModelFlags, RunFlags } from "../../../support/model-options.js";
import { describeEstimate, modelsFrom, statusOf, watchRun } from "../../../support/model-run.js";
import { printable, writeOutput } from "../../../support/output.js";
import { analysePaths } from "../../score/analyse-paths.js";

export interface JudgeFlags extends ModelFlags, RunFlags {
  judge: string[];
  out: string;
  weights?: string;
  name?: string;
}

type Judges = JudgeOptions["judges"];

function judgesOf(flags: JudgeFlags): Judges {
  const models = modelsFrom(
    flags.judge.filter((name) => name !== ROUGH_JUDGE),
    flags,
  );
  return flags.judge.flatMap((name): Judges => (name === ROUGH_JUDGE ? [ROUGH_JUDGE] : models.splice(0, 1)));
}

export async function runJudge(path: string, flags: JudgeFlags): Promise<number> {
  const judges = judgesOf(flags);
  const weights = await readWeights(flags.weights ?? "equal", judgeNames(judges));
  const equal = TRACKS.filter((track) => weights && !weights[track]).join(" or ");
  if (equal) process.stderr.write(`${flags.weights} has no weights for ${equal}, where judges count equally.\n`);
  const options: JudgeOptions = { ...flags, answers: await readAnswers(path), judges, weights };
  if (flags.dryRun) {
    await writeOutput(undefined, `${describeEstimate(await estimateJudging(options))}\n`);
    return 0;
  }
  const summary = await watchRun("judgements", flags, (controls) => judgeAnswers({ ...options, ...controls }));
  if (!summary.stopped) await writeOutput(undefined, printable(analysisText(await analysePaths([flags.out], {}))));
  return statusOf(summary);
}
