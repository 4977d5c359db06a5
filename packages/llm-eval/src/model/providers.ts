import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { JsonValue } from "./types.js";

interface ProviderSettings {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

/** A model from a provider package of the AI SDK, with what its calls need. */
export interface SdkModel {
  model: LanguageModelV3;
  /** The key of `providerOptions` that it reads. */
  namespace: string;
  options?: Record<string, JsonValue>;
  /** The id of the provider's web search tool, where it is to be used. */
  search?: `${string}.${string}`;
  /** The option that limits the answer where a model refuses `max_tokens`. */
  completionTokensOption?: string;
}

export interface Provider {
  /** Where it is, unless the user says. */
  baseUrl(): string | undefined;
  /** The first that is set holds the key. */
  keyVariables: readonly string[];
  keyOptional?: boolean;
  canSearch?: boolean;
  /** The tokens that its package adds to the limit on an answer, under these options. */
  thinkingBudget?(options: Record<string, JsonValue>): number;
  /** Imports its package, so that a run loads only the provider that it uses. */
  load(id: string, settings: ProviderSettings, webSearch: boolean): Promise<SdkModel>;
}

interface OpenAiFamily {
  chat(id: string): LanguageModelV3;
  responses(id: string): LanguageModelV3;
}

function openAiModel(client: OpenAiFamily, id: string, webSearch: boolean): SdkModel {
  if (!webSearch) return { model: client.chat(id), namespace: "openai", completionTokensOption: "maxCompletionTokens" };
  // Only the Responses API searches, and it keeps every exchange unless told not to.
  return { model: client.responses(id), namespace: "openai", options: { store: false }, search: "openai.web_search" };
}

async function compatibleModel(id: string, settings: ProviderSettings): Promise<SdkModel> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const model = createOpenAICompatible({ name: "server", ...settings }).chatModel(id);
  return { model, namespace: "server", completionTokensOption: "max_completion_tokens" };
}

export const PROVIDERS: Readonly<Record<string, Provider>> = {
  openai: {
    baseUrl: () => process.env.OPENAI_BASE_URL || "https://api.openai.com/v1",
    keyVariables: ["OPENAI_API_KEY"],
    canSearch: true,
    load: async (id, settings, webSearch) =>
      openAiModel((await import("@ai-sdk/openai")).createOpenAI(settings), id, webSearch),
  },
  azure: {
    baseUrl: () =>
      process.env.AZURE_RESOURCE_NAME && `https://${process.env.AZURE_RESOURCE_NAME}.openai.azure.com/openai`,
    keyVariables: ["AZURE_API_KEY", "AZURE_OPENAI_API_KEY"],
    canSearch: true,
    load: async (id, settings, webSearch) =>
      openAiModel((await import("@ai-sdk/azure")).createAzure(settings), id, webSearch),
  },
  anthropic: {
    // Anthropic's own SDK takes this variable without the version, and the AI SDK with it.
    baseUrl: () => (process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com").replace(/(?:\/v1)?\/*$/, "/v1"),
    keyVariables: ["ANTHROPIC_API_KEY"],
    canSearch: true,
    thinkingBudget({ thinking }) {
      const { type, budgetTokens = 1024 } = (thinking ?? {}) as { type?: string; budgetTokens?: number };
      return type === "enabled" ? Number(budgetTokens) : 0;
    },
    async load(id, settings, webSearch) {
      const client = (await import("@ai-sdk/anthropic")).createAnthropic(settings);
      return {
        model: client(id),
        namespace: "anthropic",
        search: webSearch ? "anthropic.web_search_20250305" : undefined,
      };
    },
  },
  google: {
    baseUrl: () => "https://generativelanguage.googleapis.com/v1beta",
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"],
    canSearch: true,
    async load(id, settings, webSearch) {
      const client = (await import("@ai-sdk/google")).createGoogleGenerativeAI(settings);
      return { model: client(id), namespace: "google", search: webSearch ? "google.google_search" : undefined };
    },
  },
  openrouter: {
    baseUrl: () => "https://openrouter.ai/api/v1",
    keyVariables: ["OPENROUTER_API_KEY"],
    canSearch: true,
    load: async (id, settings, webSearch) => ({
      ...(await compatibleModel(id, settings)),
      options: webSearch ? { plugins: [{ id: "web" }] } : undefined,
    }),
  },
  deepinfra: {
    baseUrl: () => "https://api.deepinfra.com/v1/openai",
    keyVariables: ["DEEPINFRA_API_KEY"],
    load: compatibleModel,
  },
  "openai-compatible": {
    baseUrl: () => undefined,
    // Its own variable, so that the key to OpenAI never goes to another server unasked.
    keyVariables: ["OPENAI_COMPATIBLE_API_KEY"],
    keyOptional: true,
    load: compatibleModel,
  },
};
