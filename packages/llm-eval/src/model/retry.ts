import { setTimeout as sleep } from "node:timers/promises";
import { retry, TryAgain } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { Fault } from "./fault.js";
import { redact } from "./secrets.js";
import type { Control, ModelConnection, ModelReply, ModelRequest } from "./types.js";

/** A server that was never reached, or has only ever failed, is more likely mistyped than restarting. */
const RETRIES_WHILE_IN_DOUBT = 2;
/** A server's error may be a whole page, and is logged with each record. */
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

/** Paces and times out a model's calls, and decides which are worth another attempt. */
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
    const attempt = async (attempts: number): Promise<Attempted> => {
      await this.#awaitTurn(stopping);
      const started = performance.now();
      const result = await this.#attempt(request, signal);
      const timing = { attempts, latencyMs: Math.round(performance.now() - started) };
      this.#contacted ||= !(result instanceof Fault && result.kind === "unreachable");
      this.#answered ||= !(result instanceof Fault);
      if (!(result instanceof Fault)) return { ...timing, reply: result };
      signal?.throwIfAborted();
      return { ...timing, ...this.#giveUp(result, attempts) };
    };
    const onRetry = ({ message }: Error): void => {
      // Said once, or a run that only waits would look as if it hung.
      this.#onNotice?.(`${message} (such calls are retried)`);
      this.#onNotice = undefined;
    };
    return retry(attempt, { retries: this.#limits.retries, signal: stopping, onRetry });
  }

  /** Spaces starts evenly, since providers enforce a minute's limit over shorter spans too. */
  async #awaitTurn(stopping: AbortSignal | undefined): Promise<void> {
    stopping?.throwIfAborted();
    if (!this.#limits.requestsPerMinute) return;
    const start = Math.max(this.#nextStart, performance.now());
    this.#nextStart = start + 60_000 / this.#limits.requestsPerMinute;
    await sleep(Math.max(start - performance.now(), 0), undefined, { signal: stopping }).catch(() =>
      stopping?.throwIfAborted(),
    );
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

  /** Gives this call up. Throws instead if it is to be tried again, or if all calls must be given up. */
  #giveUp(fault: Fault, attempts: number): { status: "failed" | "refused"; reason: string } {
    const { kind, details } = fault;
    const inDoubt = !this.#contacted || (this.#exhausted && !this.#answered);
    const exhausted = attempts > Math.min(this.#limits.retries, inDoubt ? RETRIES_WHILE_IN_DOUBT : Infinity);
    this.#exhausted ||= exhausted;
    const reason = this.#describe(fault);
    const minutes = Math.round((details.waitMs ?? 0) / 60_000);
    const wait = minutes > 1 ? `The provider asks for a wait of ${minutes} minutes. ` : "";
    // With no cause attached, since that could hold the key.
    const stop = new FvbError("remote", `${this.#name}: ${wait}${reason}`);
    if (kind === "fatal" || (kind === "unreachable" && exhausted)) throw stop;
    if (kind === "refused") return { status: kind, reason };
    if (exhausted || kind === "rejected") return { status: "failed", reason };
    throw new TryAgain(stop, details.waitMs);
  }

  #describe(fault: Fault): string {
    const message = redact(fault.message, this.#connection.secrets);
    return message
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, LONGEST_REASON);
  }
}
