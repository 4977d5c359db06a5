import type { Match, TermQuery } from "../store.js";
import { CHUNK, cell, FREQUENCY_BITS, MOST_FREQUENCY, PASSAGE } from "./layout.js";
import type { PostingsRange, Segment } from "./segment.js";

// BM25 as Lucene computes it, with its defaults, so that both stores rank alike.
const K1 = 1.2;
const B = 0.75;

interface WeightedTerm {
  /** The query's weight times the inverse document frequency. */
  weight: number;
  /** By segment. */
  ranges: PostingsRange[];
}

interface Candidate {
  segment: Segment;
  passage: number;
  score: number;
}

export function matchSegments(segments: readonly Segment[], query: TermQuery): Match[] {
  const passages = segments.reduce((total, segment) => total + segment.passageCount, 0);
  const meanLength = segments.reduce((total, segment) => total + segment.entry.terms, 0) / passages || 1;
  const terms = [...query.terms].map(([term, weight]): WeightedTerm => {
    const ranges = segments.map((segment) => segment.find(term));
    const frequency = ranges.reduce((total, { count }) => total + count, 0);
    return { ranges, weight: weight * Math.log(1 + (passages - frequency + 0.5) / (frequency + 0.5)) };
  });
  const best: Candidate[] = [];
  for (const [index, segment] of segments.entries()) {
    const factors = factorsOf(segment, query);
    if (!factors) continue;
    const scores = new Float32Array(segment.passageCount);
    for (const { weight, ranges } of terms) {
      const range = ranges[index];
      if (range?.count) accumulate(scores, segment.postings(range), weight, segment.passages, factors, meanLength);
    }
    collect(best, segment, scores, query.limit);
  }
  return ranked(best, query.limit).map(({ segment, passage, score }) => {
    const at = (column: number): number => cell(segment.passages, PASSAGE.width, passage, column);
    return { chunk: segment.chunk(at(PASSAGE.chunk)), start: at(PASSAGE.start), end: at(PASSAGE.end), score };
  });
}

/** Each passage's factor, which is 0 outside the search. Undefined if the whole segment is outside it. */
function factorsOf(segment: Segment, { filings, tag }: TermQuery): Float32Array | undefined {
  const byFiling = segment.filingKeys.map((key) => (filings ? (filings.get(key) ?? 0) : 1));
  if (!byFiling.some((factor) => factor > 0)) return undefined;
  const factors = new Float32Array(segment.passageCount);
  const admit = (passage: number): void => {
    const chunk = cell(segment.passages, PASSAGE.width, passage, PASSAGE.chunk);
    const factor = byFiling[cell(segment.chunks, CHUNK.width, chunk, CHUNK.filing)] as number;
    if (factor > 0 && !segment.deleted.has(chunk)) factors[passage] = factor;
  };
  if (tag === undefined) for (let passage = 0; passage < factors.length; passage++) admit(passage);
  else for (const posting of segment.postings(segment.find(tag))) admit(posting >>> FREQUENCY_BITS);
  return factors;
}

function accumulate(
  scores: Float32Array,
  postings: Uint32Array,
  weight: number,
  passages: Uint32Array,
  factors: Float32Array,
  meanLength: number,
): void {
  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] as number;
    const passage = posting >>> FREQUENCY_BITS;
    const factor = factors[passage] as number;
    if (factor === 0) continue;
    const frequency = posting & MOST_FREQUENCY;
    const length = cell(passages, PASSAGE.width, passage, PASSAGE.length);
    const saturated = frequency / (frequency + K1 * (1 - B + (B * length) / meanLength));
    scores[passage] = (scores[passage] as number) + factor * weight * saturated;
  }
}

/** Adds each chunk's best passage to `best`, which is cut back as it fills. A chunk's passages are adjacent. */
function collect(best: Candidate[], segment: Segment, scores: Float32Array, limit: number): void {
  let floor = 0;
  let last: { chunk: number; candidate: Candidate } | undefined;
  for (let passage = 0; passage < scores.length; passage++) {
    const score = scores[passage] as number;
    if (score <= floor) continue;
    const chunk = cell(segment.passages, PASSAGE.width, passage, PASSAGE.chunk);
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
