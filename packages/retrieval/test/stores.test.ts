import { randomUUID } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeWith, examplePath, provided, scratchFolder } from "@fvb/dev";
import { describe, expect, it, onTestFinished } from "vitest";
import { addToIndex, chunkFiling, openIndex, readCorpus, readQueries, removeFromIndex } from "../src/index.js";
import { chunk, collect, exampleChunks, idsOf, indexOf, opened } from "./support.js";

function contract(newLocation: () => string) {
  it("gives back what it was given", async () => {
    const location = newLocation();
    const chunks = [...(await exampleChunks()), chunk(`é/ ${"x".repeat(600)}`, "Überschuss\n\u2028 😀")];
    expect(await addToIndex(location, chunks)).toMatchObject({ added: chunks.length, replaced: 0, unchanged: 0 });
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
    expect(counts).toMatchObject({ added: 1, replaced: 2, unchanged: 1 });
    const index = await opened(location);
    expect(await index.search("walrus filler x")).toEqual([]);
    expect(idsOf(await index.search("otter badger crane")).sort()).toEqual(["a", "b", "c"]);
    expect((await index.explain("Old Name"))[0]?.company).toBeUndefined();
  });

  it("replaces an edited document, and lets a removed one go", async () => {
    const [location, folder] = [newLocation(), scratchFolder()];
    const update = (prune = false) => addToIndex(location, readCorpus(folder), { sources: [folder], prune });
    const held = async () => (await (await opened(location)).passages("ferry")).map(({ passage }) => passage).sort();
    for (const name of ["a", "b", "c"]) writeFileSync(join(folder, `${name}.md`), `Ferry ${name} cost $910.`);
    await update();
    writeFileSync(join(folder, "a.md"), "Ferry a cost $190.");
    rmSync(join(folder, "b.md"));
    expect(await update()).toEqual({ added: 1, replaced: 0, unchanged: 1, removed: 1, stale: 1 });
    expect(await update(true)).toMatchObject({ unchanged: 2, removed: 1, stale: 0 });
    expect(await held()).toEqual(["Ferry a cost $190.", "Ferry c cost $910."]);
    expect(await removeFromIndex(location, [join(folder, "c.md")])).toBe(1);
    expect(await held()).toEqual(["Ferry a cost $190."]);
    const [{ doc = "", source } = {}, other] = (await opened(location)).filings();
    expect([source, other]).toEqual([join(folder, "a.md"), undefined]);
    await removeFromIndex(location, [doc]);
    expect((await opened(location)).filings()).toEqual([]);
  });

  it("keeps the records of two corpora that share an id, and edits each", async () => {
    const [location, folder] = [newLocation(), scratchFolder()];
    const add = (name: string, text: string) => {
      writeFileSync(join(folder, name), JSON.stringify({ _id: "1", text }));
      return addToIndex(location, readCorpus(join(folder, name)));
    };
    await add("a.jsonl", "otter");
    await add("b.jsonl", "badger");
    await add("b.jsonl", "crane");
    await add("a.jsonl", "walrus");
    const held = (await collect((await opened(location)).chunks())).map(({ id, text }) => `${id} ${text}`);
    expect(held.sort()).toEqual(["1 walrus", "1@b.jsonl crane"]);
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

/** The first release made the fixtures, from one record of the example corpus and a document that says $910. */
async function expectFormat1ToWork(location: string) {
  const ferry = async () =>
    (await (await opened(location)).passages("Alder's new ferry")).map(({ passage }) => /\$\d+/.exec(passage)?.[0]);
  const margin = async () => (await (await opened(location)).figures("BRMB gross margin 2024")).figures[0]?.text;
  expect([await ferry(), await margin()]).toEqual([["$910"], "39.97%"]);
  const edited = await chunkFiling("The new ferry cost $190 million.", {
    company: "Alder Marine Corp",
    source: "/tmp/filings/alder.md",
  });
  expect(await addToIndex(location, edited)).toMatchObject({ added: 1, removed: 1 });
  expect([await ferry(), await margin()]).toEqual([["$190"], "39.97%"]);
}

describe("the embedded store", () => {
  const newLocation = () => join(scratchFolder(), "index");
  contract(newLocation);

  it("opens format 1, and brings it up to date when it is written to", async () => {
    const location = newLocation();
    cpSync(join(import.meta.dirname, "fixtures/format-1"), location, { recursive: true });
    await expectFormat1ToWork(location);
  });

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
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace('"version":2', '"version":3'));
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

  it("opens format 1, and brings it up to date when it is written to", async () => {
    const location = newLocation();
    const requests = JSON.parse(readFileSync(join(import.meta.dirname, "fixtures/format-1-requests.json"), "utf8"));
    for (const { method, path, body } of [...requests, { method: "POST", path: "/_refresh" }]) {
      await fetch(location + path, { method, body, headers: { "content-type": "application/json" } });
    }
    await expectFormat1ToWork(location);
  });

  it("leaves another program's index alone", async () => {
    const location = newLocation();
    await fetch(location, { method: "PUT" });
    await expect(addToIndex(location, [chunk("a", "ferry")])).rejects.toThrow("is not an fvb index");
  });
});
