import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Chunk, FilingDescription } from "../../chunk.js";
import { decodeChunk, digestOf, filingKey } from "../indexed-form.js";
import { CHUNK, cell, PASSAGE, TERM } from "./layout.js";
import { damaged, SECTIONS, type Section, type SegmentEntry } from "./manifest.js";

/** Where a term's postings are, counted in postings. */
interface PostingsRange {
  first: number;
  count: number;
}

/** Passages from `start` up to `end`, with their filing's key. */
export interface Stretch {
  filing: string;
  start: number;
  end: number;
}

let scratch: Uint32Array = new Uint32Array(0);

/** One immutable file of an index. Its tables are read at once, and postings and chunks when asked for. */
export class Segment {
  readonly entry: SegmentEntry;
  readonly passages: Uint32Array;
  readonly chunks: Uint32Array;
  readonly deleted: ReadonlySet<number>;
  readonly #filings: readonly FilingDescription[];
  readonly #filingKeys: readonly string[];
  #stretches: Stretch[] | undefined;
  readonly #folder: string;
  readonly #file: number;
  readonly #starts: Map<Section, number> = new Map();
  readonly #words: string;
  readonly #terms: Uint32Array;

  constructor(folder: string, entry: SegmentEntry) {
    this.entry = entry;
    this.deleted = new Set(entry.deleted);
    this.#folder = folder;
    this.#file = openSync(join(folder, entry.file), "r");
    let size = 0;
    for (const section of SECTIONS) {
      this.#starts.set(section, size);
      size += entry.bytes[section];
    }
    if (fstatSync(this.#file).size !== size) {
      this.close();
      throw damaged(folder);
    }
    this.passages = integers(this.#read("passages"));
    this.chunks = integers(this.#read("chunks"));
    this.#terms = integers(this.#read("terms"));
    this.#words = this.#read("words").toString();
    this.#filings = JSON.parse(this.#read("filings").toString());
    this.#filingKeys = this.#filings.map(filingKey);
  }

  get passageCount(): number {
    return this.passages.length / PASSAGE.width;
  }

  /** The places of the chunks that have not been replaced. */
  livePlaces(): number[] {
    const places = Array.from({ length: this.chunks.length / CHUNK.width }, (_, place) => place);
    return places.filter((place) => !this.deleted.has(place));
  }

  descriptions(): FilingDescription[] {
    if (this.deleted.size === 0) return [...this.#filings];
    const live = new Set(this.livePlaces().map((place) => cell(this.chunks, CHUNK.width, place, CHUNK.filing)));
    return this.#filings.filter((_, filing) => live.has(filing));
  }

  /** The file that a chunk was read from. */
  origin(place: number): string | undefined {
    return this.#filings[cell(this.chunks, CHUNK.width, place, CHUNK.filing)]?.source;
  }

  /** The runs of adjacent passages that are of one filing, without those of deleted chunks. */
  stretches(): readonly Stretch[] {
    if (this.#stretches) return this.#stretches;
    const stretches: Stretch[] = [];
    for (let passage = 0; passage < this.passageCount; passage++) {
      const chunk = cell(this.passages, PASSAGE.width, passage, PASSAGE.chunk);
      if (this.deleted.has(chunk)) continue;
      const filing = this.#filingKeys[cell(this.chunks, CHUNK.width, chunk, CHUNK.filing)] as string;
      const last = stretches.at(-1);
      if (last?.filing === filing && last.end === passage) last.end++;
      else stretches.push({ filing, start: passage, end: passage + 1 });
    }
    this.#stretches = stretches;
    return stretches;
  }

  /** Every chunk's id, by place. */
  ids(): string[] {
    return JSON.parse(this.#read("ids").toString());
  }

  digest(place: number): number {
    return cell(this.chunks, CHUNK.width, place, CHUNK.digest);
  }

  chunk(place: number): Chunk {
    const offset = cell(this.chunks, CHUNK.width, place, CHUNK.offset);
    const record = this.#read("records", offset, cell(this.chunks, CHUNK.width, place, CHUNK.bytes));
    if (digestOf(record) !== this.digest(place)) throw damaged(this.#folder);
    return decodeChunk(record);
  }

  find(term: string): PostingsRange {
    const at = (row: number, column: number): number => cell(this.#terms, TERM.width, row, column);
    let [low, high] = [0, this.#terms.length / TERM.width - 1];
    while (low < high) {
      const row = (low + high) >> 1;
      const word = this.#words.slice(at(row, TERM.word), at(row + 1, TERM.word));
      const first = at(row, TERM.postings);
      if (word === term) return { first, count: at(row + 1, TERM.postings) - first };
      if (word < term) low = row + 1;
      else high = row;
    }
    return { first: 0, count: 0 };
  }

  /** In a list that the next call reuses, on any segment. */
  postings({ first, count }: PostingsRange): Uint32Array {
    const size = Uint32Array.BYTES_PER_ELEMENT;
    if (scratch.length < count) scratch = new Uint32Array(2 * count);
    return this.#readInto(scratch.subarray(0, count), "postings", first * size);
  }

  close(): void {
    closeSync(this.#file);
  }

  #read(section: Section, offset: number = 0, bytes: number = this.entry.bytes[section]): Buffer {
    // Node aligns its pooled buffers to eight bytes, so they can be viewed as integers.
    return this.#readInto(Buffer.allocUnsafe(bytes), section, offset);
  }

  #readInto<View extends NodeJS.ArrayBufferView>(view: View, section: Section, offset: number): View {
    const read = readSync(this.#file, view, 0, view.byteLength, (this.#starts.get(section) ?? 0) + offset);
    if (read !== view.byteLength) throw damaged(this.#folder);
    return view;
  }
}

function integers(buffer: Buffer): Uint32Array {
  return new Uint32Array(buffer.buffer, buffer.byteOffset, buffer.length / Uint32Array.BYTES_PER_ELEMENT);
}
