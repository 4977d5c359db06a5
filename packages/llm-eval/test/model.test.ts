import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { scratchFolder, serveModel } from "@fvb/dev";
import { describe, expect, test } from "vitest";
import { createModel } from "../src/index.js";
import { faultOf } from "../src/model/fault.js";

const question = { prompt: "Does it foot?" };
const now = { "retry-after-ms": "0" };
const error = (status, fields, headers = now) => ({ status, body: { error: { message: "No.", ...fields } }, headers });

async function modelOf(answer, options = {}) {
  const server = await serveModel(answer);
  return { ...server, model: createModel("openai-compatible:m", { baseUrl: server.baseUrl, ...options }) };
}

describe("retries", () => {
  test("every passing fault is retried, by one layer", async () => {
    const faults = [
      ...[408, 409, 429, 500, 503, 529].map((status) => error(status)),
      error(200, { code: 502, message: "Limiting requests (not your usage limit)" }),
      { status: 502, body: "<html>Bad gateway</html>", headers: now },
    ];
    const { model, requests } = await modelOf(({ index }) => faults[index] ?? "Yes.", { retries: 8 });
    expect(await model.ask(question)).toMatchObject({ status: "ok", call: { attempts: 9 } });
    expect(requests).toHaveLength(9);
  });

  test.each([[{ drop: true }], [{ status: 200, body: '{"choices": [' }]])("%j is retried", async (fault) => {
    const { model } = await modelOf(({ index }) => (index === 0 ? fault : "Yes."));
    expect(await model.ask(question)).toMatchObject({ status: "ok", call: { attempts: 2 } });
  });

  test("they are bounded, and the call is then a failure with no answer", async () => {
    const { model, requests } = await modelOf(() => error(500), { retries: 2 });
    const outcome = await model.ask(question);
    expect(outcome).toMatchObject({ status: "failed", reason: "HTTP 500: No." });
    expect(outcome.call.text).toBeUndefined();
    expect(requests).toHaveLength(3);
  });

  test("a server that has only ever failed gets fewer, and the first is announced", async () => {
    const notices = [];
    const answer = ({ prompt }) => (prompt === "Easy" ? "Yes." : error(500));
    const { model } = await modelOf(answer, { onNotice: (notice) => notices.push(notice) });
    const attempts = [];
    for (const prompt of ["Hard", "Hard", "Easy", "Hard"]) attempts.push((await model.ask({ prompt })).call.attempts);
    expect(attempts).toEqual([7, 3, 1, 7]);
    expect(notices).toEqual([expect.stringContaining("HTTP 500: No. (such calls are retried)")]);
  });

  test("a reply in another format is quoted", async () => {
    const { model } = await modelOf(() => ({ status: 200, body: "<html>Sign in</html>" }), { retries: 0 });
    expect((await model.ask(question)).reason).toBe("The reply is not in the provider's format: <html>Sign in</html>");
  });

  test("the provider's wait is kept", async () => {
    const times = [];
    const { model } = await modelOf(() =>
      times.push(performance.now()) === 1 ? error(429, {}, { "retry-after": "0.7" }) : "Yes.",
    );
    await model.ask(question);
    expect(times[1] - times[0]).toBeGreaterThan(690);
  });

  test.each([
    [{ "retry-after": "2" }, "", 2000],
    [{ "retry-after": "2", "retry-after-ms": "1500" }, "", 1500],
    [{ "retry-after": "Thu, 01 Jan 2015 00:00:00 GMT" }, "", 0],
    [{}, '[{"error": {"details": [{"retryDelay": "45.5s"}]}}]', 45_500],
    [{ "retry-after": "soon" }, "", undefined],
  ])("the wait in %j %s is read", (headers, body, waitMs) => {
    expect(faultOf({ status: 429, headers, body }).details.waitMs).toBe(waitMs);
  });

  test.each([
    error(401),
    error(402),
    error(404),
    error(400, { message: "x is not a valid model ID" }),
    error(200, { code: 402 }),
    error(429, { code: "insufficient_quota" }),
    error(429, { code: "credit_balance_exhausted" }),
    error(429, { type: "enforced_spend_limit_reached" }),
    error(400, { message: "Your credit balance is too low to access the API" }),
    error(400, { message: "You have reached your specified API usage limits. You will regain access on 2026-04-01" }),
    error(400, { message: "You have reached your specified workspace API usage limits." }),
    error(400, { details: [{ reason: "API_KEY_INVALID" }] }),
    error(429, { details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }] }] }),
    error(429, {}, { "retry-after": "3600" }),
    { status: 307, body: "", headers: { location: "/elsewhere" } },
  ])("it stops at once on $status $body.error", async (reply) => {
    const { model, requests } = await modelOf(() => reply);
    await expect(model.ask(question)).rejects.toMatchObject({ name: "FvbError", kind: "remote" });
    expect(requests).toHaveLength(1);
  });

  test.each([
    [error(400, { code: "context_length_exceeded" }), "failed"],
    [error(500, {}, { "x-should-retry": "false" }), "failed"],
    [error(400, { code: "content_filter" }), "refused"],
    [error(403, { metadata: { flagged_input: "..." } }), "refused"],
  ])("a prompt that will never be answered is asked once: %#", async (reply, status) => {
    const { model, requests } = await modelOf(() => reply);
    expect((await model.ask(question)).status).toBe(status);
    expect(requests).toHaveLength(1);
  });

  test("a function that throws or hangs is retried or given up", async () => {
    const hangs = createModel(() => new Promise(() => {}), { retries: 0, timeoutSeconds: 0.01 });
    expect((await hangs.ask(question)).status).toBe("failed");
    let calls = 0;
    const flaky = createModel(() => (calls++ ? "Yes." : Promise.reject(new Error("busy"))));
    expect(await flaky.ask(question)).toMatchObject({ value: "Yes.", call: { attempts: 2 } });
  });
});

test.each(["openai-compatible", "azure"])("%s: refused settings are dropped, and the log says so", async (provider) => {
  const { baseUrl, requests } = await serveModel(({ body }) => {
    if ("max_tokens" in body) return error(400, { param: "max_tokens", code: "unsupported_parameter" });
    return "temperature" in body ? error(400, { param: "temperature", code: "unsupported_value" }) : "Yes.";
  });
  const notices = [];
  const model = createModel(`${provider}:m`, { baseUrl, apiKey: "key", onNotice: (notice) => notices.push(notice) });
  expect((await model.ask(question)).call.sent).toEqual({ model: "m", max_completion_tokens: 4096 });
  await model.ask(question);
  expect(requests).toHaveLength(4);
  expect(notices).toHaveLength(2);
});

describe("limits", () => {
  test("no more calls are in flight than allowed", async () => {
    let [active, most] = [0, 0];
    const answer = async () => {
      most = Math.max(most, ++active);
      await sleep(2);
      active -= 1;
      return "Yes.";
    };
    const model = createModel(answer, { concurrency: 3 });
    await Promise.all(Array.from({ length: 12 }, () => model.ask(question)));
    expect(most).toBe(3);
  });

  test("requests are spaced", async () => {
    const started = performance.now();
    const model = createModel(() => "Yes.", { requestsPerMinute: 1200 });
    await Promise.all(Array.from({ length: 5 }, () => model.ask(question)));
    expect(performance.now() - started).toBeGreaterThan(190);
  });
});

describe("the cache", () => {
  test("answers by endpoint, model, settings, prompt and repeat", async () => {
    const cache = scratchFolder();
    const { baseUrl, requests } = await serveModel(({ index }) => `Answer ${index}`);
    const ask = (system, options, asked = {}) =>
      createModel(`openai-compatible:${system}`, { baseUrl, cache, ...options }).ask({ ...question, ...asked });
    await ask("m");
    expect(await ask("m", { concurrency: 1, apiKey: "new" })).toMatchObject({
      value: "Answer 0",
      call: { cached: true, ...question },
    });
    await ask("other");
    for (const options of [{ baseUrl: `${baseUrl}/b` }, { temperature: 1 }, { maxTokens: 9 }]) await ask("m", options);
    for (const asked of [{ prompt: "Other" }, { system: "Other" }, { repeat: 1 }]) await ask("m", {}, asked);
    expect(requests).toHaveLength(8);
  });

  test("holds no failure, and a damaged entry is asked again", async () => {
    const cache = scratchFolder();
    const { model } = await modelOf(({ index }) => (index ? `Answer ${index}` : error(500)), { cache, retries: 0 });
    await model.ask(question);
    expect((await model.ask(question)).value).toBe("Answer 1");
    const entry = readdirSync(cache, { recursive: true }).find((name) => name.endsWith(".json"));
    writeFileSync(join(cache, entry), readFileSync(join(cache, entry)).subarray(0, 20));
    expect((await model.ask(question)).value).toBe("Answer 2");
  });

  test("that cannot be written loses no answer, and says so once", async () => {
    const cache = join(scratchFolder(), "file");
    writeFileSync(cache, "");
    const notices = [];
    const model = createModel(() => "Yes.", { name: "f", cache, onNotice: (notice) => notices.push(notice) });
    expect([(await model.ask(question)).value, (await model.ask(question)).value]).toEqual(["Yes.", "Yes."]);
    expect(notices).toEqual([expect.stringContaining("not being cached")]);
  });

  test("never mixes up two unnamed functions", async () => {
    const cache = scratchFolder();
    await createModel(() => "One", { cache }).ask(question);
    expect((await createModel(() => "Two", { cache }).ask(question)).value).toBe("Two");
  });
});

test.each([500, 401, 200])("keys that a server echoes with status %i are never written down", async (status) => {
  const { baseUrl, requests } = await serveModel(({ path, headers }) => {
    const message = `Got ${path} with ${headers.authorization}`;
    return status === 200 ? message : error(status, { message });
  });
  const providerOptions = { gateway: { api_key: "body-secret-4444" } };
  const secrets = ["header-secret-1", "query-secret-22", "password-secret-3", "0123456789abcdef0123456789abcdef"];
  const url = `${baseUrl.replace("//", `//user:${secrets[2]}@`)}/${secrets[3]}?code=${secrets[1]}`;
  const model = createModel("openai-compatible:m", { baseUrl: url, apiKey: secrets[0], retries: 0, providerOptions });
  const result = await model.ask(question).catch((thrown) => thrown);
  expect(requests[0].path).toBe(`/v1/${secrets[3]}/chat/completions?code=${secrets[1]}`);
  for (const secret of [...secrets, providerOptions.gateway.api_key])
    expect(inspect([result, model], { depth: 9 })).not.toContain(secret);
});
