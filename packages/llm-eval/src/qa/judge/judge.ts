import { FvbError } from "@fvb/taxonomy";
import {
  type AnswerRecord,
  type Grade,
  type JudgementRecord,
  type JudgeVerdict,
  QA_TASKS,
  ROUGH_JUDGE,
  recordKey,
} from "@fvb/taxonomy/records";
import { digest } from "../../model/cache.js";
import type { Model, ModelQuestion } from "../../model/types.js";
import { type CostEstimate, estimateCalls } from "../../run/estimate.js";
import { History, STEP } from "../../run/history.js";
import { inProportion, strata, withinLimit } from "../../run/limit.js";
import { revise } from "../../run/revise.js";
import { type Run, type RunControls, type RunOptions, type RunSummary, withRun } from "../../run/run.js";
import type { AnswerSet } from "../answer/answer-set.js";
import { fuseGrades } from "./fuse.js";
import { judgePrompt } from "./prompt.js";
import { parseGrade } from "./reply.js";
import { roughGrade } from "./rough.js";
import { checkWeights, type JudgeWeights } from "./weights.js";

type Judge = Model | typeof ROUGH_JUDGE;

export interface JudgeOptions extends RunControls {
  answers: AnswerSet;
  judges: readonly Judge[];
  /** Equal on any track that is left out. */
  weights?: JudgeWeights;
  /** The run log to write or resume. */
  out: string;
  /** What tables call the run. By default the answers' name. */
  name?: string;
  /** Takes only so many answers, of each track in proportion. A later run may raise it. */
  limit?: number;
}

/** The names under which judges are logged and weighted. One model on two servers is two judges. */
export function judgeNames(judges: readonly Judge[]): string[] {
  const plain = judges.map((judge) => (judge === ROUGH_JUDGE ? judge : judge.name));
  const names = judges.map((judge, at) =>
    judge === ROUGH_JUDGE || plain.indexOf(judge.name) === at
      ? `${plain[at]}`
      : `${judge.name}@${judge.settings.endpoint}`,
  );
  const identities = judges.map((judge) =>
    judge === ROUGH_JUDGE ? judge : digest([judge.name, judge.settings.endpoint]),
  );
  const twice = names.find((_, at) => identities.indexOf(identities[at] ?? "") !== at);
  if (twice) throw new FvbError("usage", `The judge ${twice} is named twice`);
  return names;
}

function describeRun(options: JudgeOptions): RunOptions {
  const { answers, judges, weights, limit = Number.POSITIVE_INFINITY } = options;
  if (judges.length === 0) throw new FvbError("usage", "Name at least one judge");
  checkWeights(weights ?? {}, judges.length);
  const judgeSettings = judges.map((judge) => (judge === ROUGH_JUDGE ? {} : judge.settings));
  return {
    ...options,
    task: QA_TASKS.judge,
    name: options.name ?? answers.name,
    system: answers.system,
    settings: { ...answers.settings, judges: judgeNames(judges), judgeSettings, weights },
    expected: Math.min(answers.expected, limit),
  };
}

function answersOf({ answers: { records }, limit }: JudgeOptions, history: History): AnswerRecord[] {
  if (limit === undefined) return records;
  const order = inProportion(strata(records, ({ question }) => question.track));
  return withinLimit(order, limit, (record) => history.holds(recordKey({ ...record, kind: "judgement" })));
}

function requestFor(answered: AnswerRecord): ModelQuestion<Grade> {
  const parse = (text: string): Grade | undefined => parseGrade(text, answered.question.keyPoints.length);
  return { prompt: judgePrompt(answered), repeat: answered.repeat, parse };
}

async function verdictOf(run: Run, judge: Judge, name: string, answered: AnswerRecord): Promise<JudgeVerdict> {
  if (judge === ROUGH_JUDGE)
    return { judge: name, status: "ok", grade: roughGrade(answered.question, answered.answer ?? "") };
  const outcome = await run.ask(`${answered.id} ${name}`, judge, requestFor(answered));
  return outcome.status === "ok"
    ? { judge: name, status: "ok", grade: outcome.value }
    : { judge: name, status: outcome.status, reason: outcome.reason };
}

function judgementOf(answered: AnswerRecord, verdicts: JudgeVerdict[], weights: JudgeWeights = {}): JudgementRecord {
  const record = { ...answered, kind: "judgement" as const, call: undefined, verdicts };
  if (answered.status !== "ok") return { ...record, reason: `No answer to judge: ${answered.reason}` };
  const fused = fuseGrades(
    verdicts.map(({ grade }) => grade),
    weights[answered.question.track],
  );
  const silent = verdicts.find(({ status }) => status !== "ok");
  if (fused || !silent) return { ...record, fused };
  return { ...record, status: silent.status, reason: `No grade from ${silent.judge}: ${silent.reason}` };
}

/** Has each judge grade each answer and fuses the grades, into a run log that resumes. */
export async function judgeAnswers(options: JudgeOptions): Promise<RunSummary> {
  const { judges, weights, out } = options;
  const names = judgeNames(judges);
  const concurrency = Math.max(1, ...judges.map((judge) => (judge === ROUGH_JUDGE ? 1 : judge.concurrency)));
  return withRun(describeRun(options), async (run) => {
    // A judgement may stand although one of its judges failed, or its answer may have come since. So each is made
    // again from the logged calls, and written only if it differs.
    const reviser = await revise(run, out, "judgement");
    await run.each(answersOf(options, run.history), concurrency, async (answered) => {
      const panel = answered.status === "ok" ? judges : [];
      const verdicts = await Promise.all(panel.map((judge, at) => verdictOf(run, judge, `${names[at]}`, answered)));
      reviser.write(judgementOf(answered, verdicts, weights));
    });
  });
}

/** What `judgeAnswers` would ask, without asking. */
export async function estimateJudging(options: JudgeOptions): Promise<CostEstimate> {
  const history = await History.read(options.out, describeRun(options));
  const names = judgeNames(options.judges);
  const answered = answersOf(options, history).filter(({ status }) => status === "ok");
  const calls = answered.flatMap((record) =>
    options.judges.flatMap((model, at) => {
      const key = recordKey({ kind: STEP, id: `${record.id} ${names[at]}`, repeat: record.repeat });
      const question = requestFor(record);
      const isDone = history.isSettled(key, options.retryUnscored) && history.wasAsked(key, question);
      return model === ROUGH_JUDGE || isDone ? [] : [{ model, question }];
    }),
  );
  return estimateCalls(calls, options);
}
