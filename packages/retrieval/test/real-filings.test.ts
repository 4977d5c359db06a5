import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath, describeWith, runCli, scratchFolder } from "@fvb/dev";
import { expect, it } from "vitest";
import { evaluateRetrieval, readCorpus, readQueries, readTickerList } from "../src/index.js";
import { chunk, collect, indexOf, opened } from "./support.js";

async function evaluate(corpus: string, ...parts: string[]) {
  // The bundle indexes twice as fast as the source does under the test runner.
  const location = join(scratchFolder(), "index");
  await runCli(["index", dataPath(corpus, "corpus.jsonl"), "--out", location]);
  const index = await opened(location);
  const results = [];
  for (const part of parts) {
    const queries = await readQueries(dataPath(corpus, part, "queries.jsonl"), dataPath(corpus, part, "qrels.tsv"));
    const { scores } = await evaluateRetrieval(index, queries, {
      methods: ["routed", "bm25", "hierarchical"],
      cutoffs: [10],
    });
    results.push(
      scores.slice(-3).map(({ cutoffs: [ten], mrr, coverage }) => ({
        hit: ten?.hit.value ?? 0,
        recall: ten?.recall.value ?? 0,
        mrr: mrr.value,
        filings: coverage.filings.value,
      })),
    );
  }
  return results;
}

describeWith("data", "real filings", () => {
  it("yield their company, form, dates and items", async () => {
    for (const name of readdirSync(dataPath("html"))) {
      const chunks = await collect(readCorpus(dataPath("html", name)));
      const text = expect.any(String);
      expect(chunks[0]?.metadata, name).toMatchObject({
        company: text,
        form: text,
        filed: text,
        year: expect.any(Number),
      });
      const items = chunks.map(({ metadata }) => metadata.item);
      if (name.includes("-10k-"))
        expect(items, name).toEqual(expect.arrayContaining(["1", "2", "3", "5", "7", "7A", "8"]));
      if (name.includes("-10q-"))
        expect(items, name).toEqual(expect.arrayContaining(["I-1", "I-2", "I-3", "I-4", "II-1", "II-6"]));
      expect(chunks[0]?.text.length, name).toBeLessThan(/-10[kq]-/.test(name) ? 30_000 : 100_000);
    }
  });

  it("in PDF are read by page", async () => {
    const [name = ""] = readdirSync(dataPath("user-files"), { recursive: true, encoding: "utf8" }).filter((each) =>
      /10-?[kq].*\.pdf$/i.test(each),
    );
    const chunks = await collect(readCorpus(dataPath("user-files", name)));
    expect(chunks.slice(0, 2).map(({ metadata }) => metadata.page)).toEqual([1, 2]);
  });

  it("answer FinanceBench at twice the paper's methods", async () => {
    const [[routed, bm25, hierarchical] = [], [pairs] = []] = await evaluate("financebench", "single", "pairs");
    expect(routed?.hit).toBeGreaterThanOrEqual(Math.max(0.8, 2 * (bm25?.hit ?? 1)));
    expect(routed?.mrr).toBeGreaterThanOrEqual(2 * (hierarchical?.mrr ?? 1));
    expect(pairs?.recall).toBeGreaterThanOrEqual(0.6);
  });

  it("are covered for Docugami's questions", async () => {
    const [[routed] = []] = await evaluate("docugami-10q", ".");
    expect(routed?.filings).toBeGreaterThanOrEqual(0.99);
  });

  it("are found by EDGAR's names among all listed companies", async () => {
    const tickers = await readTickerList(dataPath("edgar-api/company_tickers.json"));
    const wanted = readFileSync(dataPath("fin-rate/tickers.txt"), "utf8").split(/\s+/);
    const companies = tickers.filter(({ ticker }) => wanted.includes(ticker));
    const index = await indexOf(
      companies.map(({ ticker }) => chunk(ticker, "", { ticker })),
      { tickers },
    );
    const outcomes = [];
    for (const { text } of await readQueries(dataPath("fin-rate/DR-QA.json"))) {
      const isNamed = (name: string) => text.toLowerCase().includes(name.toLowerCase());
      const company = companies.find(({ name }) => isNamed(name));
      if (!company) continue;
      const routed = (await index.explain(text)).flatMap(({ company, missing }) => [company ?? [], missing].flat());
      outcomes.push({ reached: routed.includes(company.name), strayed: !routed.every(isNamed) });
    }
    expect(outcomes.filter(({ reached }) => reached).length / outcomes.length).toBeGreaterThanOrEqual(0.99);
    expect(outcomes.filter(({ strayed }) => strayed).length / outcomes.length).toBeLessThan(0.02);
  });
});
