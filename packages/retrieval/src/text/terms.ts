import { Lexicon, STOP_WORDS } from "./lexicon.js";

/** Bounds the memory of a process that goes on analysing new text. */
const MOST_TERMS = 300_000;
let shared: Lexicon | undefined;

/** A lexicon that has seen the common words already. It is replaced when it has grown large. */
export function sharedLexicon(): Lexicon {
  if (!shared || shared.terms.length > MOST_TERMS) shared = new Lexicon();
  return shared;
}

/** A text's words as they are indexed: in lower case, stemmed, and without stop words. */
export function termsOf(text: string): string[] {
  const lexicon = sharedLexicon();
  return [...lexicon.read(text).view()].map((number) => lexicon.terms[number] as string);
}

/** The same with the stop words, which tell "report to" from "report". */
export function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+(?:[&.,][\p{L}\p{N}]+)*/gu) ?? []).flatMap((word) =>
    STOP_WORDS.has(word) ? (word === "s" ? [] : word) : termsOf(word),
  );
}
