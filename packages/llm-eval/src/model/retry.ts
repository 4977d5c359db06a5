import { setTimeout as sleep } from "node:timers/promises";
import { FvbError } from "@fvb/taxonomy";
import { Fault } from "./fault.js";
import { redact } from "./secrets.js";
import type { Control, ModelConnection, ModelReply, ModelRequest } from "./types.js";

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
const LONGEST_WAIT_MS = 600_000;
/** A server that was never reached, or has only ever failed, is more likely mistyped than restarting. */
const RETRIES_WHILE_IN_DOUBT = 2;
const LONGEST_REASON = 500;

export interface RetryLimits {
  retries: number;
  timeoutSeconds: number;
  requestsPerMinute?: number;
}

export type Attempted = { attempts: number; latencyMs: number } & (
  | { reply: ModelReply }
  | { status: "failed" | "refused"; reason: string }
);

type UnsentRequest = Omit<ModelRequest, "signal">;

/** The one layer that paces, times out and retries a model's calls. */
export class Retrier {
  readonly #name: string;
  readonly #connection: ModelConnection;
  readonly #limits: RetryLimits;
  #nextStart: number = 0;
  #onNotice: ((message: string) => void) | undefined;
  #contacted: boolean = false;
  #answered: boolean = false;
  #exhausted: boolean = false;

  constructor(name: string, connection: ModelConnection, limits: RetryLimits, onNotice?: (message: string) => void) {
    this.#name = name;
    this.#connection = connection;
    this.#limits = limits;
    this.#onNotice = onNotice;
  }

  async send(request: UnsentRequest, { signal, stopping = signal }: Control): Promise<Attempted> {
    for (let attempts = 1; ; attempts += 1) {
      await this.#awaitTurn(stopping);
      const started = performance.now();
      const result = await this.#attempt(request, signal);
      const timing = { attempts, latencyMs: Math.round(performance.now() - started) };
      this.#contacted ||= !(result instanceof Fault && result.kind === "unreachable");
      this.#answered ||= !(result instanceof Fault);
      if (!(result instanceof Fault)) return { ...timing, reply: result };
      signal?.throwIfAborted();
      const wait = this.#waitAfter(result, attempts);
      if (wait === undefined) {
        return { ...timing, status: result.kind === "refused" ? "refused" : "failed", reason: this.#describe(result) };
      }
      // Said once, or a run that only waits would look as if it hung.
      this.#onNotice?.(`${this.#name}: a call failed, and such calls are retried: ${this.#describe(result)}`);
      this.#onNotice = undefined;
      await pause(wait, stopping);
    }
  }

  /** Spaces starts evenly, since providers enforce a minute's limit over shorter spans too. */
  async #awaitTurn(stopping: AbortSignal | undefined): Promise<void> {
    stopping?.throwIfAborted();
    if (!this.#limits.requestsPerMinute) return;
    const start = Math.max(this.#nextStart, performance.now());
    this.#nextStart = start + 60_000 / this.#limits.requestsPerMinute;
    await pause(start - performance.now(), stopping);
  }

  async #attempt(request: UnsentRequest, signal: AbortSignal | undefined): Promise<ModelReply | Fault> {
    const { timeoutSeconds } = this.#limits;
    const own = new AbortController();
    const abandon = (): void => own.abort();
    const timer = setTimeout(abandon, timeoutSeconds * 1000);
    signal?.addEventListener("abort", abandon);
    // Raced, because a user's function may ignore its signal.
    const abandoned = new Promise<Fault>((resolve) => {
      own.signal.onabort = () => resolve(new Fault("passing", `No answer within ${timeoutSeconds} s`));
    });
    try {
      const reply = await Promise.race([abandoned, this.#connection.send({ ...request, signal: own.signal })]);
      if (typeof reply === "string") return { text: reply };
      return reply instanceof Fault || typeof reply?.text === "string"
        ? reply
        : new Fault("fatal", "A model's function must return its text, or an object with a text");
    } catch (error) {
      if (error instanceof Fault) return error;
      const isMisuse = error instanceof Error && error.name === "AI_InvalidArgumentError";
      return new Fault(isMisuse ? "fatal" : "passing", error instanceof Error ? error.message : String(error));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
    }
  }

  /** The wait before the next attempt, or `undefined` to give this call up. Throws if all calls must be. */
  #waitAfter(fault: Fault, attempts: number): number | undefined {
    const inDoubt = !this.#contacted || (this.#exhausted && !this.#answered);
    const exhausted = attempts > Math.min(this.#limits.retries, inDoubt ? RETRIES_WHILE_IN_DOUBT : Infinity);
    this.#exhausted ||= exhausted;
    if (fault.kind === "fatal" || (fault.kind === "unreachable" && exhausted)) throw this.#stop(this.#describe(fault));
    if (exhausted || fault.kind === "rejected" || fault.kind === "refused") return undefined;
    const { waitMs } = fault.details;
    if (waitMs !== undefined && waitMs > LONGEST_WAIT_MS) {
      throw this.#stop(
        `The provider asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes. ${this.#describe(fault)}`,
      );
    }
    return waitMs ?? Math.min(FIRST_BACKOFF_MS * 2 ** (attempts - 1), LONGEST_BACKOFF_MS) * (1 - Math.random() / 4);
  }

  /** With no cause attached, since that could hold the key. */
  #stop(reason: string): FvbError {
    return new FvbError("remote", `${this.#name}: ${reason}`);
  }

  #describe(fault: Fault): string {
    const message = redact(fault.message, this.#connection.secrets);
    return message
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, LONGEST_REASON);
  }
}

/** Sleeps, or throws the signal's own reason. */
async function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  if (milliseconds > 0) await sleep(milliseconds, undefined, { signal }).catch(() => signal?.throwIfAborted());
}
