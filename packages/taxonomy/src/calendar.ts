import { english } from "./languages/english.js";
import { LANGUAGES } from "./languages/index.js";
import { anyOf, fold, lazily, withoutAccents } from "./patterns.js";

/** From January, in English. */
export const MONTH_NAMES: readonly string[] = english.months.map((names) =>
  names.replace(/ .*/, "").replace(/^./, (initial) => initial.toUpperCase()),
);

const NUMBERS: ReadonlyMap<string, number> = new Map(
  LANGUAGES.flatMap(({ months }) =>
    months.flatMap((names, index) =>
      withoutAccents(names)
        .split(" ")
        .map((name) => [name, index + 1] as const),
    ),
  ),
);

/** From 1, for a month's name or abbreviation in any language. Some are also ordinary words: "may", "ago", "set". */
export function monthNumber(word: string): number | undefined {
  return NUMBERS.get(fold(word).replace(/\.$/, ""));
}

/** Matches an English month, or its abbreviation without the full stop. */
export const ENGLISH_MONTH: string = english.months.join("|").replaceAll(" ", "|");

const PHRASES = LANGUAGES.flatMap(({ periods = {} }) => Object.entries(periods));
const asWords = (source: string, flags?: string): RegExp =>
  anyOf([{ source: `(?<![a-z])(?:${source})(?![a-z])`, unicode: false }], flags);
const patternOf = /* @__PURE__ */ lazily((source: string) => asWords(source, "g"));
let anyPhrase: RegExp | undefined;

/** A heading in lower case, with any language's months and words for periods put into English. */
export function inEnglish(heading: string): string {
  const text = withoutAccents(heading).replace(/[a-z]{3,}/g, (word, index: number, whole: string) => {
    const month = NUMBERS.get(word);
    if (!month || ` ${english.months[month - 1]} `.includes(` ${word} `)) return word;
    // A short name is a month only after its day, or at the start: not in "year ago 2023".
    const placed = word.length > 3 || index === 0 || /\d\W{0,2}(?:[a-z]{2} )?$/.test(whole.slice(0, index));
    return placed ? (MONTH_NAMES[month - 1]?.toLowerCase() ?? word) : word;
  });
  anyPhrase ??= asWords(PHRASES.map(([, { source }]) => source).join("|"));
  return anyPhrase.test(text)
    ? PHRASES.reduce((rest, [meaning, { source }]) => rest.replace(patternOf(source), meaning), text)
    : text;
}
