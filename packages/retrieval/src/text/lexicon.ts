import { stem } from "porter2";
import { IntegerList } from "./integer-list.js";

/** Lucene's English stop words, and what is left of a possessive. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  "a an and are as at be but by for if in into is it no not of on or s such that the their then there these they this to was will with".split(
    " ",
  ),
);
/** Anything longer is encoded data, not a word. */
const LONGEST_WORD = 40;
const NOT_INDEXED = -1;

// These are enums because a bundler writes their values into the loops, where it would leave constants as variables.
enum Code {
  Ampersand = 38,
  Comma = 44,
  Point = 46,
}
/** In Chinese, Japanese and Korean, each ideograph counts as a word. */
enum Kind {
  Other,
  Letter,
  Digit,
  Ideograph,
}
/** The columns of a word's record. Its characters run on from the last. */
enum Column {
  Term,
  Length,
  Characters,
}
enum Fnv {
  Offset = 0x811c9dc5 | 0,
  Prime = 0x01000193,
}

const KINDS: Uint8Array = new Uint8Array(2 ** 16)
  .fill(Kind.Digit, 0x30, 0x3a)
  .fill(Kind.Letter, 0x41, 0x5b)
  .fill(Kind.Letter, 0x61, 0x7b)
  .fill(Kind.Letter, 0xc0, 0xd7)
  .fill(Kind.Letter, 0xd8, 0xf7)
  .fill(Kind.Letter, 0xf8, 0x2000)
  .fill(Kind.Ideograph, 0x3040, 0xd800);

/**
 * Numbers the stemmed terms of texts. Words are looked up where they stand, in a hash table of integers, because
 * making a string of each for a `Map` would double the time of indexing.
 */
export class Lexicon {
  /** By number. */
  readonly terms: string[] = [];
  readonly #numbers: Map<string, number> = new Map();
  readonly #records: IntegerList = new IntegerList();
  readonly #found: IntegerList = new IntegerList();
  /** Pairs of a word's hash and the place of its record, from 1. A collision takes the next free pair. */
  #slots: Int32Array = new Int32Array(2048);
  #words: number = 0;
  #codes: Uint16Array = new Uint16Array(0);

  numberOf(term: string): number {
    const known = this.#numbers.get(term);
    if (known !== undefined) return known;
    this.#numbers.set(term, this.terms.length);
    return this.terms.push(term) - 1;
  }

  /**
   * The numbers of a text's terms, in order, in a list that the next call reuses. Letters and figures part ("FY2018"
   * is two words), while "R&D" and "1,577.5" stay whole.
   */
  read(text: string): IntegerList {
    const codes = this.#codesOf(text);
    const [kinds, found, { length }] = [KINDS, this.#found, text];
    found.length = 0;
    for (let at = 0; at < length; ) {
      const start = at;
      let code = codes[at++] as number;
      const kind = kinds[code];
      if (kind === Kind.Other) continue;
      let hash = Math.imul(Fnv.Offset ^ code, Fnv.Prime);
      for (; kind !== Kind.Ideograph; at++) {
        code = codes[at] as number;
        if (kinds[code] !== kind) {
          const joins = kind === Kind.Digit ? code === Code.Comma || code === Code.Point : code === Code.Ampersand;
          if (!joins || kinds[codes[at + 1] as number] !== kind) break;
        }
        hash = Math.imul(hash ^ code, Fnv.Prime);
      }
      const number = at - start > LONGEST_WORD ? NOT_INDEXED : this.#lookUp(codes, start, at - start, hash);
      if (number !== NOT_INDEXED) found.push(number);
    }
    return found;
  }

  #codesOf(text: string): Uint16Array {
    if (this.#codes.length < text.length + 2) this.#codes = new Uint16Array(2 * text.length + 2);
    Buffer.from(this.#codes.buffer).write(text, "utf16le");
    // What follows the text ends its last word, which spares the loops a check of bounds.
    return this.#codes.fill(0, text.length, text.length + 2);
  }

  #lookUp(codes: Uint16Array, start: number, length: number, hash: number): number {
    const slots = this.#slots;
    const records = this.#records.items;
    for (let slot = firstSlot(slots, hash); slots[slot + 1] !== 0; slot = nextSlot(slots, slot)) {
      const record = (slots[slot + 1] as number) - 1;
      if (slots[slot] !== hash || records[record + Column.Length] !== length) continue;
      let same = 0;
      while (same < length && records[record + Column.Characters + same] === codes[start + same]) same++;
      if (same === length) return records[record + Column.Term] as number;
    }
    return this.#learn(codes.subarray(start, start + length), hash);
  }

  #learn(codes: Uint16Array, hash: number): number {
    const word: string = Reflect.apply(String.fromCharCode, undefined, codes).toLowerCase();
    const term = KINDS[codes[0] as number] === Kind.Digit ? word.replaceAll(",", "") : stem(word);
    const number = STOP_WORDS.has(word) ? NOT_INDEXED : this.numberOf(term);
    enter(this.#slots, hash, this.#records.length + 1);
    this.#records.push(number);
    this.#records.push(codes.length);
    for (const code of codes) this.#records.push(code);
    if (++this.#words > this.#slots.length / 4) this.#grow();
    return number;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot + 1] !== 0) enter(this.#slots, old[slot] as number, old[slot + 1] as number);
    }
  }
}

function firstSlot(slots: Int32Array, hash: number): number {
  return ((hash ^ (hash >>> 15)) << 1) & (slots.length - 1);
}

function nextSlot(slots: Int32Array, slot: number): number {
  return (slot + 2) & (slots.length - 1);
}

function enter(slots: Int32Array, hash: number, place: number): void {
  let slot = firstSlot(slots, hash);
  while (slots[slot + 1] !== 0) slot = nextSlot(slots, slot);
  slots[slot] = hash;
  slots[slot + 1] = place;
}
