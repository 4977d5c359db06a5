import { bonferroni, type Difference, mcnemar, type PairedCounts, pairedBootstrap, pairedCounts } from "@fvb/stats";
import { TRACKS, type Track } from "@fvb/taxonomy/records";
import type { QaItem } from "./read-run.js";
import { isCorrect } from "./score.js";

/** Two runs on one track's questions that both had graded, in their first repeat. The counts are of correct answers. */
export interface QaComparison extends PairedCounts {
  first: string;
  second: string;
  track: Track;
  questions: number;
  /** McNemar's exact test. */
  exactP: number;
  /** `exactP` times the number of tests. */
  adjustedP: number;
  /** The first's accuracy less the second's. */
  accuracyDifference: Difference;
}

interface QaEntrant {
  name: string;
  items: readonly QaItem[];
}

function compareTrack(entrants: readonly QaEntrant[], track: Track, seed: number): Omit<QaComparison, "adjustedP">[] {
  const results = entrants.map(({ name, items }) => {
    const usable = items.filter((item) => item.track === track && item.grade && item.repeat === 0);
    return { name, correct: new Map(usable.map((item) => [item.key, isCorrect(item)])) };
  });
  return results.flatMap((first, at) =>
    results.slice(at + 1).flatMap((second) => {
      const shared = [...first.correct.keys()].filter((key) => second.correct.has(key));
      if (shared.length === 0) return [];
      const [ours = [], theirs = []] = [first, second].map(({ correct }) =>
        shared.map((key) => correct.get(key) === true),
      );
      const counts = pairedCounts(ours, theirs);
      return {
        ...{ first: first.name, second: second.name, track, questions: shared.length, ...counts },
        exactP: mcnemar(counts).exactP,
        accuracyDifference: pairedBootstrap(ours.map(Number), theirs.map(Number), { seed }),
      };
    }),
  );
}

export function compareQaRuns(entrants: readonly QaEntrant[], seed: number): QaComparison[] {
  const pairs = TRACKS.flatMap((track) => compareTrack(entrants, track, seed));
  const adjusted = bonferroni(pairs.map(({ exactP }) => exactP));
  return pairs.map((pair, at) => ({ ...pair, adjustedP: adjusted[at] as number }));
}
