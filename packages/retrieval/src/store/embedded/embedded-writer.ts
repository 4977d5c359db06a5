import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import lockfile from "proper-lockfile";
import type { Chunk } from "../../chunk.js";
import { digestOf, encodeChunk } from "../indexed-form.js";
import type { IndexCounts } from "../store.js";
import { CHUNK } from "./layout.js";
import {
  emptyManifest,
  MANIFEST,
  type Manifest,
  readManifest,
  SECTIONS,
  SEGMENT_FILE,
  type SegmentEntry,
  writeDurably,
  writeManifest,
} from "./manifest.js";
import { Segment } from "./segment.js";
import { SegmentBuilder } from "./segment-builder.js";

/** Bounds the memory that indexing takes, and the work that a kill can cost. */
const SEGMENT_BYTES: number = 16 * 2 ** 20;
const MOST_SMALL_SEGMENTS = 8;
/** A killed writer's lock is taken over after this long. */
const STALE_LOCK_MS = 10_000;

export async function addToEmbedded(
  folder: string,
  chunks: AsyncIterable<Chunk>,
  onWait?: () => void,
): Promise<IndexCounts> {
  await claim(folder);
  const lock = await acquire(folder, onWait);
  try {
    const writer = new Writer(folder, lock.check);
    const counts: IndexCounts = { added: 0, replaced: 0, unchanged: 0 };
    for await (const chunk of chunks) counts[await writer.add(chunk)]++;
    await writer.finish();
    return counts;
  } finally {
    await lock.release();
  }
}

/** An index deletes files in its folder, so it never moves in with a user's own. */
async function claim(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: NodeJS.ErrnoException) => {
    throw cause.code === "EEXIST" ? new FvbError("usage", `${folder} is a file, but an index is a folder.`) : cause;
  });
  const names = (await readdir(folder)).filter((name) => !name.startsWith("."));
  if (names.length > 0 && !names.some((name) => name.startsWith(MANIFEST))) {
    throw new FvbError("usage", `${folder} holds other files. Give a new or empty folder for the index.`);
  }
}

interface Lock {
  /** Throws if another writer has taken the lock over. */
  check(): void;
  release(): Promise<void>;
}

async function acquire(folder: string, onWait?: () => void): Promise<Lock> {
  let lost = false;
  const settings = {
    lockfilePath: join(folder, `${MANIFEST}.lock`),
    stale: STALE_LOCK_MS,
    update: 1000,
    onCompromised: (): void => {
      lost = true;
    },
  };
  const release = await lockfile.lock(folder, settings).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    onWait?.();
    return lockfile.lock(folder, { ...settings, retries: { forever: true, minTimeout: 200, maxTimeout: 500 } });
  });
  return {
    check(): void {
      if (lost) throw overtaken(folder);
    },
    release: () => (lost ? Promise.resolve() : release()),
  };
}

function overtaken(folder: string): FvbError {
  return new FvbError("usage", `Another process took over the index in ${folder}. Run this again to add the rest.`);
}

interface Place {
  /** The list of deletions of the chunk's segment. */
  deleted: number[];
  place: number;
  digest: number;
}

class Writer {
  readonly #folder: string;
  readonly #checkLock: () => void;
  readonly #manifest: Manifest;
  readonly #places: Map<string, Place> = new Map();
  #builder: SegmentBuilder = new SegmentBuilder();
  #deleted: number[] = [];

  constructor(folder: string, checkLock: () => void) {
    this.#folder = folder;
    this.#checkLock = checkLock;
    this.#manifest = readManifest(folder) ?? emptyManifest();
    for (const entry of this.#manifest.segments) {
      const segment = new Segment(folder, entry);
      const ids = segment.ids();
      for (const place of segment.livePlaces()) {
        this.#places.set(ids[place] as string, { deleted: entry.deleted, place, digest: segment.digest(place) });
      }
      segment.close();
    }
  }

  async add(chunk: Chunk, evenIfUnchanged: boolean = false): Promise<keyof IndexCounts> {
    const record = encodeChunk(chunk);
    const digest = digestOf(record);
    const earlier = this.#places.get(chunk.id);
    if (earlier?.digest === digest && !evenIfUnchanged) return "unchanged";
    earlier?.deleted.push(earlier.place);
    this.#places.set(chunk.id, { deleted: this.#deleted, place: this.#builder.ids.length, digest });
    this.#builder.add(chunk, record, digest);
    if (this.#builder.bytes >= SEGMENT_BYTES) await this.#commit();
    return earlier ? "replaced" : "added";
  }

  async finish(): Promise<void> {
    await this.#mergeSmallSegments();
    await this.#commit();
    const kept = new Set(this.#manifest.segments.map(({ file }) => file));
    const unused = (await readdir(this.#folder)).filter((name) => SEGMENT_FILE.test(name) && !kept.has(name));
    for (const name of unused) await rm(join(this.#folder, name));
  }

  /** Many small additions would slow every search, and replaced chunks would take up room for ever. */
  async #mergeSmallSegments(): Promise<void> {
    const { segments } = this.#manifest;
    const small = segments.filter((entry) => entry.bytes.records < SEGMENT_BYTES / 4);
    const stale = segments.filter((entry) => entry.deleted.length > sizeOf(entry) / 2);
    for (const entry of new Set([...stale, ...(small.length >= MOST_SMALL_SEGMENTS ? small : [])])) {
      const segment = new Segment(this.#folder, entry);
      const chunks = segment.livePlaces().map((place) => segment.chunk(place));
      segment.close();
      for (const chunk of chunks) await this.add(chunk, true);
    }
  }

  async #commit(): Promise<void> {
    const [builder, manifest] = [this.#builder, this.#manifest];
    const stored = readManifest(this.#folder);
    this.#checkLock();
    if (stored && stored.generation !== manifest.generation) throw overtaken(this.#folder);
    // The manifest comes first, so that a kill leaves a folder that is known for an index.
    if (!stored) await writeManifest(this.#folder, manifest);
    if (builder.ids.length === 0) return;
    const sections = builder.build();
    const file = `${++manifest.generation}.segment`;
    await writeDurably(
      join(this.#folder, file),
      SECTIONS.map((section) => sections[section]),
    );
    const bytes = Object.fromEntries(SECTIONS.map((section) => [section, sections[section].length]));
    const entry = { file, bytes: bytes as SegmentEntry["bytes"], terms: builder.terms, deleted: this.#deleted };
    manifest.segments = [...manifest.segments, entry].filter((each) => each.deleted.length < sizeOf(each));
    this.#checkLock();
    await writeManifest(this.#folder, manifest);
    this.#builder = new SegmentBuilder(builder);
    this.#deleted = [];
  }
}

/** In chunks, replaced ones included. */
function sizeOf(entry: SegmentEntry): number {
  return entry.bytes.chunks / (CHUNK.width * Uint32Array.BYTES_PER_ELEMENT);
}
