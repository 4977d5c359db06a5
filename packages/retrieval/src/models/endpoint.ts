import { retry } from "@fvb/io";
import { FvbError, parseAs } from "@fvb/taxonomy";
import * as z from "zod";
import { requestJson } from "../http.js";
import type { Embedder } from "./model.js";

export interface EndpointSettings {
  /** The part before `/embeddings`: `http://localhost:11434/v1`. */
  baseUrl: string;
  model: string;
  apiKey?: string | undefined;
}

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
  const key = settings.apiKey?.trim();
  const headers = { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) };
  const server = {
    name: `The embeddings endpoint at ${url.host}`,
    explain: (_: number, body: string): string => (key ? body.replaceAll(key, "[key]") : body),
  };
  return {
    name: `${url.host}/${settings.model}`,
    async embed(texts): Promise<Float32Array[]> {
      const request = { method: "POST", headers, body: JSON.stringify({ model: settings.model, input: texts }) };
      const reply = await retry(() => requestJson(url, request, server));
      const { data } = parseAs(replySchema, reply, `The reply of ${url.host}`);
      data.sort((first, second) => (first.index ?? 0) - (second.index ?? 0));
      return data.map(({ embedding }) => Float32Array.from(embedding));
    },
  };
}
