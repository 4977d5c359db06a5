import { hash, randomUUID } from "node:crypto";
import { appendFile, mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import type { Embedder } from "./model.js";

/** 128 bits, so that no two passages share a key. */
const KEY_BYTES = 16;
/** The most work that a kill can cost. */
const BATCH = 32;
/** Format version, dimensions, writer. Each writer appends to a file of its own, so none needs a lock. */
const FILE_NAME = /^v1-(\d+)-[\w-]+\.vectors$/;

/** An embedder that gives unit vectors, keeps them on disk, and embeds no text twice. */
export async function cachedEmbedder(
  embedder: Embedder,
  root: string,
  onProgress?: (embedded: number) => void,
): Promise<Embedder> {
  const folder = join(
    root,
    `${embedder.name.replace(/[^\w.-]+/g, "-").slice(-60)}-${keyOf(embedder.name).slice(0, 8)}`,
  );
  await mkdir(folder, { recursive: true });
  const vectors = await readVectors(folder);
  let writer = randomUUID();
  let embedded = 0;

  async function fill(batch: readonly (readonly [key: string, text: string])[]): Promise<void> {
    const fresh = (await embedder.embed(batch.map(([, text]) => text))).map(normalised);
    const dimensions = (vectors.values().next().value ?? fresh[0])?.length;
    if (fresh.length !== batch.length || fresh.some(({ length }) => length !== dimensions)) {
      throw new FvbError("remote", `${embedder.name} did not give one vector of ${dimensions} numbers for each text.`);
    }
    const entries = batch.map(([key], index) => [key, fresh[index] as Float32Array] as const);
    const records = entries.flatMap(([key, vector]) => [Buffer.from(key, "hex"), Buffer.from(vector.buffer)]);
    await appendFile(join(folder, `v1-${dimensions}-${writer}.vectors`), Buffer.concat(records)).catch((error) => {
      // Nothing may follow a record that a full disk cut short.
      writer = randomUUID();
      throw error;
    });
    for (const [key, vector] of entries) vectors.set(key, vector);
    embedded += batch.length;
    onProgress?.(embedded);
  }

  return {
    name: embedder.name,
    async embed(texts): Promise<Float32Array[]> {
      const keyed = texts.map((text) => [keyOf(text), text] as const);
      const missing = [...new Map(keyed)].filter(([key]) => !vectors.has(key));
      while (missing.length > 0) await fill(missing.splice(0, BATCH));
      return keyed.map(([key]) => vectors.get(key) as Float32Array);
    },
  };
}

function keyOf(text: string): string {
  return hash("sha256", text).slice(0, 2 * KEY_BYTES);
}

function normalised(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

/** A last record that a kill cut short is left out. */
async function readVectors(folder: string): Promise<Map<string, Float32Array>> {
  const vectors = new Map<string, Float32Array>();
  for (const name of await readdir(folder)) {
    const dimensions = Number(FILE_NAME.exec(name)?.[1]);
    if (!dimensions) continue;
    const bytes = await readFile(join(folder, name));
    const size = KEY_BYTES + dimensions * Float32Array.BYTES_PER_ELEMENT;
    for (let at = 0; at + size <= bytes.length; at += size) {
      const vector = new Float32Array(bytes.buffer, bytes.byteOffset + at + KEY_BYTES, dimensions);
      vectors.set(bytes.toString("hex", at, at + KEY_BYTES), vector);
    }
  }
  return vectors;
}
