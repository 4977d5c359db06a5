import { IntegerList } from "../../text/integer-list.js";
import { FREQUENCY_BITS, MOST_FREQUENCY, TERM } from "./layout.js";

/** Gathers which passages hold each term, and how often. Terms go by their numbers in a lexicon. */
export class Postings {
  /** Pairs of a term and a posting, in the order of passages. */
  readonly #pairs: IntegerList = new IntegerList();
  /** In the passage at hand, by term. */
  readonly #frequencies: IntegerList = new IntegerList();

  add(passage: number, { items: terms, length }: IntegerList, termCount: number): void {
    while (this.#frequencies.length < termCount) this.#frequencies.push(0);
    const frequencies = this.#frequencies.items;
    for (let at = 0; at < length; at++) (frequencies[terms[at] as number] as number)++;
    for (let at = 0; at < length; at++) {
      const term = terms[at] as number;
      const frequency = frequencies[term] as number;
      if (frequency === 0) continue;
      this.#pairs.push(term);
      this.#pairs.push((passage << FREQUENCY_BITS) | Math.min(frequency, MOST_FREQUENCY));
      frequencies[term] = 0;
    }
  }

  clear(): void {
    this.#pairs.length = 0;
  }

  /** Sorts the postings by term, by counting. */
  invert(spellings: readonly string[]): { words: string; terms: Uint32Array; postings: Uint32Array } {
    const pairs = this.#pairs.view();
    const counts = new Uint32Array(spellings.length);
    for (let at = 0; at < pairs.length; at += 2) (counts[pairs[at] as number] as number)++;
    const spell = (term: number): string => spellings[term] as string;
    const used = [...counts.keys()].filter((term) => counts[term] !== 0).sort((a, b) => (spell(a) < spell(b) ? -1 : 1));
    const terms = new Uint32Array((used.length + 1) * TERM.width);
    const next = new Uint32Array(spellings.length);
    let [characters, filled] = [0, 0];
    for (const [row, term] of used.entries()) {
      next[term] = filled;
      characters += spell(term).length;
      filled += counts[term] as number;
      terms[(row + 1) * TERM.width + TERM.word] = characters;
      terms[(row + 1) * TERM.width + TERM.postings] = filled;
    }
    const postings = new Uint32Array(filled);
    for (let at = 0; at < pairs.length; at += 2)
      postings[(next[pairs[at] as number] as number)++] = pairs[at + 1] as number;
    return { words: used.map(spell).join(""), terms, postings };
  }
}
