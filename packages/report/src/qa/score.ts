import { bootstrapMean, type Estimate, frequencies, mean, wilson } from "@fvb/stats";
import {
  LIKERT_DIMENSIONS,
  type LikertDimension,
  QA_ERROR_CODES,
  QA_LABELS,
  type QaErrorCode,
  type QaLabel,
  TRACKS,
  type Track,
} from "@fvb/taxonomy/records";
import type { GoldRetrieved, QaItem } from "./read-run.js";

export interface TrackScore extends Record<QaLabel, number> {
  answers: number;
  /** Those with a grade. The labels add up to this. */
  scored: number;
  unscored: number;
  /** Correct of scored. */
  accuracy: number;
  /** Wilson's or, where a question was answered more than once, from a bootstrap over questions. */
  interval: Pick<Estimate, "low" | "high">;
  /** The mean share of an answer's key points that it covers. */
  keyPointCoverage: number;
  likert: Partial<Record<LikertDimension, number>>;
  /** The answers with each error type and subtype. Retrieval errors are counted whatever the grade. */
  errors: Partial<Record<QaErrorCode, number>>;
  /** The answers whose evidence was cut to fit the window. */
  cut: number;
  /** With retrieved context: graded answers by how much of their gold evidence they were given. */
  retrieval?: { questions: number } & Record<GoldRetrieved, { correct: number; wrong: number }>;
}

export interface Scores {
  all: TrackScore;
  tracks: Partial<Record<Track, TrackScore>>;
}

export function isCorrect({ grade }: QaItem): boolean {
  return grade?.label === "correct";
}

function intervalOf(graded: readonly QaItem[], seed: number): TrackScore["interval"] {
  const clusters = graded.map(({ key }) => key);
  const correct = graded.filter(isCorrect).length;
  const questions = new Set(clusters).size;
  // A bootstrap has no width where every answer is alike, so there each question counts once.
  const { low, high } =
    questions === graded.length || correct === 0 || correct === graded.length
      ? wilson(Math.min(correct, questions), questions)
      : bootstrapMean(
          graded.map((item) => Number(isCorrect(item))),
          { clusters, seed },
        );
  return { low, high };
}

function likertOf(graded: readonly QaItem[]): TrackScore["likert"] {
  const means = LIKERT_DIMENSIONS.map(
    (name) => [name, mean(graded.flatMap(({ grade }) => grade?.likert?.[name] ?? []))] as const,
  );
  return Object.fromEntries(means.filter(([, value]) => !Number.isNaN(value)));
}

function coverageOf({ grade }: QaItem): number[] {
  const settled = grade?.covered.filter((covered) => covered !== null) ?? [];
  return settled.length > 0 ? [mean(settled.map(Number))] : [];
}

function errorsOf(items: readonly QaItem[]): TrackScore["errors"] {
  const counts = frequencies(items.flatMap(({ grade, retrieval }) => [...(grade?.errors ?? []), retrieval ?? "none"]));
  return Object.fromEntries(QA_ERROR_CODES.flatMap((code) => (counts.has(code) ? [[code, counts.get(code)]] : [])));
}

function retrievalOf(items: readonly QaItem[]): TrackScore["retrieval"] {
  const retrieved = items.filter(({ gold }) => gold);
  function outcomes(share: GoldRetrieved): { correct: number; wrong: number } {
    const graded = retrieved.filter(({ gold, grade }) => gold === share && grade);
    const correct = graded.filter(isCorrect).length;
    return { correct, wrong: graded.length - correct };
  }
  if (retrieved.length === 0) return undefined;
  return { questions: retrieved.length, none: outcomes("none"), some: outcomes("some"), all: outcomes("all") };
}

function scoreTrack(items: readonly QaItem[], seed: number): TrackScore {
  const graded = items.filter(({ grade }) => grade);
  const counts = frequencies(graded.map(({ grade }) => grade?.label));
  const labels = Object.fromEntries(QA_LABELS.map((label) => [label, counts.get(label) ?? 0])) as Record<
    QaLabel,
    number
  >;
  return {
    ...{ answers: items.length, scored: graded.length, unscored: items.length - graded.length, ...labels },
    accuracy: labels.correct / graded.length,
    interval: intervalOf(graded, seed),
    keyPointCoverage: mean(graded.flatMap(coverageOf)),
    likert: likertOf(graded),
    errors: errorsOf(items),
    cut: items.filter(({ cut }) => cut).length,
    retrieval: retrievalOf(items),
  };
}

export function scoreItems(items: readonly QaItem[], seed: number): Scores {
  const tracks = TRACKS.flatMap((track) => {
    const ofTrack = items.filter((item) => item.track === track);
    return ofTrack.length > 0 ? [[track, scoreTrack(ofTrack, seed)] as const] : [];
  });
  return { all: scoreTrack(items, seed), tracks: Object.fromEntries(tracks) };
}
