import { closeSync, openSync, readSync, statSync } from "node:fs";

/** Every output says what it is within its first bytes, so a large file is not read. */
const HEAD_BYTES: number = 2 ** 16;
/** Of a zip or a PDF, this much of each end is looked at. */
const SIGN_BYTES = 128;

/**
 * How each of fvb's outputs starts, in every release. The first kind that matches is the file's. A pattern must be
 * narrow, because a user's file that it matched could be replaced, and would be left out of its folder.
 */
const STARTS = {
  page: [
    /^<!doctype html>(?:\s*<(?:html|head|meta)\b[^>]*>)*?\s*<meta name="generator" content="fvb"/,
    /^<!doctype html>\s(?:.*\r?\n){7}<style>\s+:root \{\s+--ink: #1b2430; --soft: #566170;/,
  ],
  verdicts: [
    /^.+: (?:(?:in)?consistent|insufficient|unreadable)\. /,
    /^\{"source":"(?:[^"\\]|\\.)*","verdict":"\w+","coverage":/,
    /^<\?xml.*\s+<testsuites name="fvb verify"/,
  ],
  review: [/^\s*\{\s*"kind"\s*:\s*"review"/],
  marked: [/^PK.{28}\[Content_Types\]\.xmlfv..Marked by fvb/is, /%PDF-.*\n% Marked by fvb\n$/s],
  chat: [/^\{"messages":\[\{"role":"user","content":"You are an experienced auditor\. /],
  card: [/^---\npretty_name: fvb drafts suite\n/],
  corpus: [/^\{"version":\d+,"id":"\w+","rendering":/],
  "free run": [/^\{"kind":"run",.*"(?:system":"(?:paper-)?rules"|recordedBy":)/],
  run: [/^.{0,256}"kind"\s*:\s*"run"/s],
  hits: [
    /^(?:.+\n\n)?(?: 1\. (?:.+ {2}\[.+\]|\S+)\n {4}|Nothing in the index matches\.|Company {5}\S.*\n(?:.+\n)*?Terms {7})/,
    /^\{"id":"(?:[^"\\]|\\.)*","question":"(?:[^"\\]|\\.)*","(?:routing|hits)":/,
    /^\S+ Q0 \S+ 1 -?\d+\.\d{6} (?:default|routed|bm25|dense|hybrid|fusion|hierarchical)(?:\+\w+)*\n/i,
  ],
  scores: [
    /^(?:## )?(?:Ranking|Evidence found), with 95% intervals\n/,
    /^\{"method":"[^"]*","track":"[^"]*","queries":/,
  ],
  weights: [/^\{\n.*"folds": .*"heldOutKappa": /s],
  answers: [/^\[(?:\]\n$|\n {2}\{\n {4}"question": .*\n {4}"answer": .*\n {4}"generated_answer": )/],
} satisfies Record<string, RegExp[]>;

/** A `free run` is the log of rules, or an imported one. Unlike another `run`, it cost nothing to make. */
export type OutputKind = keyof typeof STARTS;

/** Which of fvb's outputs a file is, by how it starts and whatever its name. A user's document is none. */
export function outputKind(path: string): OutputKind | undefined {
  const head = headOf(path);
  return (Object.keys(STARTS) as OutputKind[]).find((kind) => STARTS[kind].some((start) => start.test(head)));
}

/** Nothing, for what is not a file or cannot be read. */
function headOf(path: string): string {
  let descriptor: number | undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return "";
    descriptor = openSync(path, "r");
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    const length = readSync(descriptor, head);
    if (!/^(?:PK\W|%PDF-)/.test(head.toString("latin1", 0, Math.min(length, 8))))
      return head.toString("utf8", 0, length);
    // A PDF is added to at its end.
    const ending = Buffer.alloc(Math.min(stats.size, SIGN_BYTES));
    readSync(descriptor, ending, 0, ending.length, stats.size - ending.length);
    return head.toString("latin1", 0, Math.min(length, SIGN_BYTES)) + ending.toString("latin1");
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
