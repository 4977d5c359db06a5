import { remembered } from "@fvb/taxonomy";
import type { Chunk } from "../../chunk.js";
import { type Match, rarity, type TermQuery } from "../store.js";
import { cell, FREQUENCY_BITS, MOST_FREQUENCY, PASSAGE } from "./layout.js";
import type { Segment, Stretch } from "./segment.js";

// BM25 as Lucene computes it, with its defaults, so that both stores rank alike.
const K1 = 1.2;
const B = 0.75;
/** In characters. The searches of one question meet the same long items again and again. */
const MOST_KEPT_TEXT: number = 16 * 2 ** 20;

interface Candidate {
  segment: Segment;
  passage: number;
  score: number;
}

let scratch: Float32Array = new Float32Array(0);

/** Scores queries against the segments of an open index, which do not change. */
export class Ranker {
  readonly #segments: readonly Segment[];
  readonly #meanLength: number;
  readonly #rarityOf: (term: string) => number;
  readonly #norms: Map<Segment, Float32Array> = new Map();
  readonly #chunks: Map<string, Chunk> = new Map();
  #keptText: number = 0;

  constructor(segments: readonly Segment[]) {
    const total = (count: (segment: Segment) => number): number => segments.reduce((sum, each) => sum + count(each), 0);
    const passages = total((segment) => segment.passageCount);
    this.#segments = segments;
    this.#meanLength = total((segment) => segment.entry.terms) / passages || 1;
    this.#rarityOf = remembered((term) =>
      rarity(
        total((segment) => segment.find(term).count),
        passages,
      ),
    );
  }

  rarities(terms: readonly string[], filings?: ReadonlySet<string>): number[] {
    if (!filings) return terms.map(this.#rarityOf);
    const within = this.#stretchesOf((filing) => filings.has(filing));
    const passages = within.flatMap(([, stretches]) => stretches).reduce((sum, { start, end }) => sum + end - start, 0);
    return terms.map((term) => {
      let frequency = 0;
      for (const [segment, stretches] of within) {
        const postings = segment.postings(segment.find(term));
        for (const { start, end } of stretches) frequency += firstFrom(postings, end) - firstFrom(postings, start);
      }
      return rarity(frequency, passages);
    });
  }

  match(query: TermQuery): Match[] {
    const { terms, filings, required = [], limit } = query;
    const best: Candidate[] = [];
    for (const [segment, stretches] of this.#stretchesOf((filing) => !filings || (filings.get(filing) ?? 0) > 0)) {
      if (required.some((term) => segment.find(term).count === 0)) continue;
      const [start, end] = [stretches[0]?.start ?? 0, stretches.at(-1)?.end ?? 0];
      const postingsOf = (term: string): Uint32Array => {
        const postings = segment.postings(segment.find(term));
        return postings.subarray(firstFrom(postings, start), firstFrom(postings, end));
      };
      if (scratch.length < end) scratch = new Float32Array(segment.passageCount);
      const [scores, norms] = [scratch.fill(0, start, end), this.#normsOf(segment)];
      for (const [term, weight] of terms) accumulate(scores, postingsOf(term), weight * this.#rarityOf(term), norms);
      for (const term of required) keepOnly(scores, postingsOf(term), start, end);
      collect(best, segment, scores, stretches, query);
    }
    return ranked(best, limit).map((candidate) => this.#matchOf(candidate));
  }

  passages(key: string): Match[] {
    return this.#stretchesOf((filing) => filing === key).flatMap(([segment, stretches]) =>
      stretches.flatMap(({ start, end }) =>
        Array.from({ length: end - start }, (_, at) => this.#matchOf({ segment, passage: start + at, score: 0 })),
      ),
    );
  }

  #matchOf({ segment, passage, score }: Candidate): Match {
    const at = (column: number): number => cell(segment.passages, PASSAGE.width, passage, column);
    return { chunk: this.#chunk(segment, at(PASSAGE.chunk)), start: at(PASSAGE.start), end: at(PASSAGE.end), score };
  }

  #stretchesOf(wanted: (filing: string) => boolean): [Segment, Stretch[]][] {
    return this.#segments
      .map((segment): [Segment, Stretch[]] => [segment, segment.stretches().filter(({ filing }) => wanted(filing))])
      .filter(([, stretches]) => stretches.length > 0);
  }

  /** The part of the formula that depends on a passage's length. */
  #normsOf(segment: Segment): Float32Array {
    const known = this.#norms.get(segment);
    if (known) return known;
    const norms = new Float32Array(segment.passageCount);
    for (let passage = 0; passage < norms.length; passage++) {
      const length = cell(segment.passages, PASSAGE.width, passage, PASSAGE.length);
      norms[passage] = K1 * (1 - B + (B * length) / this.#meanLength);
    }
    this.#norms.set(segment, norms);
    return norms;
  }

  #chunk(segment: Segment, place: number): Chunk {
    const key = `${segment.entry.file} ${place}`;
    const known = this.#chunks.get(key);
    if (known) return known;
    if (this.#keptText > MOST_KEPT_TEXT) {
      this.#chunks.clear();
      this.#keptText = 0;
    }
    const chunk = segment.chunk(place);
    this.#chunks.set(key, chunk);
    this.#keptText += chunk.text.length;
    return chunk;
  }
}

/** The place of the first posting of this passage or a later one. */
function firstFrom(postings: Uint32Array, passage: number): number {
  let [low, high] = [0, postings.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((postings[middle] as number) >>> FREQUENCY_BITS < passage) low = middle + 1;
    else high = middle;
  }
  return low;
}

function accumulate(scores: Float32Array, postings: Uint32Array, weight: number, norms: Float32Array): void {
  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] as number;
    const passage = posting >>> FREQUENCY_BITS;
    const frequency = posting & MOST_FREQUENCY;
    (scores[passage] as number) += (weight * frequency) / (frequency + (norms[passage] as number));
  }
}

function keepOnly(scores: Float32Array, postings: Uint32Array, start: number, end: number): void {
  let from = start;
  for (const posting of postings) {
    scores.fill(0, from, posting >>> FREQUENCY_BITS);
    from = (posting >>> FREQUENCY_BITS) + 1;
  }
  scores.fill(0, from, end);
}

/** Adds a segment's passages to `best`, which is cut back as it fills. A chunk's passages are adjacent. */
function collect(
  best: Candidate[],
  segment: Segment,
  scores: Float32Array,
  stretches: readonly Stretch[],
  { filings, unit = "chunk", limit }: TermQuery,
): void {
  let floor = best.length >= limit ? (ranked(best, limit).at(-1)?.score ?? 0) : 0;
  let last: { chunk: number; candidate: Candidate } | undefined;
  for (const { filing, start, end } of stretches) {
    const factor = filings?.get(filing) ?? 1;
    for (let passage = start; passage < end; passage++) {
      const score = (scores[passage] as number) * factor;
      if (score <= floor) continue;
      const chunk = cell(segment.passages, PASSAGE.width, passage, PASSAGE.chunk);
      if (unit === "chunk" && last?.chunk === chunk) {
        if (score > last.candidate.score) Object.assign(last.candidate, { passage, score });
        continue;
      }
      if (best.length >= 2 * limit) floor = ranked(best, limit).at(-1)?.score ?? 0;
      last = { chunk, candidate: { segment, passage, score } };
      best.push(last.candidate);
    }
  }
}

function ranked(candidates: Candidate[], limit: number): Candidate[] {
  candidates.sort((first, second) => second.score - first.score).splice(limit);
  return candidates;
}
