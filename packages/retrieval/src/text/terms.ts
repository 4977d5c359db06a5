import { stem } from "porter2";

/** Letters and figures part ("FY2018" is two words), while "R&D" and "1,577.5" stay whole. */
const WORD = /[a-z\u00df-\u00f6\u00f8-\u1fff]+(?:&[a-z]+)?|\d+(?:[.,]\d+)*|[\u3040-\ud7ff]/g;

/** Lucene's English stop words, and what is left of a possessive. */
const STOP_WORDS: ReadonlySet<string> = new Set(
  "a an and are as at be but by for if in into is it no not of on or s such that the their then there these they this to was will with".split(
    " ",
  ),
);

/** Anything longer is encoded data, not a word. */
const LONGEST_WORD = 40;
const CACHE_SIZE = 100_000;
const cache: Map<string, string> = new Map();

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/** The form under which a word is indexed, or "" if it is not. */
export function termOf(word: string): string {
  if (word.length > LONGEST_WORD || STOP_WORDS.has(word)) return "";
  return word.charAt(0) <= "9" ? word.replaceAll(",", "") : stem(word);
}

export function termsOf(text: string): string[] {
  if (cache.size > CACHE_SIZE) cache.clear();
  const terms: string[] = [];
  for (const word of wordsOf(text)) {
    let term = cache.get(word);
    if (term === undefined) {
      term = termOf(word);
      cache.set(word, term);
    }
    if (term !== "") terms.push(term);
  }
  return terms;
}
