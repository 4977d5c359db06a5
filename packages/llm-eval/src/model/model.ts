import { FvbError, parseAs } from "@fvb/taxonomy";
import { type Call, loggedName } from "@fvb/taxonomy/records";
import pLimit from "p-limit";
import * as z from "zod";
import { AnswerCache, digest } from "./cache.js";
import { connect } from "./connect.js";
import { costOf, estimateTokens, type Price } from "./cost.js";
import { outcomeOfCall } from "./outcome.js";
import { Retrier } from "./retry.js";
import { environmentSecrets, redact, redactAnswer, redactSettings } from "./secrets.js";
import type { CallOutcome, Control, Model, ModelFunction, ModelOptions, ModelQuestion, ModelReply } from "./types.js";

type Limits = Required<Pick<ModelOptions, "temperature" | "maxTokens" | "concurrency" | "retries" | "timeoutSeconds">> &
  Pick<ModelOptions, "requestsPerMinute" | "price">;

const limitsSchema: z.ZodType<Limits> = /* @__PURE__ */ z.lazy(() =>
  z.object({
    temperature: z.number().min(0).default(0),
    maxTokens: z.int().min(1).default(4096),
    concurrency: z.int().min(1).max(4096).default(8),
    retries: z.int().min(0).default(6),
    timeoutSeconds: z.number().positive().max(86_400).default(600),
    requestsPerMinute: z.number().positive().optional(),
    price: z.object({ input: z.number().min(0), output: z.number().min(0) }).optional(),
  }),
);

/** A model from `PROVIDER:MODEL`, `PROVIDER:MODEL@URL` or a function, with its limits, retries and cache. */
export function createModel(model: string | ModelFunction, options: ModelOptions = {}): Model {
  const [, named, baseUrl] = (typeof model === "string" && /^(?!command:)(.+?)@(https?:\/\/.+)$/.exec(model)) || [];
  if (named) return createModel(named, { ...options, baseUrl });
  const limits = parseAs(limitsSchema, options, "A model's setting");
  const { temperature, maxTokens, concurrency, price } = limits;
  const connection = connect(model, options);
  const { endpoint, identity, secrets } = connection;
  const fullName = typeof model === "string" ? nameOf(model) : `function:${options.name ?? "unnamed"}`;
  const name = loggedName(fullName);
  const { asked: askedTokens, billed: billedTokens } = answerLimits(maxTokens, options, connection.thinkingBudget);
  const providerOptions = redactSettings(options.providerOptions);
  const settings = { endpoint, temperature, maxTokens, webSearch: options.webSearch || undefined, providerOptions };
  const cache = options.cache && identity ? new AnswerCache(options.cache, options.onNotice) : undefined;
  const retrier = new Retrier(name, connection, limits, options.onNotice);
  const limit = pLimit(concurrency);

  function keyOf({ system, prompt, repeat = 0 }: ModelQuestion<unknown>): string {
    return cache ? digest([fullName, identity, settings, system, repeat], prompt) : "";
  }

  function recall<Value>(
    key: string,
    question: ModelQuestion<Value>,
    control: Control,
  ): CallOutcome<Value> | undefined {
    const { system, prompt, parse } = question;
    const stored = cache?.read(key, connection.changedAt);
    const known = stored && outcomeOfCall({ ...stored, model: name, system, prompt, cached: true }, parse);
    if (known?.status === "failed") return undefined;
    return known?.status === "ok" || !control.retryUnscored ? known : undefined;
  }

  async function send<Value>(
    key: string,
    question: ModelQuestion<Value>,
    control: Control,
  ): Promise<CallOutcome<Value>> {
    const { system, prompt } = question;
    if (control.budget && !price) throw new FvbError("usage", `A spending cap needs the price of ${name} (--price)`);
    const settle = price && (await control.budget?.reserve(name, mostCost(question, billedTokens, price)));
    let cost: number | undefined;
    try {
      const { attempts, latencyMs, ...result } = await retrier.send(
        { system, prompt, temperature, maxTokens: askedTokens },
        control,
      );
      const asked: Call = { model: name, system, prompt, attempts, latencyMs };
      if (!("reply" in result)) return { ...result, call: asked };
      cost = result.reply.cost ?? (price && replyCost(question, result.reply, price));
      const call = { ...asked, ...withoutSecrets(result.reply, secrets), cost };
      const outcome = outcomeOfCall(call, question.parse);
      if (outcome.status !== "failed") cache?.write(key, call);
      return outcome;
    } finally {
      settle?.(cost);
    }
  }

  return {
    name,
    settings,
    concurrency,
    maxTokens: billedTokens,
    price,
    recall: (question, control = {}) => recall(keyOf(question), question, control),
    async ask(question, control = {}) {
      const key = keyOf(question);
      return recall(key, question, control) ?? limit(() => send(key, question, control));
    },
  };
}

/** A command stays the same system when a key that can be recognised in it changes. */
function nameOf(model: string): string {
  return model.startsWith("command:") ? redact(model, environmentSecrets()) : model;
}

/**
 * The limit to give the provider's package, and the most that it then allows. Thinking is within a limit that the user
 * set with room for it, and otherwise on top. A provider's options may raise the limit, or ask for several answers.
 */
function answerLimits(limit: number, options: ModelOptions, thinking: number = 0): { asked: number; billed: number } {
  const asked = (options.maxTokens ?? 0) > thinking ? limit - thinking : limit;
  const { maxCompletionTokens, max_completion_tokens, max_tokens, n } = options.providerOptions ?? {};
  const others = [maxCompletionTokens, max_completion_tokens, max_tokens].map((other) => Number(other) || 0);
  return { asked, billed: Math.max(asked + thinking, ...others) * (Number(n) || 1) };
}

function withoutSecrets(reply: ModelReply, secrets: readonly string[]): ModelReply {
  const reasoning = reply.reasoning && redactAnswer(reply.reasoning, secrets);
  return { ...reply, text: redactAnswer(reply.text, secrets), reasoning, sent: redactSettings(reply.sent) };
}

export function promptTokens({ system = "", prompt }: ModelQuestion<unknown>): number {
  return estimateTokens(system) + estimateTokens(prompt);
}

/** Some tokenisers take each digit on its own, so the prompt is allowed half as much again as its estimate. */
function mostCost(question: ModelQuestion<unknown>, maxTokens: number, price: Price): number {
  return costOf({ inputTokens: promptTokens(question) * 1.5, outputTokens: maxTokens }, price);
}

/** Where a server reports no usage it is estimated, so that a cap still binds. */
function replyCost(
  question: ModelQuestion<unknown>,
  { usage, text, reasoning = "" }: ModelReply,
  price: Price,
): number {
  const inputTokens = usage?.inputTokens || promptTokens(question);
  return costOf({ inputTokens, outputTokens: usage?.outputTokens || estimateTokens(reasoning + text) }, price);
}
