import { readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describeWith, provided, scratchFolder, serve } from "@fvb/dev";
import { describe, expect, it } from "vitest";
import { endpointEmbedder } from "../src/index.js";
import { cachedEmbedder } from "../src/models/cache.js";
import { localReranker } from "../src/models/local.js";
import { chunk, idsOf, indexOf } from "./support.js";

describe("the cache of embeddings", () => {
  it("resumes after a cut-off write, and keeps models apart", async () => {
    const folder = scratchFolder();
    const asked: string[] = [];
    const embed = async (texts: readonly string[]) => {
      asked.push(...texts);
      return texts.map((text) => Float32Array.of(3 * text.length, 4 * text.length));
    };
    await (await cachedEmbedder({ name: "a/model", embed }, folder)).embed(["one", "two", "one"]);
    const [file = ""] = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".vectors"),
    );
    truncateSync(join(folder, file), statSync(join(folder, file)).size - 3);
    const vectors = await (await cachedEmbedder({ name: "a/model", embed }, folder)).embed(["one", "two"]);
    expect(vectors).toEqual([Float32Array.of(0.6, 0.8), Float32Array.of(0.6, 0.8)]);
    await (await cachedEmbedder({ name: "a:model", embed }, folder)).embed(["one"]);
    expect(asked).toEqual(["one", "two", "two", "one"]);
  });
});

describe("an embeddings endpoint", () => {
  it("is retried, and its vectors are put in order", async () => {
    const requests: unknown[] = [];
    const { url } = await serve(async (request, response) => {
      requests.push([request.url, request.headers.authorization, await json(request)]);
      const data = [1, 0].map((index) => ({ index, embedding: [index, 1] }));
      response.writeHead(requests.length === 1 ? 429 : 200).end(JSON.stringify({ data }));
    });
    const vectors = await endpointEmbedder({ baseUrl: `${url}/v1/`, model: "m", apiKey: "k" }).embed(["a", "b"]);
    expect(vectors).toEqual([Float32Array.of(0, 1), Float32Array.of(1, 1)]);
    expect(requests[1]).toEqual(["/v1/embeddings", "Bearer k", { model: "m", input: ["a", "b"] }]);
  });

  it("keeps the key out of its errors", async () => {
    const { url } = await serve((_, response) => response.writeHead(401).end("Bad key sk-123"));
    await expect(endpointEmbedder({ baseUrl: url, model: "m", apiKey: "sk-123" }).embed(["a"])).rejects.toThrow(
      "401: Bad key [key]",
    );
  });
});

describe("combined methods", () => {
  // By BM25 the order is a, b, c. By cosine it is d, b, c, a.
  const chunks = [chunk("a", "boat boat"), chunk("b", "boat y"), chunk("c", "boat y z z"), chunk("d", "ship")];
  const cosines: Record<string, number> = { boat: 1, ship: 0.9, "boat y": 0.8, "boat y z z": 0.5, "boat boat": 0.1 };
  const embed = async (texts: readonly string[]) =>
    texts.map((text) => cosines[text.trim()] ?? 0).map((cosine) => Float32Array.of(cosine, Math.sqrt(1 - cosine ** 2)));
  const reranker = { score: async (_: string, passages: readonly string[]) => passages.map(({ length }) => length) };
  const search = async (method: string) =>
    (await indexOf(chunks, { embedder: { name: "toy", embed }, reranker, modelsFolder: scratchFolder() })).search(
      "boat",
      { method },
    );

  it("weigh scaled scores equally in the hybrid", async () => {
    const scores = Object.fromEntries((await search("hybrid")).map(({ id, score }) => [id, score]));
    expect(scores).toMatchObject({ a: 0.5, c: expect.closeTo(0.25), d: 0.5 });
  });

  it("add reciprocal ranks in the fusion", async () => {
    const hits = await search("fusion");
    expect(idsOf(hits)).toEqual(["b", "a", "c", "d"]);
    expect(hits[1]?.score).toBeCloseTo(1 / 61 + 1 / 64, 10);
  });

  it("rerank by name", async () => {
    expect(idsOf(await search("BM25+R"))).toEqual(["c", "a", "b"]);
    await expect(search("bm52")).rejects.toThrow("The methods are routed, bm25");
  });
});

it("says how to install the model runtime", async () => {
  const index = await indexOf([chunk("a", "x")], { modelsFolder: scratchFolder() });
  await expect(index.search("x", { method: "dense" })).rejects.toThrow(
    /npm install --prefix .* @huggingface\/transformers/,
  );
});

describeWith("models", "real models", () => {
  it("find a paraphrase that shares no word", async () => {
    const chunks = [
      chunk("jam", "We make jams and sauces."),
      chunk("suit", "A harbour authority sued us."),
      chunk("debt", "The loan matures soon."),
    ];
    const index = await indexOf(chunks, { modelsFolder: provided("models"), threads: 1 });
    expect(await index.search("Any litigation?", { method: "bm25" })).toEqual([]);
    for (const method of ["dense", "hybrid", "fusion", "dense+rerank"]) {
      expect(idsOf(await index.search("Any litigation?", { method, k: 1 })), method).toEqual(["suit"]);
    }
  });

  it("rerank as the model's card says", async () => {
    const reranker = await localReranker("ms-marco-MiniLM-L6-v2", { folder: provided("models"), threads: 1 });
    const scores = await reranker.score("How many people live in Berlin?", [
      "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
      "Berlin is well known for its museums.",
    ]);
    expect(scores).toEqual([expect.closeTo(8.607, 0), expect.closeTo(-4.32, 0)]);
  });
});
