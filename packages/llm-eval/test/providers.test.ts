import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder, serveModel } from "@fvb/dev";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createModel, withRun } from "../src/index.js";

afterEach(() => vi.unstubAllEnvs());

const KEY = "test-key-0123456789";
const question = { system: "Be brief.", prompt: "Does it foot?" };
const chatMessages = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Does it foot?" },
];

const chat = (finish_reason = "stop", message = {}, usage = {}) => ({
  id: "1",
  model: "reported",
  choices: [{ index: 0, finish_reason, message: { role: "assistant", content: "Yes.", ...message } }],
  usage: { prompt_tokens: 11, completion_tokens: 3, ...usage },
});
const claude = (stop_reason = "end_turn") => ({
  type: "message",
  id: "1",
  model: "reported",
  content: [{ type: "text", text: "Yes." }],
  stop_reason,
  usage: { input_tokens: 11, output_tokens: 3 },
});
const gemini = (finishReason = "STOP", more = {}) => ({
  modelVersion: "reported",
  candidates: [{ content: { role: "model", parts: [{ text: "Yes." }] }, finishReason, ...more }],
  usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 3 },
});

async function ask(system, body, options = {}) {
  const { baseUrl, requests } = await serveModel(() => ({ status: 200, body }));
  const outcome = await createModel(system, { baseUrl, apiKey: KEY, retries: 0, ...options }).ask(question);
  return { outcome, request: requests[0] };
}

const chatWire = {
  reply: chat(),
  path: "/v1/chat/completions",
  headers: { authorization: `Bearer ${KEY}` },
  body: { model: "m", messages: chatMessages },
  sent: { temperature: 0, max_tokens: 4096 },
};

test.each([
  { ...chatWire, provider: "openai", variable: "OPENAI_API_KEY" },
  { ...chatWire, provider: "azure", variable: "AZURE_API_KEY", headers: { "api-key": KEY } },
  { ...chatWire, provider: "openrouter", variable: "OPENROUTER_API_KEY" },
  { ...chatWire, provider: "deepinfra", variable: "DEEPINFRA_API_KEY" },
  { ...chatWire, provider: "openai-compatible", variable: "OPENAI_COMPATIBLE_API_KEY" },
  {
    provider: "anthropic",
    variable: "ANTHROPIC_API_KEY",
    reply: claude(),
    path: "/v1/messages",
    headers: { "x-api-key": KEY, "anthropic-version": "2023-06-01" },
    body: { system: [{ text: "Be brief." }], messages: [{ role: "user", content: [{ text: "Does it foot?" }] }] },
    sent: { max_tokens: 4096 },
  },
  {
    provider: "google",
    variable: "GOOGLE_GENERATIVE_AI_API_KEY",
    reply: gemini(),
    path: "/v1/models/m:generateContent",
    headers: { "x-goog-api-key": KEY },
    body: { contents: [{ role: "user", parts: [{ text: "Does it foot?" }] }] },
    sent: { generationConfig: { temperature: 0, maxOutputTokens: 4096 } },
  },
])("$provider's wire format, with its key from $variable", async ({ provider, variable, reply, sent, ...wire }) => {
  vi.stubEnv(variable, KEY);
  const { outcome, request } = await ask(`${provider}:m`, reply, { apiKey: undefined });
  expect(request).toMatchObject({ ...wire, body: { ...wire.body, ...sent } });
  expect(request.body.stream).toBeFalsy();
  expect(outcome).toMatchObject({
    status: "ok",
    value: "Yes.",
    call: { ...question, model: `${provider}:m`, reportedModel: "reported", finishReason: "stop", sent },
  });
  expect(outcome.call.usage).toEqual({ inputTokens: 11, outputTokens: 3 });
  expect(JSON.stringify(outcome)).not.toContain(KEY);
});

test.each([
  ["openai", chat("length"), "truncated"],
  ["openai", chat("content_filter"), "refused"],
  ["openai", chat("stop", { content: null, refusal: "No." }), "refused"],
  ["openai-compatible", chat("stop", { content: null, refusal: "No." }), "refused"],
  ["openai-compatible", chat("stop", { content: "I'm sorry, but I can't help with that." }), "refused"],
  ["openai-compatible", chat("stop", { content: "" }), "unparsable"],
  ["openai-compatible", chat("stop", { content: "<think>So far" }), "unparsable"],
  ["openai-compatible", { choices: [] }, "failed"],
  ["openrouter", chat("error"), "failed"],
  ["anthropic", claude("max_tokens"), "truncated"],
  ["anthropic", claude("model_context_window_exceeded"), "truncated"],
  ["anthropic", claude("pause_turn"), "truncated"],
  ["anthropic", claude("refusal"), "refused"],
  ["google", gemini("MAX_TOKENS"), "truncated"],
  ["google", gemini("OTHER"), "truncated"],
  ["google", gemini("SAFETY"), "refused"],
  ["google", { promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }, "refused"],
])("an answer that %s did not finish is unscored: %#", async (provider, reply, status) => {
  expect((await ask(`${provider}:m`, reply)).outcome.status).toBe(status);
});

test("the log shows what the SDK sends to a reasoning model, and nothing is printed", async () => {
  const warn = vi.spyOn(console, "warn");
  const { outcome } = await ask("openai:o3", chat(), { providerOptions: { reasoningEffort: "low" } });
  expect(outcome.call.sent).toEqual({ model: "o3", max_completion_tokens: 4096, reasoning_effort: "low" });
  expect(warn).not.toHaveBeenCalled();
});

test("OpenRouter's own figure is the cost", async () => {
  expect((await ask("openrouter:a/b:free", chat("stop", {}, { cost: 0.25 }))).outcome.call.cost).toBe(0.25);
});

test.each([
  [{ total_tokens: 86, completion_tokens_details: { reasoning_tokens: 72 } }, 75, 72],
  [{ completion_tokens_details: { reasoning_tokens: 72 } }, 75, 72],
  [{ reasoning_tokens: 72 }, 75, 72],
  [{ total_tokens: 86 }, 75, 72],
  [{ total_tokens: 16, completion_tokens_details: { reasoning_tokens: 2 } }, 5, 2],
  [{ total_tokens: 14, completion_tokens_details: { reasoning_tokens: 2 } }, 3, 2],
])("thinking is costed once, beside 3 completion tokens and %j", async (usage, outputTokens, reasoningTokens) => {
  for (const provider of ["openai", "openai-compatible"]) {
    const { outcome } = await ask(`${provider}:m`, chat("stop", {}, usage), { price: { input: 0, output: 1e6 } });
    expect(outcome.call).toMatchObject({ usage: { outputTokens, reasoningTokens }, cost: outputTokens });
  }
});

describe("the spending cap", () => {
  async function spend(system, options, reply) {
    const { baseUrl, requests } = await serveModel(({ body }) => ({ status: 200, body: reply(body) }));
    const model = createModel(system, { baseUrl, apiKey: KEY, price: { input: 0, output: 15 }, ...options });
    const header = { task: "test", name: "test", system, settings: {}, expected: 99 };
    const summary = await withRun({ ...header, out: join(scratchFolder(), "run.jsonl"), maxCost: 1.2 }, (run) =>
      run.each(Array(99).keys(), 8, (id) => run.ask(`${id}`, model, question)),
    );
    expect(summary.stopped).toBe("spending-cap");
    expect(summary.cost).toBeGreaterThan(0.6);
    expect(summary.cost).toBeLessThanOrEqual(1.2);
    return { model, sent: requests[0].body };
  }

  test.each([
    [undefined, 16_000, 20_096],
    [1000, 16_000, 17_000],
    [20_000, 16_000, 20_000],
    [undefined, undefined, 5120],
  ])("holds with a limit of %s and Anthropic thinking for %s", async (maxTokens, budgetTokens, billed) => {
    const providerOptions = { thinking: { type: "enabled", budgetTokens } };
    const { model, sent } = await spend("anthropic:m", { maxTokens, providerOptions }, ({ max_tokens }) => ({
      ...claude(),
      usage: { input_tokens: 11, output_tokens: max_tokens },
    }));
    expect([sent.max_tokens, model.maxTokens]).toEqual([billed, billed]);
  });

  test("holds where a provider's option raises the limit", async () => {
    const reply = (body) => chat("stop", {}, { completion_tokens: body.max_completion_tokens });
    const { model } = await spend("openai:o3", { providerOptions: { maxCompletionTokens: 30_000 } }, reply);
    expect(model.maxTokens).toBe(30_000);
  });

  test("holds where a server thinks past the limit", async () => {
    await spend("openai-compatible:m", { maxTokens: 100 }, () => chat("stop", {}, { total_tokens: 20_000 }));
  });
});

describe("a prompt that the server cuts", () => {
  const rows = (count) => ({ prompt: "Accounts receivable, net      12,480     9,315\n".repeat(count) });
  const reading = (tokens, system_fingerprint) => ({
    ...chat("stop", {}, { prompt_tokens: tokens }),
    system_fingerprint,
  });

  test.each([
    [1000, reading(2050), "failed"],
    [1000, reading(6000), "failed"],
    [400, reading(4096), "failed"],
    [270, reading(4096, "fp_ollama"), "failed"],
    [270, reading(4096), "ok"],
    [270, reading(3500, "fp_ollama"), "ok"],
    [1000, reading(0), "ok"],
  ])("of %i rows is told by its count of tokens: %#", async (count, body, status) => {
    const { baseUrl } = await serveModel(() => ({ status: 200, body }));
    expect((await createModel("openai-compatible:m", { baseUrl }).ask(rows(count))).status).toBe(status);
  });

  test("names the remedy, is paid for, and is asked again once the window is raised", async () => {
    const { baseUrl } = await serveModel(({ index }) => ({ status: 200, body: reading(index ? 15_000 : 2050) }));
    const model = createModel("openai-compatible:m", {
      baseUrl,
      cache: scratchFolder(),
      price: { input: 1e6, output: 0 },
    });
    const reason = expect.stringMatching(/read only 2050 of .*OLLAMA_CONTEXT_LENGTH/);
    expect(await model.ask(rows(1000))).toMatchObject({ reason, call: { cost: 2050 } });
    expect((await model.ask(rows(1000))).status).toBe("ok");
  });
});

test("the key to OpenAI does not go to another server", async () => {
  vi.stubEnv("OPENAI_API_KEY", KEY);
  vi.stubEnv("OPENAI_COMPATIBLE_API_KEY", "");
  expect(
    (await ask("openai-compatible:m", chat(), { apiKey: undefined })).request.headers.authorization,
  ).toBeUndefined();
});

test.each(["", "/", "/v1", "/v1/"])("ANTHROPIC_BASE_URL may end in %j", async (ending) => {
  const { baseUrl, requests } = await serveModel(() => ({ status: 200, body: claude() }));
  vi.stubEnv("ANTHROPIC_BASE_URL", baseUrl.replace("/v1", ending));
  await createModel("anthropic:m", { apiKey: KEY }).ask(question);
  expect(requests[0].path).toBe("/v1/messages");
});

test("a missing key is named before anything is sent", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", "");
  await expect(ask("anthropic:m", claude(), { apiKey: undefined })).rejects.toThrow("Set ANTHROPIC_API_KEY");
});

test.each([
  ["gpt-4.1", {}, /not PROVIDER:MODEL/],
  ["openai/gpt-4.1", {}, /not PROVIDER:MODEL/],
  ["constructor:m", {}, /not PROVIDER:MODEL/],
  ["openai-compatible:m", {}, /needs a base URL/],
  ["openai-compatible:m", { baseUrl: "localhost:8000" }, /must start with http/],
  ["deepinfra:m", { webSearch: true }, /no web search/],
  ["openai:m", { concurrency: 0 }, /concurrency/],
])("%s with %j is refused", (system, options, message) => {
  expect(() => createModel(system, options)).toThrow(message);
});

describe("web search", () => {
  const url = "https://example.com/10-k";
  const citation = { type: "url_citation", url, title: "10-K", start_index: 0, end_index: 4 };
  const responses = {
    id: "1",
    created_at: 0,
    model: "reported",
    output: [
      { type: "web_search_call", id: "s", status: "completed", action: { type: "search", query: "q" } },
      {
        type: "message",
        id: "m",
        role: "assistant",
        content: [{ type: "output_text", text: "Yes.", annotations: [citation] }],
      },
    ],
    usage: { input_tokens: 11, output_tokens: 3 },
  };
  const grounded = gemini("STOP", { groundingMetadata: { groundingChunks: [{ web: { uri: url, title: "10-K" } }] } });
  const cited = [{ url, title: "10-K" }];

  test.each([
    ["openai:m", responses, { tools: [{ type: "web_search" }], store: false }, cited],
    ["azure:m", responses, { tools: [{ type: "web_search" }], store: false }, cited],
    ["anthropic:m", claude(), { tools: [{ type: "web_search_20250305" }] }, undefined],
    ["google:gemini-2.5-pro", grounded, { tools: [{ googleSearch: {} }] }, cited],
    ["openrouter:m", chat(), { plugins: [{ id: "web" }] }, undefined],
  ])("through %s", async (system, reply, body, sources) => {
    const { outcome, request } = await ask(system, reply, { webSearch: true });
    expect(request.body).toMatchObject(body);
    expect(outcome.status).toBe("ok");
    expect(outcome.call.sources).toEqual(sources);
  });
});

describe("a command", () => {
  test("gets the prompt as text on its standard input", async () => {
    const prompt = "$(echo no) `echo no` 'quoted' é";
    expect(await createModel("command:cat").ask({ prompt })).toMatchObject({ value: prompt, call: { sent: {} } });
  });

  test("that fails is unscored, and its keys stay out of the log", async () => {
    vi.stubEnv("SOME_API_KEY", KEY);
    const model = createModel("command:echo bad $SOME_API_KEY me:opensesame >&2; exit 3", { retries: 0 });
    const reason = "The command ended with status 3: bad [redacted] me:[redacted]";
    expect(await model.ask(question)).toMatchObject({ status: "failed", reason });
  });

  test.each([
    ["echo Yes. # -H 'api-key: opensesame'", "echo"],
    ["A=opensesame B='x opensesame' printf Yes.", "printf"],
    ["A=$(echo opensesame too) printf Yes.", "sh"],
    ["echo Bad key: opensesame12345", "echo"],
  ])("%j is named by its program, and its arguments are not stored", async (line, program) => {
    const cache = scratchFolder();
    const model = createModel(`command:${line}`, { cache });
    const outcome = await model.ask(question);
    const entry = readdirSync(cache, { recursive: true }).find((name) => name.endsWith(".json"));
    const stored = readFileSync(join(cache, entry), "utf8");
    expect(model.name).toMatch(new RegExp(`^command:${program}#[\\da-f]{6}$`));
    expect(model.name).not.toBe(createModel(`command:${line} more`).name);
    expect(JSON.stringify([outcome, stored])).not.toContain("opensesame");

    writeFileSync(join(cache, entry), JSON.stringify({ ...JSON.parse(stored), model: `command:${line}` }));
    expect((await model.ask(question)).call).toMatchObject({ cached: true, model: model.name });
  });

  test("is asked again once its script is edited, but not for a file that it writes", async () => {
    const [cache, script] = [scratchFolder(), join(scratchFolder(), "my model.sh")];
    const ask = async () =>
      (await createModel(`command:sh "${script}" 2>> ${cache}/log`, { cache }).ask(question)).call;
    writeFileSync(script, "printf Yes.");
    await ask();
    expect(await ask()).toMatchObject({ text: "Yes.", cached: true });
    writeFileSync(script, "printf No.");
    utimesSync(script, new Date(), new Date(Date.now() + 2_000));
    expect(await ask()).toMatchObject({ text: "No." });
  });

  test("that hangs is ended", async () => {
    const outcome = await createModel("command:sleep 60", { retries: 0, timeoutSeconds: 0.05 }).ask(question);
    expect(outcome).toMatchObject({ status: "failed", reason: "No answer within 0.05 s" });
  });

  test("that does not exist stops the run", async () => {
    await expect(createModel("command:./no-such-model").ask(question)).rejects.toThrow(/status 127/);
  });
});
