import { termsOf } from "./terms.js";

/** Ten hits of this size fit on a screen or two. */
const LINES = 3;
const WIDTH = 150;

/** The few lines or sentences of a passage that hold most of a routing's terms, in their order. */
export function excerptOf(passage: string, terms: readonly string[]): string[] {
  const asked = new Set(terms);
  return passage
    .split(/\n+|(?<=[a-z)%]\.) (?=[A-Z])/)
    .map((line, place) => {
      const shared = new Set(termsOf(line).filter((term) => asked.has(term)));
      // A year is in every heading, and says little.
      const score = [...shared].reduce((total, term) => total + (/^\d/.test(term) ? 0.5 : 1), 0);
      return { text: line.replace(/^#+ /, "").trim(), place, score };
    })
    .filter(({ text }) => /\w/.test(text))
    .sort((first, second) => second.score - first.score)
    .slice(0, LINES)
    .sort((first, second) => first.place - second.place)
    .map(({ text }) => (text.length > WIDTH ? `${text.slice(0, WIDTH - 1)}…` : text));
}
