import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeWith, examplePath, provided, scratchFolder, serve } from "@fvb/dev";
import { describe, expect, it, onTestFinished } from "vitest";
import { addToIndex, openIndex, readQueries } from "../src/index.js";
import { chunk, collect, exampleChunks, idsOf, indexOf, opened } from "./support.js";

function contract(newLocation: () => string) {
  it("gives back what it was given", async () => {
    const location = newLocation();
    const chunks = [...(await exampleChunks()), chunk(`é/ ${"x".repeat(600)}`, "Überschuss\n\u2028 😀")];
    expect(await addToIndex(location, chunks)).toEqual({ added: chunks.length, replaced: 0, unchanged: 0 });
    const index = await opened(location);
    const byId = (list: typeof chunks) => list.toSorted((a, b) => a.id.localeCompare(b.id));
    expect(byId(await collect(index.chunks()))).toEqual(byId(chunks));
    expect(await index.get([chunks.at(-1)?.id ?? "", "absent"])).toEqual([chunks.at(-1), undefined]);
  });

  it("puts every gold chunk of the example first", async () => {
    const location = newLocation();
    await addToIndex(location, await exampleChunks());
    const index = await opened(location);
    for (const { text, gold } of await readQueries(
      examplePath("corpus/queries.jsonl"),
      examplePath("corpus/qrels.tsv"),
    )) {
      expect(idsOf(await index.search(text, { k: gold.size + 1 })), text).toEqual(
        expect.arrayContaining([...gold.keys()]),
      );
    }
  });

  it("scores by BM25", async () => {
    const location = newLocation();
    await addToIndex(location, [chunk("a", "ferry ferries yard"), chunk("b", "ferry"), chunk("c", "jam sauce")]);
    const hits = await (await opened(location)).search("ferry", { method: "bm25" });
    // The term is in two of three passages, whose mean length is 2.
    const score = (frequency: number, length: number) =>
      (Math.log(1 + 1.5 / 2.5) * frequency) / (frequency + 1.2 * (0.25 + (0.75 * length) / 2));
    expect(idsOf(hits)).toEqual(["b", "a"]);
    expect(hits[0]?.score).toBeCloseTo(score(1, 1), 4);
    expect(hits[1]?.score).toBeCloseTo(score(2, 3), 4);
  });

  it("adds, replaces and skips by id", async () => {
    const location = newLocation();
    const long = `${"Filler words here. ".repeat(1000)}Walrus.`;
    await addToIndex(location, [chunk("a", long, { company: "Old Name" }), chunk("b", "badger")]);
    const counts = await addToIndex(location, [
      chunk("a", "otter"),
      chunk("b", "badger"),
      chunk("c", "x"),
      chunk("c", "crane"),
    ]);
    expect(counts).toEqual({ added: 1, replaced: 2, unchanged: 1 });
    const index = await opened(location);
    expect(await index.search("walrus filler x")).toEqual([]);
    expect(idsOf(await index.search("otter badger crane")).sort()).toEqual(["a", "b", "c"]);
    expect((await index.explain("Old Name"))[0]?.company).toBeUndefined();
  });

  it("finds a long chunk by its passage, once", async () => {
    const location = newLocation();
    const text = Array.from({ length: 60 }, (_, n) => `${"Ships sail. ".repeat(50)}${n === 40 ? "Narwhal." : ""}`).join(
      "\n\n",
    );
    await addToIndex(location, [chunk("long", text), chunk("short", "Ships.")]);
    const hits = await (await opened(location)).search("narwhal ships");
    expect(idsOf(hits)).toEqual(["long", "short"]);
    expect(hits[0]?.text).toBe(text);
    expect(hits[0]?.passage).toContain("Narwhal");
    expect(hits[0]?.passage.length).toBeLessThanOrEqual(7000);
  });

  it("takes a question as text", async () => {
    const location = newLocation();
    await addToIndex(location, [chunk("a", "ferry"), chunk("b", "jam", { item: "7" }), chunk("c", "constructor")]);
    const index = await opened(location);
    expect(idsOf(await index.search('-ferry AND title:* "}) OR (', { method: "bm25" }))).toEqual(["a"]);
    expect(await index.search("#item:7", { method: "bm25" })).toEqual([]);
    expect(idsOf(await index.search("__proto__ constructor"))).toEqual(["c"]);
    expect(await index.search("")).toEqual([]);
  });

  it("orders by a dense model", async () => {
    const location = newLocation();
    await addToIndex(location, [chunk("a", "boat boat boat"), chunk("b", "boat with a sail")]);
    const embed = async (texts: readonly string[]) =>
      texts.map((text) => Float32Array.of(1, /sail|wind/.test(text) ? 1 : 0));
    const index = await opened(location, { embedder: { name: "toy", embed }, modelsFolder: scratchFolder() });
    expect(idsOf(await index.search("wind boat", { method: "dense" }))).toEqual(["b", "a"]);
  });

  it("keeps the chunks of two writers at once", async () => {
    const location = newLocation();
    const some = (name: string) => Array.from({ length: 50 }, (_, n) => chunk(`${name}${n}`, name));
    await Promise.all([addToIndex(location, some("a")), addToIndex(location, some("b"))]);
    expect(await collect((await opened(location)).chunks())).toHaveLength(100);
  });

  it("says when there is no index", async () => {
    await expect(openIndex(newLocation())).rejects.toThrow(/no index|not an index/);
  });
}

describe("the embedded store", () => {
  const newLocation = () => join(scratchFolder(), "index");
  contract(newLocation);

  it("merges many small additions, under a reader that stays open", async () => {
    const location = newLocation();
    await addToIndex(location, [chunk("first", "ferry")]);
    const early = await opened(location);
    for (let n = 0; n < 20; n++) await addToIndex(location, [chunk(`c${n % 15}`, `ferry ${n}`)]);
    expect(readdirSync(location).length).toBeLessThanOrEqual(9);
    expect(await (await opened(location)).search("ferry", { k: 100 })).toHaveLength(16);
    expect(idsOf(await early.search("ferry"))).toEqual(["first"]);
  });

  it("stays as it was when its input fails", async () => {
    const location = newLocation();
    await addToIndex(location, [chunk("a", "ferry")]);
    function* failing() {
      yield chunk("a", "jam");
      throw new Error("cut off");
    }
    await expect(addToIndex(location, failing())).rejects.toThrow("cut off");
    expect(idsOf(await (await opened(location)).search("ferry"))).toEqual(["a"]);
  });

  it("refuses a folder of other files, a cut segment and a later version", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "1.segment"), "mine");
    await expect(addToIndex(folder, [])).rejects.toThrow("holds other files");
    const location = newLocation();
    await addToIndex(location, [chunk("a", "ferry")]);
    truncateSync(join(location, "1.segment"), 20);
    await expect(openIndex(location)).rejects.toThrow("damaged");
    const manifest = join(location, "fvb-index.json");
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"version":1', '"version":2'));
    await expect(openIndex(location)).rejects.toThrow("later release");
  });

  it("checks the chunks that it is given", async () => {
    const loose = [{ id: "a", text: "ferry", metadata: { ticker: "aldr", year: "2024", form: "10k" } }];
    const [stored] = await (await indexOf(loose as never)).get(["a"]);
    expect(stored?.metadata).toEqual({ ticker: "ALDR", year: 2024, form: "10-K" });
    await expect(indexOf([{ id: "a" }] as never)).rejects.toThrow("Chunk 1 is not valid at text");
  });
});

describeWith("opensearch", "the OpenSearch store", () => {
  function newLocation() {
    const url = `${provided("opensearch")}/fvb-test-${randomUUID()}`;
    onTestFinished(async () => void (await fetch(url, { method: "DELETE" })));
    return url;
  }
  contract(newLocation);

  it("leaves another program's index alone", async () => {
    const location = newLocation();
    await fetch(location, { method: "PUT" });
    await expect(addToIndex(location, [chunk("a", "ferry")])).rejects.toThrow("is not an fvb index");
  });
});

it("sends an OpenSearch password, and keeps it out of errors", async () => {
  let authorization: string | undefined;
  const { url } = await serve((request, response) => {
    authorization = request.headers.authorization;
    response.writeHead(401).end();
  });
  const error = await openIndex(`${url.replace("//", "//admin:s3cret@")}/filings`).catch((caught) => caught);
  expect(authorization).toBe(`Basic ${btoa("admin:s3cret")}`);
  expect(error.message).toContain("answered 401");
  expect(error.message).not.toContain("s3cret");
  await expect(openIndex(`${url}/*`)).rejects.toThrow("ends in the index's name");
});
