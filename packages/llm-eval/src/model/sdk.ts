import type { LanguageModelV3 } from "@ai-sdk/provider";
import { generateText, type ToolSet, wrapLanguageModel } from "ai";
import { Fault, type RefusedSetting } from "./fault.js";
import type { SdkModel } from "./providers.js";
import type { ModelFunction, ModelOptions, ModelRequest, Reply } from "./types.js";

/** The parts of a request's body that carry the prompt, in any provider's format. The rest are settings. */
const PROMPT_FIELDS: readonly string[] = ["messages", "input", "system", "contents", "systemInstruction"];

/** Sends through the `ai` SDK. A setting that the model refuses is left out from then on. */
export function sdkSender(sdk: SdkModel, options: ModelOptions): ModelFunction {
  const quiet = { ...sdk, model: withoutWarnings(sdk.model) };
  const refused = new Set<RefusedSetting>();
  return async function send(request: ModelRequest): Promise<Reply> {
    const known = new Set(refused);
    try {
      return await generate(quiet, request, known, options);
    } catch (error) {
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

/** The SDK prints its warnings on standard output at every call. The log records what was sent instead. */
function withoutWarnings(model: LanguageModelV3): LanguageModelV3 {
  return wrapLanguageModel({
    model,
    middleware: {
      specificationVersion: "v3",
      wrapGenerate: async ({ doGenerate }) => ({ ...(await doGenerate()), warnings: [] }),
    },
  });
}

async function generate(
  sdk: SdkModel,
  request: ModelRequest,
  refused: ReadonlySet<RefusedSetting>,
  { providerOptions }: ModelOptions,
): Promise<Reply> {
  const renamed = refused.has("max_tokens") ? sdk.completionTokensOption : undefined;
  const limit = renamed ? { [renamed]: request.maxTokens } : {};
  const result = await generateText({
    // Always an object: the SDK would send a model named by a string to its own gateway.
    model: sdk.model,
    system: request.system,
    prompt: request.prompt,
    temperature: refused.has("temperature") ? undefined : request.temperature,
    maxOutputTokens: renamed ? undefined : request.maxTokens,
    tools: sdk.tools as ToolSet | undefined,
    providerOptions: { [sdk.namespace]: { ...sdk.options, ...providerOptions, ...limit } },
    abortSignal: request.signal,
    maxRetries: 0,
    experimental_telemetry: { isEnabled: false },
  });
  if (result.finishReason === "error" || result.rawFinishReason === "error") {
    throw new Fault("passing", `The answer ended with an error: ${result.rawFinishReason}`);
  }
  const { inputTokens, outputTokens, outputTokenDetails, raw } = result.usage;
  const sources = result.sources.flatMap((source) =>
    source.sourceType === "url" ? [{ url: source.url, title: source.title }] : [],
  );
  return {
    text: result.text,
    reasoning: result.reasoningText,
    reportedModel: reportedModel(result.response.body),
    finishReason: result.finishReason,
    rawFinishReason: result.rawFinishReason,
    sent: settingsIn(result.request.body),
    sources: sources.length > 0 ? sources : undefined,
    usage: { inputTokens, outputTokens, reasoningTokens: outputTokenDetails.reasoningTokens || undefined },
    // OpenRouter says what each call cost.
    cost: typeof raw?.cost === "number" ? raw.cost : undefined,
  };
}

/** Read from the body, since the SDK fills in the requested id where the provider reports none. */
function reportedModel(body: unknown): string | undefined {
  const { model, modelVersion } = (body ?? {}) as Record<string, unknown>;
  return [model, modelVersion].find((id) => typeof id === "string");
}

function settingsIn(body: unknown): Record<string, unknown> {
  const fields = Object.entries(typeof body === "string" ? JSON.parse(body) : (body ?? {}));
  return Object.fromEntries(fields.filter(([name, value]) => value !== undefined && !PROMPT_FIELDS.includes(name)));
}
