import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describeWith, provided, scratchFolder, serve } from "@fvb/dev";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { endpointEmbedder } from "../src/index.js";
import { cachedEmbedder } from "../src/models/cache.js";
import { localReranker } from "../src/models/local.js";
import { modelFiles } from "../src/models/model-files.js";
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
    await expect(search("bm52")).rejects.toThrow("The methods are routed, routed+dense, bm25");
  });
});

describe("the routed search with a model", () => {
  const filing = (doc: string, company: string, year: number, text: string) =>
    chunk(doc, text, { doc, company, year, form: "10-K" });
  const chunks = [
    filing("a23", "Alder Marine", 2023, "A harbour authority took us to law over a ferry."),
    filing("a24", "Alder Marine", 2024, "Our ferry yard is in Maine."),
    chunk("a24-quarrel", "A port is at odds with us.", {
      doc: "a24",
      company: "Alder Marine",
      year: 2024,
      form: "10-K",
    }),
    filing("b24", "Bramblewood Foods", 2024, "Our jam goes by ferry."),
  ];

  it("embeds only the filings that it is routed to, and only once", async () => {
    const embedded: string[] = [];
    const embed = async (texts: readonly string[]) => {
      embedded.push(...texts);
      return texts.map((text) => (/odds|quarrel/.test(text) ? Float32Array.of(1, 0) : Float32Array.of(0, 1)));
    };
    const options = { embedder: { name: "toy", embed }, modelsFolder: scratchFolder() };
    const search = async () =>
      (await indexOf(chunks, options)).passages("Alder's quarrels in FY2024", { method: "routed+dense" });
    expect(idsOf(await search())[0]).toBe("a24-quarrel");
    expect(embedded.splice(0).join()).not.toMatch(/jam|harbour/);
    await search();
    expect(embedded).toEqual([]);
  });

  it("keeps its companies and years, whatever a reranker likes", async () => {
    const reranker = {
      score: async (_: string, passages: readonly string[]) => passages.map((text) => Number(/harbour/.test(text))),
    };
    const index = await indexOf(chunks, { reranker });
    const hits = await index.passages("Alder's and Bramblewood's ferries in FY2024", { method: "routed+rerank", k: 2 });
    expect(idsOf(hits)).toEqual(["a24", "b24"]);
  });
});

it("downloads a model's files once, and names one that has none", async () => {
  const asked: string[] = [];
  const { url } = await serve(({ url: path = "" }, response) => {
    asked.push(path);
    response.writeHead(/empty|quantized/.test(path) ? 404 : 200).end(path);
  });
  vi.stubEnv("HF_ENDPOINT", url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = scratchFolder();
  expect(readFileSync((await modelFiles("owner/model", folder)).weights, "utf8")).toBe(
    "/owner/model/resolve/main/onnx/model.onnx",
  );
  asked.length = 0;
  await modelFiles("owner/model", folder);
  expect(asked).toEqual([]);
  await expect(modelFiles("owner/empty", folder)).rejects.toThrow("needs ONNX weights");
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
