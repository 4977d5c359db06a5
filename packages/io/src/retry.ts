import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";

/** A server that has recovered is noticed within this time. */
const LONGEST_BACKOFF_MS = 30_000;
/** A server that asks for a longer wait than this is not waited for. */
const LONGEST_WAIT_MS = 600_000;

/** What an attempt throws for a failure that may pass. Its `cause` is what `retry` throws if it gives up. */
export class TryAgain extends Error {
  override readonly name: string = "TryAgain";
  declare readonly cause: Error;
  /** The wait that the server asked for, which takes the place of the backoff. */
  readonly waitMs: number | undefined;

  constructor(cause: Error, waitMs?: number) {
    super(cause.message, { cause });
    this.waitMs = waitMs;
  }
}

export interface RetryOptions {
  /** How many attempts may follow the first. Default: 3. */
  retries?: number;
  /** The first wait is between this and twice this. Each is double the last, up to 30 s. Default: 400. */
  firstWaitMs?: number;
  /** Ends a wait, with the signal's reason. An attempt that is under way may finish, and its result is kept. */
  signal?: AbortSignal | undefined;
  /** Called before each wait. */
  onRetry?: (error: Error) => void;
}

/** Calls `attempt` with 1, 2, 3… for as long as it throws `TryAgain`. Any other error ends it at once. */
export async function retry<Value>(
  attempt: (attempts: number) => Promise<Value>,
  { retries = 3, firstWaitMs = 400, signal, onRetry }: RetryOptions = {},
): Promise<Value> {
  // p-retry drops a result that arrives after the abort, and it may have been paid for.
  let result: { value: Value } | undefined;
  try {
    await pRetry(
      async (attempts) => {
        result = { value: await attempt(attempts) };
      },
      {
        retries,
        signal,
        minTimeout: firstWaitMs,
        maxTimeout: LONGEST_BACKOFF_MS,
        randomize: true,
        shouldConsumeRetry: ({ error }) => !(error instanceof TryAgain) || error.waitMs === undefined,
        async shouldRetry({ error, attemptNumber }): Promise<boolean> {
          if (!(error instanceof TryAgain) || attemptNumber > retries) return false;
          if ((error.waitMs ?? 0) > LONGEST_WAIT_MS) return false;
          onRetry?.(error.cause);
          if (error.waitMs) await sleep(error.waitMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
          return true;
        },
      },
    );
  } catch (error) {
    if (!result) throw error instanceof TryAgain ? error.cause : error;
  }
  return (result as { value: Value }).value;
}

/** The wait that a Retry-After header asks for, in seconds or as a date. */
export function retryAfterMs(header: string | string[] | null | undefined): number | undefined {
  const text = String(header || undefined);
  return [Number(text) * 1000, Math.max(Date.parse(text) - Date.now(), 0)].find((wait) => wait >= 0);
}
