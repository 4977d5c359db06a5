import type { Chunk } from "../../chunk.js";
import { termOf, wordsOf } from "../../text/terms.js";
import { describeFiling, type IndexedPassage, indexedPassages } from "../indexed-form.js";
import { CHUNK, FREQUENCY_BITS, MOST_FREQUENCY, PASSAGE, TERM } from "./layout.js";
import type { Section } from "./manifest.js";

const NOT_INDEXED: number[] = [];

/** Gathers chunks in memory and inverts them into the sections of one segment. */
export class SegmentBuilder {
  /** The size of the chunks so far. */
  bytes: number = 0;
  /** The length of the passages so far, in terms. */
  terms: number = 0;
  readonly ids: string[] = [];
  readonly #records: Buffer[] = [];
  readonly #chunks: number[] = [];
  readonly #passages: number[] = [];
  readonly #filings: Map<string, number> = new Map();
  readonly #postingsByTerm: Map<string, number[]> = new Map();
  /** Leads straight from a word to its term's postings, so that each word is stemmed once. */
  readonly #postingsByWord: Map<string, number[]> = new Map();

  add(chunk: Chunk, record: Buffer, digest: number): void {
    const description = describeFiling(chunk);
    const filing = this.#filings.get(description) ?? this.#filings.size;
    this.#filings.set(description, filing);
    for (const passage of indexedPassages(chunk)) this.#addPassage(passage);
    this.#chunks.push(this.bytes, record.length, digest, filing);
    this.#records.push(record);
    this.ids.push(chunk.id);
    this.bytes += record.length;
  }

  #addPassage({ text, tags, start, end }: IndexedPassage): void {
    const passage = this.#passages.length / PASSAGE.width;
    let length = 0;
    for (const word of wordsOf(text)) {
      const postings = this.#postingsByWord.get(word) ?? this.#learn(word);
      if (postings === NOT_INDEXED) continue;
      count(postings, passage);
      length++;
    }
    for (const tag of tags) count(this.#postingsOf(tag), passage);
    this.#passages.push(this.#chunks.length / CHUNK.width, start, end, length);
    this.terms += length;
  }

  #learn(slice: string): number[] {
    // A copy, because a slice would keep the whole passage in memory.
    const word = detached(slice);
    const term = termOf(word);
    const postings = term === "" ? NOT_INDEXED : this.#postingsOf(term);
    this.#postingsByWord.set(word, postings);
    return postings;
  }

  #postingsOf(term: string): number[] {
    const postings = this.#postingsByTerm.get(term) ?? [];
    this.#postingsByTerm.set(term, postings);
    return postings;
  }

  build(): Record<Section, Uint8Array> {
    const sorted = [...this.#postingsByTerm.keys()].sort();
    const terms = new Uint32Array((sorted.length + 1) * TERM.width);
    let [characters, filled] = [0, 0];
    for (const [row, term] of sorted.entries()) {
      characters += term.length;
      filled += this.#postingsOf(term).length;
      terms.set([characters, filled], (row + 1) * TERM.width);
    }
    const postings = new Uint32Array(filled);
    for (const [row, term] of sorted.entries()) {
      postings.set(this.#postingsOf(term), terms[row * TERM.width + TERM.postings]);
    }
    return {
      records: Buffer.concat(this.#records),
      postings: new Uint8Array(postings.buffer),
      words: Buffer.from(sorted.join("")),
      terms: new Uint8Array(terms.buffer),
      passages: new Uint8Array(Uint32Array.from(this.#passages).buffer),
      chunks: new Uint8Array(Uint32Array.from(this.#chunks).buffer),
      ids: Buffer.from(JSON.stringify(this.ids)),
      filings: Buffer.from(`[${[...this.#filings.keys()].join(",")}]`),
    };
  }
}

function detached(word: string): string {
  // V8 slices only strings of 13 characters or more.
  return word.length < 13 ? word : Buffer.from(word).toString();
}

function count(postings: number[], passage: number): void {
  const last = postings.length - 1;
  const posting = last < 0 ? -1 : (postings[last] as number);
  if (posting >> FREQUENCY_BITS !== passage) postings.push((passage << FREQUENCY_BITS) | 1);
  else if ((posting & MOST_FREQUENCY) < MOST_FREQUENCY) postings[last] = posting + 1;
}
