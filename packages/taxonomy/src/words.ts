import { english } from "./languages/english.js";
import type { WordKind } from "./languages/language.js";
import { COUNTS } from "./period-text.js";
import { remembered } from "./remembered.js";

/** A word, a number or a mark of a sentence or a label. */
export interface Word {
  /** `name` is any word that has no other kind. A `mark` is a comma or a bracket, and a `stop` ends a clause. */
  kind: WordKind | "name" | "number" | "month" | "ordinal" | "mark" | "stop";
  /** The same for the forms of a word, and for its synonyms. */
  stem: number;
  /** Of a number, a month or an ordinal. For a mark, 1 opens a bracket and -1 closes it. */
  value: number;
}

/** Longer stems would part "amortisation" from "amortized". */
const STEM_LENGTH = 6;

let known: Map<string, Word> | undefined;

function stemOf(word: string): number {
  const stem = word.length > 3 ? word.replace(english.endings, "").replaceAll("z", "s").replace(/s$/, "") : word;
  let hash = 0;
  for (const letter of stem.slice(0, STEM_LENGTH)) hash = (hash * 31 + letter.charCodeAt(0)) % 2 ** 30;
  return hash;
}

function knownWords(): Map<string, Word> {
  const words = new Map<string, Word>();
  const add = (texts: string, kind: Word["kind"], value = 0): void => {
    for (const text of texts.split(" ")) words.set(text, { kind, stem: stemOf(text), value });
  };
  for (const [kind, texts] of Object.entries(english.words)) add(texts, kind as WordKind);
  for (const [index, names] of english.months.entries()) add(names, "month", index + 1);
  for (const [index, text] of english.ordinals.split(" ").entries()) add(text, "ordinal", index + 1);
  for (const [text, count] of Object.entries(COUNTS)) add(text, "number", count);
  add(",", "mark");
  add("(", "mark", 1);
  add(")", "mark", -1);
  add("; : •", "stop");
  for (const [first = "", ...others] of english.synonyms.map((texts) => texts.split(" "))) {
    for (const text of others)
      words.set(text, { kind: words.get(text)?.kind ?? "name", stem: stemOf(first), value: 0 });
  }
  return words;
}

function wordOf(text: string): Word {
  known ??= knownWords();
  return (
    known.get(text) ?? { kind: /^\d/.test(text) ? "number" : "name", stem: stemOf(text), value: Number(text) || 0 }
  );
}

const ABBREVIATIONS: ReadonlyMap<string, string> = new Map(Object.entries(english.abbreviations));

const wordsFor: (text: string) => readonly Word[] = /* @__PURE__ */ remembered((text) => {
  const spelled = ABBREVIATIONS.get(text) ?? text;
  return spelled.split(/[ &]/).map(wordOf);
});

/** The words of an English sentence or label. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const each of text.toLowerCase().match(/[a-z]+(?:&[a-z]+)?|\d+|[,();:•]/g) ?? []) {
    const spelled = wordsFor(each);
    if (spelled.length === 1) words.push(spelled[0] as Word);
    else words.push(...spelled);
  }
  return words;
}

/** Where each sentence of a paragraph ends, and the next begins. */
export function sentenceEnds(text: string): number[] {
  const stops = text.matchAll(/\.(?<!\b(?:Inc|Corp|Co|Ltd|No|vs|approx|Rs|[A-Z])\.)["”)]?\s+(?=[A-Z(“"•*])/g);
  return [...Array.from(stops, ({ index, 0: stop }) => index + stop.length), text.length];
}

/** The word for a fall that matches one for a rise, or the reverse. */
export function oppositeOf(word: string): string | undefined {
  const pair = english.opposites.map((each) => each.split(" ")).find((each) => each.includes(word));
  return pair?.find((other) => other !== word);
}
