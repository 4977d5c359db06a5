import { LANGUAGES } from "./languages/index.js";
import { anyOf, fold, lazily } from "./patterns.js";

const POWERS = [...new Set(LANGUAGES.flatMap(({ scales }) => Object.keys(scales).map(Number)))];
const patternOf = /* @__PURE__ */ lazily((power: number) =>
  anyOf(
    LANGUAGES.map(({ scales }) => scales[power]),
    "g",
  ),
);

/** A scale that a text states, with the text in lower case from the scale before it, and to the end. */
export interface StatedScale {
  power: number;
  before: string;
  after: string;
}

/** The scales that a heading or a note states, in order: "(In millions, except shares in thousands)", "TEUR". */
export function scalesStated(note: string): StatedScale[] {
  const text = fold(note);
  const found = POWERS.flatMap((power) =>
    text.search(patternOf(power)) < 0
      ? []
      : [...text.matchAll(patternOf(power))].map(({ index, 0: words }) => ({
          power,
          index,
          end: index + words.length,
        })),
  ).sort((a, b) => a.index - b.index || b.end - a.end);
  return found.map(({ power, index, end }, order) => ({
    power,
    before: text.slice(found[order - 1]?.end ?? 0, index + 1),
    after: text.slice(end),
  }));
}

const MAGNITUDES: ReadonlyMap<string, number> = new Map(
  LANGUAGES.toReversed().flatMap(({ magnitudes = {} }) =>
    Object.entries(magnitudes).flatMap(([power, words]) =>
      fold(words)
        .split(" ")
        .map((word) => [word, Number(power)] as const),
    ),
  ),
);

/** The power of ten that a word after a number gives it: 6 for "million" and for "Mio". */
export function magnitudeOf(word: string): number | undefined {
  return MAGNITUDES.get(fold(word));
}
