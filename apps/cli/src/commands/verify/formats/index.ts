import type { Verdict } from "@fvb/taxonomy";
import type { FormatName, Result, Settings } from "../result.js";
import { jsonl } from "./jsonl.js";
import { junit } from "./junit.js";
import { text } from "./text.js";

export type Tally = Record<Verdict, number>;

/** A format that is printed a document at a time. */
export interface Format {
  head?: string;
  document(result: Result, settings: Settings): string;
  tail?(tally: Tally): string;
}

export const FORMATS: Readonly<Record<Exclude<FormatName, "html">, Format>> = { text, jsonl, junit };
