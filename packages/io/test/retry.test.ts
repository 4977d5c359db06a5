import { expect, test } from "vitest";
import { retry, retryAfterMs, TryAgain } from "../src/index.js";

const busy = new Error("busy");

test.each([undefined, 0, 1])("a failure that may pass is retried, with a wait of %s", async (waitMs) => {
  let made = 0;
  const attempt = async (attempts) => {
    made = attempts;
    if (attempts < 4) throw new TryAgain(busy, waitMs);
    return "answer";
  };
  expect(await retry(attempt, { firstWaitMs: 1 })).toBe("answer");
  await expect(retry(attempt, { firstWaitMs: 1, retries: 2 })).rejects.toBe(busy);
  expect(made).toBe(3);
});

test.each([busy, new TypeError("fetch failed"), new TryAgain(busy, 3_600_000)])("%s is not retried", async (error) => {
  let made = 0;
  await expect(retry(() => Promise.reject(++made && error))).rejects.toBe(error.cause ?? error);
  expect(made).toBe(1);
});

test("an abort ends a wait, but keeps a result", async () => {
  for (const waitMs of [undefined, 60_000]) {
    const control = new AbortController();
    const options = {
      firstWaitMs: 30_000,
      signal: control.signal,
      onRetry: () => setTimeout(() => control.abort(busy)),
    };
    await expect(retry(() => Promise.reject(new TryAgain(new Error(), waitMs)), options)).rejects.toBe(busy);
  }
  const control = new AbortController();
  expect(await retry(async () => control.abort() ?? "paid for", { signal: control.signal })).toBe("paid for");
});

test("Retry-After is in seconds or a date", () => {
  const headers = ["2", "0", "Thu, 01 Jan 2015 00:00:00 GMT", "soon", "", null];
  expect(headers.map(retryAfterMs)).toEqual([2000, 0, 0, undefined, undefined, undefined]);
});
