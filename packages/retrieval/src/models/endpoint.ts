import { FvbError, parseAs } from "@fvb/taxonomy";
import pRetry from "p-retry";
import * as z from "zod";
import type { Embedder } from "./model.js";

export interface EndpointSettings {
  /** The part before `/embeddings`: `http://localhost:11434/v1`. */
  baseUrl: string;
  model: string;
  apiKey?: string | undefined;
}

const TIMEOUT_MS = 120_000;
const RETRIES = 3;

/** Embeds at an OpenAI-compatible endpoint. */
export function endpointEmbedder(settings: EndpointSettings): Embedder {
  const url = URL.canParse(settings.baseUrl) ? new URL(settings.baseUrl) : undefined;
  if (!url?.protocol.startsWith("http") || url.password) {
    throw new FvbError("usage", "The embeddings endpoint must be an http or https URL, without a password.");
  }
  url.pathname = url.pathname.replace(/(?:\/embeddings)?\/*$/, "/embeddings");
  const replySchema = z.object({
    data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
  });
  return {
    name: `${url.host}/${settings.model}`,
    async embed(texts): Promise<Float32Array[]> {
      const response = await pRetry(() => post(url, settings, texts), { retries: RETRIES, minTimeout: 500 });
      if (!response.ok) throw await refusal(url, response, settings.apiKey);
      const { data } = parseAs(replySchema, await response.json().catch(() => undefined), `The reply of ${url.host}`);
      data.sort((first, second) => (first.index ?? 0) - (second.index ?? 0));
      return data.map(({ embedding }) => Float32Array.from(embedding));
    },
  };
}

/** Throws only what is worth another try. */
async function post(url: URL, { model, apiKey }: EndpointSettings, input: readonly string[]): Promise<Response> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey.trim()}` }) },
    body: JSON.stringify({ model, input }),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new FvbError("remote", `The embeddings endpoint at ${url.host} did not answer.`);
  });
  if (response.status === 429 || response.status >= 500) throw await refusal(url, response, apiKey);
  return response;
}

async function refusal(url: URL, response: Response, apiKey: string | undefined): Promise<FvbError> {
  const body = await response.text();
  const reason = (apiKey ? body.replaceAll(apiKey.trim(), "[key]") : body).replace(/\s+/g, " ").slice(0, 200);
  return new FvbError("remote", `The embeddings endpoint at ${url.host} answered ${response.status}: ${reason}`);
}
