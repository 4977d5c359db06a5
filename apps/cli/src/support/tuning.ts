import { existsSync, statSync } from "node:fs";
import { setFlagsFromString } from "node:v8";

/**
 * Reading documents runs a great deal of code a moderate number of times, and by default V8 spends about two fifths
 * of the process's CPU time on optimising it. These flags make it optimise later and in smaller pieces, and compile
 * a pattern once rather than twice. They are hints, and change no result.
 */
export function tuneForDocuments(): void {
  setFlagsFromString("--no-turbo-inlining --no-regexp-tier-up");
  if (process.versions.node.startsWith("20."))
    setFlagsFromString("--interrupt-budget=1000000 --wasm-tiering-budget=8000000 --no-wasm-loop-unrolling");
}

/** A sheet of this size has about 100,000 figures. */
const LONG_SHEET_BYTES = 1_000_000;

/**
 * V8 lets its heap grow to four times what is in use. A long sheet fills hundreds of megabytes, so from then on
 * garbage is collected sooner, and the young generation stays small, which takes about half as much time again.
 */
export function tuneForLongSheets(paths: readonly string[]): void {
  const isLong = (path: string): boolean =>
    /\.(?:xls[xm]?|ods|[ct]sv)$/i.test(path) && existsSync(path) && statSync(path).size > LONG_SHEET_BYTES;
  if (paths.some(isLong)) setFlagsFromString("--heap-growing-percent=10 --semi-space-growth-factor=1");
}
