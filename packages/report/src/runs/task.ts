import type { RunHeader } from "@fvb/taxonomy/records";
import type { Section } from "../blocks/block.js";

/** A run log. Its lines are read once, in order, so they may come from a stream. */
export interface RunLog {
  /** Names the log in scores and messages: its path. */
  source: string;
  lines: Iterable<string> | AsyncIterable<string>;
}

/** A log whose first header has been read. `lines` still starts with it. */
export interface OpenedLog extends RunLog {
  header: RunHeader;
}

export interface AnalysisOptions {
  /** Score only the items that every run has. */
  common?: boolean;
  /** For verification runs, the instances that tables and charts break down. Default `observable`. */
  scope?: "observable" | "all";
  /** The most answers to keep whole for the page's list, over all runs. Default 0, which keeps memory small. */
  listed?: number;
  /** For question-answering runs: groups to score together, each with its runs by name, model or file. */
  groups?: Readonly<Record<string, readonly string[]>>;
  /** Of the bootstrap. Default 0. */
  seed?: number;
}

/** Runs, scored once. Text, the page and exported files are all written from this. */
export interface Analysis<Score extends object = object> {
  title: string;
  /** One for each log, in the order given: the lines of `fvb score --format jsonl`. */
  scores: Score[];
  sections: Section[];
}

/** Scores the runs of one kind. */
export interface Task {
  /** The values of a header's `task` that it takes. */
  names: readonly string[];
  analyse(logs: OpenedLog[], options: AnalysisOptions): Promise<Analysis>;
}
