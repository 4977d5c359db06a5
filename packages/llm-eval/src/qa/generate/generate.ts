import { FvbError, parseAs } from "@fvb/taxonomy";
import { QA_TASKS, type Question, questionSchema, TRACKS, type Track } from "@fvb/taxonomy/records";
import * as z from "zod";
import { digest } from "../../model/cache.js";
import { type CostEstimate, estimateCalls, type PlannedCall } from "../../run/estimate.js";
import { readRun } from "../../run/history.js";
import { type Run, type RunControls, type RunOptions, type RunSummary, withRun } from "../../run/run.js";
import type { ChunkLookup, Evidence } from "../evidence.js";
import { type Fitted, fitEvidence, roomFor } from "../fit.js";
import { type Brief, briefFor, listEntries, type Peers, type QuestionTopic, topicsOf, WHY_NO_TOPICS } from "./plan.js";
import {
  checkPrompt,
  detailAnswerPrompt,
  detailQuestionPrompt,
  keyPointsPrompt,
  pairPrompt,
  summaryPrompt,
} from "./prompts.js";
import { type Panel, Rejection, Workshop } from "./workshop.js";

export interface GenerateOptions extends RunControls, Panel {
  /** An index of `@fvb/retrieval` is one. */
  corpus: { chunks(): AsyncIterable<Evidence> | Iterable<Evidence>; get: ChunkLookup };
  /** The run log to write or resume. */
  out: string;
  /** The questions wanted on each track. A later run may raise it. */
  count: number;
  tracks?: readonly Track[];
  /** The budget on each track. Five times `count` by default. */
  maxAttempts?: number;
  /** By default, companies that share a SIC code. */
  peers?: Peers;
  seed?: number;
  /** In tokens. 32,000 by default: each chunk is sent several times. */
  contextWindow?: number;
}

interface TrackOutcome {
  track: Track;
  made: number;
  /** The attempts that came to nothing, by reason. */
  rejected: Record<string, number>;
  /** Why there are fewer than were wanted. */
  shortfall?: string;
}

export interface Generation extends RunSummary {
  /** All that the log holds, from earlier sittings too. */
  questions: Question[];
  tracks: TrackOutcome[];
}

/** Bounds the cost where the checks reject nearly everything. */
const ATTEMPTS_PER_QUESTION = 5;
/** Smaller than for answering, since one question takes several calls over the same text. */
const DEFAULT_WINDOW = 32_000;
/** For the draft and any warning of a cut, which the checking prompt holds beside the chunks. */
const DRAFT_TOKENS = 400;
const EMPTY_DRAFT = { question: "", answer: "" };

interface GenerationPlan {
  topics: Map<Track, QuestionTopic[]>;
  run: RunOptions;
}

async function planOf(options: GenerateOptions): Promise<GenerationPlan> {
  const { writer, checkers, peers, tracks = TRACKS, seed = 0, contextWindow = DEFAULT_WINDOW } = options;
  if (checkers.length === 0) throw new FvbError("usage", "Name at least one model to check the questions");
  const entries = await listEntries(options.corpus.chunks());
  const topics = new Map(tracks.map((track) => [track, topicsOf(track, entries, seed, peers)]));
  const possible = [...topics.values()].filter(({ length }) => length > 0);
  if (possible.length === 0) {
    throw new FvbError(
      "input",
      tracks.map((track) => `No ${track} question can be written: ${WHY_NO_TOPICS[track]}`).join(". "),
    );
  }
  const settings = {
    ...{ ...writer.settings, peers, seed, contextWindow },
    checkers: checkers.map(({ name, settings }) => ({ name, ...settings })),
    corpus: digest(entries.map(({ id, length }) => [id, length])).slice(0, 16),
  };
  const inputs = digest(entries.map((entry) => entry.digest)).slice(0, 16);
  const header = { task: QA_TASKS.generate, name: writer.name, system: writer.name, settings, inputs };
  return { topics, run: { ...options, ...header, expected: possible.length * options.count } };
}

/** The brief with its chunks, of which the writer and the checkers read the same part. */
async function withSources(brief: Brief, options: GenerateOptions): Promise<[Brief, Fitted[]]> {
  const { chunkIds, offset } = brief;
  const chunks = (await options.corpus.get(chunkIds)).map((chunk, at) => {
    if (!chunk) throw new FvbError("input", `The chunk ${chunkIds[at]} has gone from the corpus`);
    return { ...chunk, passage: chunk.text.slice(chunk.text.lastIndexOf("\n", offset * chunk.text.length) + 1) };
  });
  const room = roomFor(
    checkPrompt(EMPTY_DRAFT, [], false),
    options.contextWindow ?? DEFAULT_WINDOW,
    options.writer.maxTokens,
  );
  const sources = fitEvidence(chunks, room - DRAFT_TOKENS);
  const isCut = sources.some(({ evidence, text }) => text.length < evidence.text.length);
  return [isCut ? { ...brief, partial: true } : brief, sources];
}

async function readQuestions(log: string): Promise<Question[]> {
  const schema = z.object({ question: questionSchema });
  const { records } = await readRun(log, (record, where) =>
    record.kind === "question" ? parseAs(schema, record, where).question : undefined,
  );
  return records.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

interface Sitting {
  run: Run;
  workshop: Workshop;
  options: GenerateOptions;
}

/** No more attempts are under way than questions are lacking, so nothing is paid for beyond the count. */
async function fillTrack(
  outcome: TrackOutcome,
  topics: readonly QuestionTopic[],
  { run, workshop, options }: Sitting,
): Promise<void> {
  const { count, seed = 0, maxAttempts = count * ATTEMPTS_PER_QUESTION } = options;
  const { track, rejected } = outcome;
  async function attempt(number: number): Promise<void> {
    const id = `${track}-${number + 1}`;
    if (run.has("question", id)) return;
    const brief = briefFor(track, topics, seed, number);
    try {
      const question = await workshop.make(id, ...(await withSources(brief, options)));
      run.write({ kind: "question", id, repeat: 0, status: "ok", question });
      outcome.made += 1;
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      rejected[error.message] = (rejected[error.message] ?? 0) + 1;
    }
  }
  let started = 0;
  while (outcome.made < count && started < maxAttempts) {
    const wave = Array.from({ length: Math.min(count - outcome.made, maxAttempts - started) }, () => started++);
    await run.each(wave, options.writer.concurrency, attempt);
  }
  if (outcome.made < count) outcome.shortfall = `the budget of ${maxAttempts} attempts is spent`;
}

/** Writes and checks questions until each track has `count` or its budget is spent, into a run log that resumes. */
export async function generateQuestions(options: GenerateOptions): Promise<Generation> {
  const plan = await planOf(options);
  const tracks: TrackOutcome[] = [];
  const summary = await withRun(plan.run, async (run) => {
    const earlier = await readQuestions(options.out);
    const workshop = new Workshop(run, options, earlier);
    for (const track of plan.topics.keys()) {
      tracks.push({ track, made: earlier.filter((question) => question.track === track).length, rejected: {} });
    }
    for (const outcome of tracks) {
      const topics = plan.topics.get(outcome.track) ?? [];
      if (topics.length === 0) outcome.shortfall = WHY_NO_TOPICS[outcome.track];
      else await fillTrack(outcome, topics, { run, workshop, options });
    }
  });
  return { ...summary, tracks, questions: await readQuestions(options.out) };
}

function callsFor(brief: Brief, sources: readonly Fitted[], { writer, checkers }: Panel): PlannedCall[] {
  const drafting =
    brief.track === "DR"
      ? [detailQuestionPrompt(brief, sources), detailAnswerPrompt("", sources)]
      : [...sources.map((source) => summaryPrompt(brief, source)), pairPrompt(brief, [])];
  return [
    ...[...drafting, keyPointsPrompt(EMPTY_DRAFT)].map((prompt) => ({ model: writer, question: { prompt } })),
    ...checkers.map((model) => ({ model, question: { prompt: checkPrompt(EMPTY_DRAFT, sources, brief.partial) } })),
  ];
}

/** What a new run of `generateQuestions` would ask if no attempt were rejected. */
export async function estimateGeneration(options: GenerateOptions): Promise<CostEstimate> {
  const { topics } = await planOf(options);
  async function* calls(): AsyncGenerator<PlannedCall> {
    for (const [track, ofTrack] of topics) {
      for (let attempt = 0; attempt < options.count && ofTrack.length > 0; attempt++) {
        const brief = briefFor(track, ofTrack, options.seed ?? 0, attempt);
        yield* callsFor(...(await withSources(brief, options)), options);
      }
    }
  }
  return estimateCalls(calls());
}
