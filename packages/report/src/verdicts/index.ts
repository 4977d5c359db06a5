import type { VerdictFormat } from "./format.js";
import { jsonl } from "./jsonl.js";
import { junit } from "./junit.js";
import { text } from "./text.js";

export const VERDICT_FORMATS: Readonly<Record<"text" | "jsonl" | "junit", VerdictFormat>> = { text, jsonl, junit };
