import { type Located, parseJsonLines } from "@fvb/io";
import { createRandom } from "@fvb/stats";
import { FvbError, parseAs } from "@fvb/taxonomy";
import { type Answered, type Question, questionSchema, TRACKS, type Track } from "@fvb/taxonomy/records";
import * as z from "zod";

/** The authors' ids start with the track's number. */
const TRACK_OF_PREFIX: Readonly<Record<string, Track>> = { qa_1_: "DR", qa_2_: "LT", qa_3_: "EC" };
/** "Generation failed": what the authors' pipeline left in place of a list of key points. */
const NO_KEY_POINTS = "生成失败";

const id = /* @__PURE__ */ z.lazy(() => z.union([z.string(), z.number()]).transform(String).nullish());
const list = /* @__PURE__ */ z.lazy(() =>
  z.union([z.array(z.string()), z.string().transform((one) => [one])]).nullish(),
);

/** The fields that go by several names: ours, the authors', and those of BEIR's queries. */
const aliasesSchema = /* @__PURE__ */ z.lazy(() =>
  z.looseObject({
    id,
    q_id: id,
    qid: id,
    _id: id,
    track: z.string().nullish(),
    keyPoints: list,
    key_points: list,
    goldIds: list,
    doc_ids: list,
    doc_id: list,
  }),
);

function trackOfId(id: string): Track | undefined {
  return TRACK_OF_PREFIX[id.slice(0, "qa_1_".length)];
}

function toQuestion({ value, where }: Located): Question {
  const record = parseAs(aliasesSchema, value, where);
  const id = record.id ?? record.q_id ?? record.qid ?? record._id;
  const goldIds = [...new Set(record.goldIds ?? record.doc_ids ?? record.doc_id ?? [])];
  const keyPoints = (record.keyPoints ?? record.key_points ?? []).filter((point) => point !== NO_KEY_POINTS);
  const named =
    record.track
      ?.trim()
      .toUpperCase()
      .replace(/[-_ ]?QA$/, "") ?? trackOfId(id ?? "");
  if (named === undefined && goldIds.length > 1) {
    throw new FvbError("input", `${where} rests on several chunks: give it a "track" of EC or LT`);
  }
  const question = record.question ?? record.text;
  return parseAs(questionSchema, { ...record, id, track: named ?? "DR", question, keyPoints, goldIds }, where);
}

/** Records and logs are keyed by id, so a second question under one id would be lost. */
export function requireDistinctIds(questions: readonly Question[], source: string): void {
  const seen = new Set<string>();
  const twice = questions.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) throw new FvbError("input", `Two questions in ${source} have the id ${JSON.stringify(twice.id)}`);
}

function questionsOf(records: readonly Located[], source: string): Question[] {
  if (records.length === 0) throw new FvbError("input", `There are no questions in ${source}`);
  const questions = records.map(toQuestion);
  requireDistinctIds(questions, source);
  return questions;
}

/** Reads questions in our format or the authors', as a JSON array or as JSON Lines. */
export function parseQuestions(text: string, source: string = "the questions"): Question[] {
  const records = parseJsonLines(text, source);
  if ((records[0]?.value as { kind?: unknown } | undefined)?.kind === "run") {
    throw new FvbError("input", `Expected questions, but ${source} is a run log`);
  }
  return questionsOf(records, source);
}

/** Whether questions can be written back to their file, as JSON Lines, with no field lost or renamed. */
export function isInOurFormat(text: string): boolean {
  const keepsFields = (record: Located): boolean => {
    const question = toQuestion(record);
    return Object.keys(record.value as object).every((field) => field in question);
  };
  return !text.trimStart().startsWith("[") && parseJsonLines(text, "the questions").every(keepsFields);
}

/** One answer as the authors' judge reads it. Their files say `q_id` and their judge `qid`. */
export interface AuthorsAnswer {
  question: string;
  answer: string;
  generated_answer: string;
  key_points: string[];
  q_id: string;
  qid: string;
  /** Only where the id does not tell it, as the authors' ids do. */
  track?: Track;
}

/** Reads answers in the authors' format. One that is `null` was never given, and stays unscored. */
export function parseAuthorsAnswers(text: string, source: string = "the answers"): Answered[] {
  const records = parseJsonLines(text, source);
  const schema = z.object({ generated_answer: z.string().nullable() });
  const answers = records.map(({ value, where }) => parseAs(schema, value, where).generated_answer ?? undefined);
  return questionsOf(records, source).map((question, at) => ({ question, evidence: [], answer: answers[at] }));
}

/** The authors' format has no mark for a failed call, which would be judged as an empty answer; such are left out. */
export function toAuthorsAnswers(answers: readonly Answered[]): AuthorsAnswer[] {
  return answers.flatMap(({ question: { id, track, question, answer, keyPoints }, answer: generated }) => {
    if (generated === undefined) return [];
    const record = { question, answer, generated_answer: generated, key_points: keyPoints, q_id: id, qid: id };
    return trackOfId(id) === track ? record : { ...record, track };
  });
}

export interface Subset {
  tracks?: readonly Track[];
  /** Leave out questions that rest on more chunks than this. */
  maxGold?: number;
  /** Draw this many of each track at random. */
  sample?: number;
  seed?: number;
}

/** The temperature of appendix K, and the subset of section 4.3.4, on which the paper answers with retrieved context. */
export const PAPER_PRESET: { temperature: number; subset: Subset } = {
  temperature: 0.7,
  subset: { maxGold: 5, sample: 500 },
};

/** The questions of a subset, in their own order. A question that a reviewer rejected is in none. */
export function selectQuestions(questions: readonly Question[], subset: Subset = {}): Question[] {
  const { tracks = TRACKS, maxGold = Number.POSITIVE_INFINITY, sample, seed = 0 } = subset;
  const eligible = questions.filter(
    ({ review, goldIds }) => review?.decision !== "rejected" && goldIds.length <= maxGold,
  );
  const chosen = new Set(
    tracks.flatMap((track) => {
      const ofTrack = eligible.filter((question) => question.track === track);
      return createRandom(seed).shuffle(ofTrack).slice(0, sample);
    }),
  );
  return eligible.filter((question) => chosen.has(question));
}
