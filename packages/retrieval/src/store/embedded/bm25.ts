import { remembered } from "@fvb/taxonomy";
import type { Match, TermQuery } from "../store.js";
import { CHUNK, cell, FREQUENCY_BITS, MOST_FREQUENCY, PASSAGE } from "./layout.js";
import type { Segment } from "./segment.js";

// BM25 as Lucene computes it, with its defaults, so that both stores rank alike.
const K1 = 1.2;
const B = 0.75;

interface Candidate {
  segment: Segment;
  passage: number;
  score: number;
}

const norms: WeakMap<Segment, Float32Array> = new WeakMap();
let scratch: Float32Array = new Float32Array(0);

/** Scores queries against the segments of an open index, which do not change. */
export function matcherOf(segments: readonly Segment[]): (query: TermQuery) => Match[] {
  const passages = segments.reduce((total, segment) => total + segment.passageCount, 0);
  const meanLength = segments.reduce((total, segment) => total + segment.entry.terms, 0) / passages || 1;
  // Only this needs every segment, and a routed question asks for the same terms several times.
  const rarityOf = remembered((term) => {
    const frequency = segments.reduce((total, segment) => total + segment.find(term).count, 0);
    return Math.log(1 + (passages - frequency + 0.5) / (frequency + 0.5));
  });
  return (query) => {
    const terms = [...query.terms].map(([term, weight]) => ({ term, weight: weight * rarityOf(term) }));
    return match(segments, query, terms, meanLength);
  };
}

/** Each term's weight is the query's times the inverse document frequency. */
function match(
  segments: readonly Segment[],
  query: TermQuery,
  terms: readonly { term: string; weight: number }[],
  meanLength: number,
): Match[] {
  const best: Candidate[] = [];
  for (const segment of segments) {
    const factors = segment.filingKeys.map((key) => (query.filings ? (query.filings.get(key) ?? 0) : 1));
    if (!factors.some((factor) => factor > 0)) continue;
    const scores = zeroedScores(segment.passageCount);
    const lengthNorms = normsOf(segment, meanLength);
    for (const { term, weight } of terms) {
      const range = segment.find(term);
      if (range.count > 0) accumulate(scores, segment.postings(range), weight, lengthNorms);
    }
    collect(best, segment, query.tag === undefined ? scores : tagged(scores, segment, query.tag), factors, query.limit);
  }
  return ranked(best, query.limit).map(({ segment, passage, score }) => {
    const at = (column: number): number => cell(segment.passages, PASSAGE.width, passage, column);
    return { chunk: segment.chunk(at(PASSAGE.chunk)), start: at(PASSAGE.start), end: at(PASSAGE.end), score };
  });
}

function zeroedScores(length: number): Float32Array {
  if (scratch.length < length) scratch = new Float32Array(length);
  return scratch.subarray(0, length).fill(0);
}

/** The part of the formula that depends on a passage's length. The mean does not change while an index is open. */
function normsOf(segment: Segment, meanLength: number): Float32Array {
  const known = norms.get(segment);
  if (known) return known;
  const fresh = new Float32Array(segment.passageCount);
  for (let passage = 0; passage < fresh.length; passage++) {
    fresh[passage] = K1 * (1 - B + (B * cell(segment.passages, PASSAGE.width, passage, PASSAGE.length)) / meanLength);
  }
  norms.set(segment, fresh);
  return fresh;
}

function accumulate(scores: Float32Array, postings: Uint32Array, weight: number, lengthNorms: Float32Array): void {
  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] as number;
    const passage = posting >>> FREQUENCY_BITS;
    const frequency = posting & MOST_FREQUENCY;
    (scores[passage] as number) += (weight * frequency) / (frequency + (lengthNorms[passage] as number));
  }
}

function tagged(scores: Float32Array, segment: Segment, tag: string): Float32Array {
  const kept = new Float32Array(scores.length);
  for (const posting of segment.postings(segment.find(tag))) {
    kept[posting >>> FREQUENCY_BITS] = scores[posting >>> FREQUENCY_BITS] as number;
  }
  return kept;
}

/**
 * Adds each chunk's best passage to `best`, which is cut back as it fills. A chunk's passages are adjacent. `factors`
 * are by filing.
 */
function collect(
  best: Candidate[],
  segment: Segment,
  scores: Float32Array,
  factors: readonly number[],
  limit: number,
): void {
  const most = factors.reduce((largest, factor) => Math.max(largest, factor), 0);
  let floor = best.length >= limit ? (ranked(best, limit).at(-1)?.score ?? 0) : 0;
  let last: { chunk: number; candidate: Candidate } | undefined;
  for (let passage = 0; passage < scores.length; passage++) {
    const unweighted = scores[passage] as number;
    if (unweighted * most <= floor) continue;
    const chunk = cell(segment.passages, PASSAGE.width, passage, PASSAGE.chunk);
    const score = unweighted * (factors[cell(segment.chunks, CHUNK.width, chunk, CHUNK.filing)] as number);
    if (score <= floor || segment.deleted.has(chunk)) continue;
    if (last?.chunk === chunk) {
      if (score > last.candidate.score) Object.assign(last.candidate, { passage, score });
      continue;
    }
    if (best.length >= 2 * limit) floor = ranked(best, limit).at(-1)?.score ?? 0;
    last = { chunk, candidate: { segment, passage, score } };
    best.push(last.candidate);
  }
}

function ranked(candidates: Candidate[], limit: number): Candidate[] {
  candidates.sort((first, second) => second.score - first.score).splice(limit);
  return candidates;
}
