import type { Chunk } from "../../chunk.js";
import type { Lexicon } from "../../text/lexicon.js";
import { sharedLexicon } from "../../text/terms.js";
import { describeFiling, type IndexedPassage, indexedPassages } from "../indexed-form.js";
import { CHUNK, PASSAGE } from "./layout.js";
import type { Section } from "./manifest.js";
import { Postings } from "./postings.js";

/** Gathers chunks in memory and inverts them into the sections of one segment. */
export class SegmentBuilder {
  /** The size of the chunks so far. */
  bytes: number = 0;
  /** The length of the passages so far, in terms. */
  terms: number = 0;
  readonly ids: string[] = [];
  #records: Buffer;
  readonly #chunks: number[] = [];
  readonly #passages: number[] = [];
  readonly #filings: Map<string, number> = new Map();
  readonly #lexicon: Lexicon = sharedLexicon();
  readonly #postings: Postings;

  /** Takes over the memory of a builder that is done with,  which spares the garbage collector. */
  constructor(spent?: SegmentBuilder) {
    this.#records = spent ? spent.#records : Buffer.alloc(0);
    this.#postings = spent ? spent.#postings : new Postings();
    this.#postings.clear();
  }

  add(chunk: Chunk, record: Buffer, digest: number): void {
    const description = describeFiling(chunk);
    const filing = this.#filings.get(description) ?? this.#filings.size;
    this.#filings.set(description, filing);
    for (const passage of indexedPassages(chunk)) this.#addPassage(passage);
    this.#chunks.push(this.bytes, record.length, digest, filing);
    const end = this.bytes + record.length;
    if (end > this.#records.length) this.#records = Buffer.concat([this.#records], 2 * end);
    record.copy(this.#records, this.bytes);
    this.ids.push(chunk.id);
    this.bytes = end;
  }

  #addPassage({ text, tags, start, end }: IndexedPassage): void {
    const passage = this.#passages.length / PASSAGE.width;
    const numbers = this.#lexicon.read(text);
    this.#passages.push(this.#chunks.length / CHUNK.width, start, end, numbers.length);
    this.terms += numbers.length;
    for (const tag of tags) numbers.push(this.#lexicon.numberOf(tag));
    this.#postings.add(passage, numbers, this.#lexicon.terms.length);
  }

  build(): Record<Section, Uint8Array> {
    const { words, terms, postings } = this.#postings.invert(this.#lexicon.terms);
    return {
      records: this.#records.subarray(0, this.bytes),
      postings: new Uint8Array(postings.buffer),
      words: Buffer.from(words),
      terms: new Uint8Array(terms.buffer),
      passages: new Uint8Array(Uint32Array.from(this.#passages).buffer),
      chunks: new Uint8Array(Uint32Array.from(this.#chunks).buffer),
      ids: Buffer.from(JSON.stringify(this.ids)),
      filings: Buffer.from(`[${[...this.#filings.keys()].join(",")}]`),
    };
  }
}
