import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** 64 bits, so that ids do not collide in a corpus of many millions. */
const DIGEST_BYTES = 8;

/** An opaque name for some values. */
export function digest(...key: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(key))).subarray(0, DIGEST_BYTES));
}

/**
 * A number from 0 to below 1 that depends on the key alone. With no generator state, the choices made for one filing
 * are the same whatever else is in the build.
 */
export function chance(...key: unknown[]): number {
  return Number.parseInt(digest(...key).slice(0, 12), 16) / 2 ** 48;
}

/** The items in an order that the key decides, drawn only as they are asked for. */
export function* inRandomOrder<Item>(items: readonly Item[], key: string): Generator<Item> {
  const pool = [...items];
  while (pool.length > 0) yield* pool.splice(Math.floor(chance(key, pool.length) * pool.length), 1);
}

/** Ids are digests, so this order says nothing about labels. */
export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : Number(a.id > b.id);
}
