import { FvbError } from "@fvb/taxonomy";
import { type AnswerRecord, QA_TASKS, type Question, recordKey } from "@fvb/taxonomy/records";
import { digest } from "../../model/cache.js";
import type { Model } from "../../model/types.js";
import { type CostEstimate, estimateCalls, type PlannedCall } from "../../run/estimate.js";
import { History } from "../../run/history.js";
import { inProportion, strata, withinLimit } from "../../run/limit.js";
import { type RunControls, type RunOptions, type RunSummary, withRun } from "../../run/run.js";
import { DEFAULT_CONTEXT_WINDOW, fitEvidence, roomFor, toSentEvidence } from "../fit.js";
import { requireDistinctIds } from "../questions.js";
import { type AnswerContext, gatherContext, PAPER_K, requireSomeGold } from "./context.js";
import { answerPrompt } from "./prompts.js";

export interface AnswerOptions extends RunControls {
  questions: readonly Question[];
  model: Model;
  context: AnswerContext;
  /** The run log to write or resume. */
  out: string;
  /** What tables call the run. */
  name?: string;
  /** In tokens, for the prompt and the reply together. 128,000 by default. */
  contextWindow?: number;
  /** Takes only so many questions, of each track in proportion. A later run may raise it. */
  limit?: number;
  repeats?: number;
  /** What decides the evidence, such as the index and the method. A run resumes only under the same. */
  contextSettings?: Record<string, unknown>;
}

interface AnswerJob {
  question: Question;
  repeat: number;
}

/** A job's record as far as it is known before the call, and the prompt unless its context is lacking. */
interface Prepared {
  record: AnswerRecord;
  prompt?: string;
}

function keyOf({ question, repeat }: AnswerJob): string {
  return recordKey({ kind: "answer", id: question.id, repeat });
}

function jobsOf({ questions, limit, repeats = 1 }: AnswerOptions, history: History): AnswerJob[] {
  const order = (): Question[] => inProportion(strata(questions, ({ track }) => track));
  const isLogged = (question: Question): boolean => history.holds(keyOf({ question, repeat: 0 }));
  const taken = limit === undefined ? questions : withinLimit(order(), limit, isLogged);
  return Array.from({ length: repeats }, (_, repeat) => taken.map((question) => ({ question, repeat }))).flat();
}

async function describeRun(options: AnswerOptions): Promise<RunOptions> {
  const { questions, model, context, contextWindow = DEFAULT_CONTEXT_WINDOW } = options;
  if (questions.length === 0) throw new FvbError("input", "There are no questions to answer");
  requireDistinctIds(questions, "the questions");
  await requireSomeGold(questions, context);
  const k = context.mode === "retrieved" ? (context.k ?? PAPER_K) : undefined;
  const asked = questions.map(({ id, track, question, answer, keyPoints, goldIds }) => [
    id,
    track,
    question,
    answer,
    keyPoints,
    goldIds,
  ]);
  const traits = [
    context.mode === "none" ? "no context" : context.mode,
    options.contextSettings?.method,
    model.settings.webSearch && "web search",
  ];
  return {
    ...options,
    task: QA_TASKS.answer,
    system: model.name,
    name: options.name ?? `${model.name.replace(/^[^:]*:/, "")} (${traits.filter(Boolean).join(", ")})`,
    settings: {
      ...model.settings,
      ...options.contextSettings,
      context: context.mode,
      k,
      contextWindow,
      questions: digest(asked).slice(0, 16),
    },
    expected: jobsOf(options, new History()).length,
  };
}

async function prepare({ question, repeat }: AnswerJob, options: AnswerOptions): Promise<Prepared> {
  const { model, context, contextWindow = DEFAULT_CONTEXT_WINDOW } = options;
  const { chunks, retrieval, lack } = await gatherContext(question, context);
  const room = roomFor(answerPrompt(question.question, question.track, []), contextWindow, model.maxTokens);
  const fitted = chunks && fitEvidence(chunks, room);
  const evidence = fitted?.map(toSentEvidence) ?? [];
  const known = { question, context: context.mode, evidence, retrieval };
  return {
    record: { kind: "answer", id: question.id, repeat, status: "failed", reason: lack, ...known },
    prompt: lack === undefined ? answerPrompt(question.question, question.track, fitted) : undefined,
  };
}

/** Has a model answer questions, into a run log that resumes. An answer whose evidence has changed is asked for again. */
export async function answerQuestions(options: AnswerOptions): Promise<RunSummary> {
  return withRun(await describeRun(options), async (run) => {
    const jobs = jobsOf(options, run.history);
    const isDone = (job: AnswerJob): boolean => run.history.isSettled(keyOf(job), options.retryUnscored);
    // All are withdrawn first, so that a run which stops early does not pass for a whole one.
    await run.each(jobs.filter(isDone), options.model.concurrency, async (job) => {
      const { record, prompt } = await prepare(job, options);
      if (!run.history.wasAsked(keyOf(job), { prompt })) run.write({ ...record, reason: "Its evidence has changed" });
    });
    await run.each(
      jobs.filter((job) => !isDone(job)),
      options.model.concurrency,
      async (job) => {
        const { record, prompt } = await prepare(job, options);
        if (prompt === undefined) return run.write(record);
        const outcome = await run.call(options.model, { prompt, repeat: job.repeat });
        const result = outcome.status === "ok" ? { answer: outcome.value } : { reason: outcome.reason };
        run.write({ ...record, status: outcome.status, ...result, call: outcome.call });
      },
    );
  });
}

/** What `answerQuestions` would ask, without asking. */
export async function estimateAnswers(options: AnswerOptions): Promise<CostEstimate> {
  const history = await History.read(options.out, await describeRun(options));
  async function* calls(): AsyncGenerator<PlannedCall> {
    for (const job of jobsOf(options, history)) {
      const { prompt } = await prepare(job, options);
      if (history.isSettled(keyOf(job), options.retryUnscored) && history.wasAsked(keyOf(job), { prompt })) continue;
      if (prompt !== undefined) yield { model: options.model, question: { prompt, repeat: job.repeat } };
    }
  }
  return estimateCalls(calls(), options);
}
