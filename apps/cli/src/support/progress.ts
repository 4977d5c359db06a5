import { printable } from "./output.js";

/** A terminal's line is rewritten, while a log keeps every line. */
const TERMINAL_INTERVAL_MS = 100;
const LOG_INTERVAL_MS = 10_000;

/** Progress on standard error: one line redrawn on a terminal, a line every ten seconds in a log. */
export class Progress {
  readonly #noun: string;
  readonly #started: number = Date.now();
  #shown: number = this.#started;
  #first: number | undefined;
  #drawn: boolean = false;

  /** `noun` says what is counted: "documents". */
  constructor(noun: string) {
    this.#noun = noun;
  }

  update(done: number, total?: number, detail?: string): void {
    // Work that was done before this run resumed says nothing of its pace.
    this.#first ??= Math.max(done - 1, 0);
    const now = Date.now();
    if (now - this.#shown < (process.stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.#shown = now;
    const pace = (now - this.#started) / (done - this.#first);
    const left = total && done > this.#first ? `${duration(pace * (total - done))} left` : undefined;
    const count = `${done}${total ? ` of ${total}` : ""} ${this.#noun}`;
    const line = printable([count, left, detail].filter(Boolean).join(", "));
    this.#drawn = process.stderr.isTTY;
    process.stderr.write(this.#drawn ? `\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}` : `${line}\n`);
  }

  /** Prints a line that stays. */
  note(line: string): void {
    this.clear();
    process.stderr.write(`${printable(line)}\n`);
  }

  clear(): void {
    if (this.#drawn) process.stderr.write("\r\x1b[K");
    this.#drawn = false;
  }
}

function duration(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds < 90) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
