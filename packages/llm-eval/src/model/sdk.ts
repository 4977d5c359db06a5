import { APICallError, type LanguageModelV3GenerateResult, type LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Usage } from "@fvb/taxonomy/records";
import * as z from "zod";
import { Fault, type RefusedSetting } from "./fault.js";
import type { SdkModel } from "./providers.js";
import type { ModelFunction, ModelOptions, ModelReply, ModelRequest } from "./types.js";

/** The parts of a request's body that carry the prompt, in any provider's format. The rest are settings. */
const PROMPT_FIELDS: readonly string[] = ["messages", "input", "system", "contents", "systemInstruction"];

/** What the SDK leaves out of its result or, as with the model's id, makes up where the provider reports none. */
const bodySchema = /* @__PURE__ */ z.lazy(() => {
  const [text, count] = [z.string().optional().catch(undefined), z.number().optional().catch(undefined)];
  const usage = z.object({ total_tokens: count, reasoning_tokens: count }).optional().catch(undefined);
  return z.object({ model: text, modelVersion: text, system_fingerprint: text, usage }).partial();
});
type ReplyBody = z.output<typeof bodySchema>;

/** Sends through a provider package of the AI SDK. A setting that the model refuses is left out from then on. */
export function sdkSender(sdk: SdkModel, options: ModelOptions): ModelFunction {
  const refused = new Set<RefusedSetting>();
  return async function send(request: ModelRequest): Promise<ModelReply> {
    const known = new Set(refused);
    try {
      return await generate(sdk, request, known, options);
    } catch (error) {
      if (APICallError.isInstance(error) && error.responseBody !== undefined) {
        throw new Fault("passing", `The reply is not in the provider's format: ${error.responseBody || "it is empty"}`);
      }
      const setting = error instanceof Fault ? error.details.setting : undefined;
      if (!setting || known.has(setting) || (setting === "max_tokens" && !sdk.completionTokensOption)) throw error;
      if (!refused.has(setting)) {
        const remedy = setting === "temperature" ? "its own default applies" : "max_completion_tokens is sent";
        options.onNotice?.(`${sdk.model.modelId} refuses ${setting}, so ${remedy}.`);
      }
      refused.add(setting);
      return send(request);
    }
  };
}

/** Calls the provider's model itself. `generateText` would add a second retry layer, and much work for one prompt. */
async function generate(
  sdk: SdkModel,
  request: ModelRequest,
  refused: ReadonlySet<RefusedSetting>,
  { providerOptions }: ModelOptions,
): Promise<ModelReply> {
  const renamed = refused.has("max_tokens") ? sdk.completionTokensOption : undefined;
  const limit = renamed ? { [renamed]: request.maxTokens } : {};
  const prompt: LanguageModelV3Prompt = [{ role: "user", content: [{ type: "text", text: request.prompt }] }];
  if (request.system) prompt.unshift({ role: "system", content: request.system });
  const result = await sdk.model.doGenerate({
    prompt,
    temperature: refused.has("temperature") ? undefined : request.temperature,
    maxOutputTokens: renamed ? undefined : request.maxTokens,
    tools: sdk.search && [{ type: "provider", name: "web_search", id: sdk.search, args: {} }],
    providerOptions: { [sdk.namespace]: { ...sdk.options, ...providerOptions, ...limit } },
    abortSignal: request.signal,
  });
  return replyOf(result);
}

function replyOf({ content, finishReason, usage, request, response }: LanguageModelV3GenerateResult): ModelReply {
  if (finishReason.unified === "error" || finishReason.raw === "error") {
    throw new Fault("passing", `The answer ended with an error: ${finishReason.raw}`);
  }
  const textOf = (type: "text" | "reasoning"): string =>
    content.map((part) => (part.type === type ? part.text : "")).join("");
  const sources = content.flatMap((part) =>
    part.type === "source" && part.sourceType === "url" ? [{ url: part.url, title: part.title }] : [],
  );
  const body = bodySchema.safeParse(response?.body).data ?? {};
  return {
    text: textOf("text"),
    reasoning: textOf("reasoning") || undefined,
    reportedModel: body.model ?? body.modelVersion,
    fingerprint: body.system_fingerprint,
    finishReason: finishReason.unified,
    rawFinishReason: finishReason.raw,
    sent: settingsIn(request?.body),
    sources: sources.length > 0 ? sources : undefined,
    usage: usageOf(usage, body.usage),
    // OpenRouter says what each call cost.
    cost: typeof usage.raw?.cost === "number" ? usage.raw.cost : undefined,
  };
}

/**
 * Some servers, such as xAI's and Gemini's OpenAI endpoint, bill thinking but leave it out of the completion's tokens.
 * The total then shows it or, without a total, a count of reasoning that is larger than the completion's.
 */
function usageOf(
  { inputTokens, outputTokens }: LanguageModelV3GenerateResult["usage"],
  raw: ReplyBody["usage"],
): Usage {
  const [input, output] = [inputTokens.total, outputTokens.total];
  const reasoning = outputTokens.reasoning || raw?.reasoning_tokens || 0;
  const beyondTotal = input && raw?.total_tokens ? raw.total_tokens - input - (output ?? 0) : 0;
  const apart = Math.max(beyondTotal, reasoning > (output ?? 0) ? reasoning : 0);
  return {
    inputTokens: input,
    outputTokens: apart > 0 ? (output ?? 0) + apart : output,
    reasoningTokens: reasoning || apart || undefined,
  };
}

function settingsIn(body: unknown): Record<string, unknown> {
  const fields = Object.entries(typeof body === "string" ? JSON.parse(body) : (body ?? {}));
  return Object.fromEntries(fields.filter(([name, value]) => value !== undefined && !PROMPT_FIELDS.includes(name)));
}
