import { closeSync, openSync, readSync, statSync } from "node:fs";

const HEAD_BYTES: number = 2 ** 16;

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
    if (!statSync(path).isFile()) return "";
    descriptor = openSync(path, "r");
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    return head.toString("utf8", 0, readSync(descriptor, head));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
