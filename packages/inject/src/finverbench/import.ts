import type { LabelledInstance } from "@fvb/taxonomy/records";
import { asRounded, readReleasedCorpus, readSample } from "./corpus.js";
import type { Release } from "./release.js";
import { type RecordedRun, readRuns, type Samples } from "./runs.js";

export interface ImportedBenchmark extends Samples {
  corpus: LabelledInstance[];
  runs: RecordedRun[];
}

/** Turns the authors' files into a corpus, its two samples and run logs. Their labels and figures stay as they are. */
export function importFinVerBench(release: Release): ImportedBenchmark {
  const corpus = readReleasedCorpus(release);
  const samples = {
    sample: readSample(release, /^results\/claude_direct\/batch_\d+\.json$/, corpus),
    sampleRounded: readSample(release, /^data\/benchmark\/benchmark_rounded\.json$/, corpus).map(asRounded),
  };
  return { corpus, ...samples, runs: readRuns(release, samples) };
}
