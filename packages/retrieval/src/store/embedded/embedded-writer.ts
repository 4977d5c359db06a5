import { mkdir, readdir, realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileError, type Lock, lock, writeAtomically } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import type { Chunk } from "../../chunk.js";
import { digestOf, encodeChunk, upgraded } from "../indexed-form.js";
import { FORMAT, type StoredEntry, type StoreWriter } from "../store.js";
import { CHUNK } from "./layout.js";
import {
  emptyManifest,
  MANIFEST,
  type Manifest,
  readManifest,
  SECTIONS,
  SEGMENT_FILE,
  type SegmentEntry,
  writeManifest,
} from "./manifest.js";
import { Segment } from "./segment.js";
import { SegmentBuilder } from "./segment-builder.js";

/** Bounds the memory that indexing takes, and the work that a kill can cost. */
const SEGMENT_BYTES: number = 16 * 2 ** 20;
/** Each segment costs a look-up for every term, so small ones are merged. */
const MOST_SMALL_SEGMENTS = 8;

export async function openEmbeddedWriter(folder: string, onWait?: () => void): Promise<StoreWriter> {
  await claim(folder);
  const held = await lock(join(await realpath(folder), MANIFEST), { wait: true, onWait });
  try {
    const writer = new Writer(folder, held);
    await writer.upgrade();
    return writer;
  } catch (error) {
    await held.release();
    throw error;
  }
}

/** An index deletes files in its folder, so it never moves in with a user's own. */
async function claim(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === "EEXIST") throw new FvbError("usage", `${folder} is a file, but an index is a folder.`);
    throw fileError(cause, "write", folder);
  });
  const names = (await readdir(folder)).filter((name) => !name.startsWith("."));
  if (names.length > 0 && !names.some((name) => name.startsWith(MANIFEST))) {
    throw new FvbError("usage", `${folder} holds other files. Give a new or empty folder for the index.`);
  }
}

function overtaken(folder: string): FvbError {
  return new FvbError("usage", `Another process took over the index in ${folder}. Run this again to add the rest.`);
}

interface Place extends StoredEntry {
  /** The list of deletions of the chunk's segment. */
  deleted: number[];
  place: number;
}

class Writer implements StoreWriter {
  readonly entries: Map<string, Place> = new Map();
  readonly #folder: string;
  readonly #lock: Lock;
  readonly #manifest: Manifest;
  #builder: SegmentBuilder = new SegmentBuilder();
  #deleted: number[] = [];

  constructor(folder: string, lock: Lock) {
    this.#folder = folder;
    this.#lock = lock;
    this.#manifest = readManifest(folder) ?? emptyManifest();
    for (const entry of this.#manifest.segments) {
      const segment = new Segment(folder, entry);
      const ids = segment.ids();
      for (const place of segment.livePlaces()) {
        const stored = { digest: segment.digest(place), origin: segment.origin(place) };
        this.entries.set(ids[place] as string, { ...stored, deleted: entry.deleted, place });
      }
      segment.close();
    }
  }

  /** The version changes last, so an upgrade that is cut short starts again. */
  async upgrade(): Promise<void> {
    if (this.#manifest.version === FORMAT) return;
    await this.#rewrite(this.#manifest.segments, upgraded);
    this.#manifest.version = FORMAT;
    await this.commit();
  }

  async put(chunk: Chunk, record: Buffer, digest: number): Promise<void> {
    this.#builder.add(chunk, record, digest);
    await this.delete(chunk.id);
    const place = this.#builder.ids.length - 1;
    this.entries.set(chunk.id, { deleted: this.#deleted, place, digest, origin: chunk.origin });
    if (this.#builder.bytes >= SEGMENT_BYTES) await this.#flush();
  }

  async delete(id: string): Promise<void> {
    const earlier = this.entries.get(id);
    earlier?.deleted.push(earlier.place);
    this.entries.delete(id);
  }

  /** Merges segments too: many small additions would slow every search, and deleted chunks take up room. */
  async commit(): Promise<void> {
    const { segments } = this.#manifest;
    const small = segments.filter((entry) => entry.bytes.records < SEGMENT_BYTES / 4);
    const stale = segments.filter((entry) => entry.deleted.length > sizeOf(entry) / 2);
    await this.#rewrite([...new Set([...stale, ...(small.length >= MOST_SMALL_SEGMENTS ? small : [])])]);
    await this.#flush();
    const kept = new Set(this.#manifest.segments.map(({ file }) => file));
    // A killed writer leaves its draft behind.
    const isUnused = (name: string): boolean =>
      name.startsWith(".partial-") || (SEGMENT_FILE.test(name) && !kept.has(name));
    for (const name of (await readdir(this.#folder)).filter(isUnused))
      await rm(join(this.#folder, name), { recursive: true });
  }

  close(): Promise<void> {
    return this.#lock.release();
  }

  async #rewrite(entries: readonly SegmentEntry[], change: (chunk: Chunk) => Chunk = (same) => same): Promise<void> {
    for (const entry of entries) {
      const segment = new Segment(this.#folder, entry);
      const chunks = segment.livePlaces().map((place) => change(segment.chunk(place)));
      segment.close();
      for (const chunk of chunks) {
        const record = encodeChunk(chunk);
        await this.put(chunk, record, digestOf(record));
      }
    }
  }

  async #flush(): Promise<void> {
    const [builder, manifest] = [this.#builder, this.#manifest];
    const stored = readManifest(this.#folder);
    this.#lock.check();
    if (stored && stored.generation !== manifest.generation) throw overtaken(this.#folder);
    // The manifest comes first, so that a kill leaves a folder that is known for an index.
    if (!stored) await writeManifest(this.#folder, manifest);
    const written = builder.ids.length > 0 ? [await this.#writeSegment()] : [];
    manifest.segments = [...manifest.segments, ...written].filter((each) => each.deleted.length < sizeOf(each));
    this.#lock.check();
    await writeManifest(this.#folder, manifest);
    this.#builder = new SegmentBuilder(builder);
    this.#deleted = [];
  }

  async #writeSegment(): Promise<SegmentEntry> {
    const sections = this.#builder.build();
    const file = `${++this.#manifest.generation}.segment`;
    await writeAtomically(
      join(this.#folder, file),
      SECTIONS.map((section) => sections[section]),
    );
    const bytes = Object.fromEntries(SECTIONS.map((section) => [section, sections[section].length]));
    return { file, bytes: bytes as SegmentEntry["bytes"], terms: this.#builder.terms, deleted: this.#deleted };
  }
}

/** In chunks, replaced ones included. */
function sizeOf(entry: SegmentEntry): number {
  return entry.bytes.chunks / (CHUNK.width * Uint32Array.BYTES_PER_ELEMENT);
}
