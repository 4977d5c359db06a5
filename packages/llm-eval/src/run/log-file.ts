import { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import type { Lock } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import type { RunHeader, RunRecord } from "@fvb/taxonomy/records";

const LINE_FEED = 10;
/** The last whole line is sought from the end, so that a long log is not read. */
const BLOCK_BYTES = 65_536;

/** Node makes a write past a limit on file sizes an error, but the lock's library would end the process on its signal. */
function survive(): void {}

/** Appends whole lines. Each is with the operating system before `append` returns, so a kill loses none. */
export class LogFile {
  readonly #path: string;
  readonly #held: Lock;
  readonly #descriptor: number;

  /** Mends a last line that was cut short, so open only a file that is known to be a run log. */
  constructor(path: string, held: Lock) {
    this.#path = path;
    this.#held = held;
    process.off("SIGXFSZ", survive).on("SIGXFSZ", survive);
    this.#descriptor = openSync(path, "a+");
    const tail = this.#unendedLine();
    if (tail.length === 0) return;
    if (isJson(tail.toString())) this.#write("\n");
    else this.#drop(tail);
  }

  append(line: RunHeader | RunRecord): void {
    this.#write(`${JSON.stringify(line)}\n`);
  }

  close(): void {
    try {
      fsyncSync(this.#descriptor);
    } finally {
      closeSync(this.#descriptor);
    }
  }

  #write(text: string): void {
    this.#held.check();
    try {
      writeFileSync(this.#descriptor, text);
    } catch (error) {
      // A full disk leaves part of a line, which a later and shorter one must not be joined to.
      this.#drop(this.#unendedLine());
      throw new FvbError("limit", `Cannot write ${this.#path}: ${(error as Error).message}`, { cause: error });
    }
  }

  #drop(tail: Buffer): void {
    ftruncateSync(this.#descriptor, fstatSync(this.#descriptor).size - tail.length);
  }

  #unendedLine(): Buffer {
    const blocks: Buffer[] = [];
    for (let end = fstatSync(this.#descriptor).size; end > 0; end -= BLOCK_BYTES) {
      const block = Buffer.alloc(Math.min(end, BLOCK_BYTES));
      readSync(this.#descriptor, block, { position: end - block.length });
      const start = block.lastIndexOf(LINE_FEED) + 1;
      blocks.unshift(block.subarray(start));
      if (start > 0) break;
    }
    return Buffer.concat(blocks);
  }
}

/** Goes by how the file starts, whatever its name. */
export function isRunLog(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const [head, descriptor] = [Buffer.alloc(256), openSync(path, "r")];
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  return /"kind"\s*:\s*"run"/.test(head.toString());
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
