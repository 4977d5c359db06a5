import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@fvb/dev";
import { expect, it } from "vitest";
import { evaluateQuotes, evaluateRetrieval, type Method, readQueries, trecLines } from "../src/index.js";
import { chunk, indexOf } from "./support.js";

function file(name: string, text: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

it("measures rankings that are worked out by hand", async () => {
  // This method returns the chunks that the question lists.
  const listed: Method = async (question, limit, { store }) =>
    (await store.get([...question].slice(0, limit))).flatMap((found) =>
      found ? { chunk: found, start: 0, end: 0, score: 1 } : [],
    );
  const chunks = [..."abcde"].map((id, n) =>
    chunk(id, "", { doc: id, ticker: n < 4 ? "X" : "Y", year: 2020 + (n % 2) }),
  );
  const index = await indexOf(chunks, {
    methods: { listed, first: (question, _, context) => listed(question, 1, context) },
  });
  const query = (text: string, gold: string, track: string) => ({
    id: text,
    text,
    track,
    gold: new Map([...gold].map((id) => [id, 1])),
  });
  const queries = [query("abcd", "d", "DR"), query("abcde", "a", "DR"), query("ab", "ez", "EC"), query("a", "", "EC")];
  const { scores, overlaps, unjudged, absent } = await evaluateRetrieval(index, queries, {
    methods: ["listed", "first"],
    cutoffs: [1, 5],
  });
  expect([unjudged, absent]).toEqual([1, 1]);
  expect(scores.map(({ track }) => track)).toEqual(["DR", "DR", "EC", "EC", "all", "all"]);
  expect(scores[4]).toMatchObject({
    cutoffs: [
      { hit: { count: 1, total: 3 } },
      { recall: { value: 2 / 3 }, precision: { value: expect.closeTo(2 / 15) } },
    ],
    mrr: { value: 1.25 / 3 },
    ndcg: { value: expect.closeTo((1 / Math.log2(5) + 1) / 3) },
    coverage: { companies: { count: 2, total: 3 }, years: { count: 3 }, filings: { count: 2 } },
    errors: { ME: { count: 1 }, SF: { count: 1 }, DE: { count: 1 } },
  });
  expect(overlaps[0]).toEqual({ methods: ["listed", "first"], track: "DR", jaccard: (1 / 4 + 1 / 5) / 2 });
});

it.each([
  ["query-id\tcorpus-id\tscore\r\nq\ta\t2\r\nq\tb\t0\r\n"],
  ["q 0 a 2\n\nq 0 b 0"],
  ["Labels\n\nscore\tdoc_id\tnote\tqid\n2\ta\t\tq\n"],
  ['\ufeff"query-id","corpus-id","score"\n"q","a","2"\n'],
])("reads the qrels %j", async (qrels) => {
  const queries = await readQueries(
    file("queries.jsonl", '{"_id": "q", "text": "Why?", "answer": "So."}'),
    file("qrels.tsv", qrels),
  );
  expect(queries).toEqual([{ id: "q", text: "Why?", gold: new Map([["a", 2]]) }]);
});

it("reads Fin-RATE's questions with their gold", async () => {
  const questions = [
    { q_id: "qa_1_7", question: "A?", doc_id: "a" },
    { q_id: "qa_3_1", question: "B?", doc_ids: ["a", "b"] },
  ];
  const queries = await readQueries(file("qa.json", JSON.stringify(questions, null, 2)));
  expect(queries.map(({ track, gold }) => `${track} ${[...gold.keys()]}`)).toEqual(["DR a", "EC a,b"]);
});

it("writes a TREC run whose scores keep its order", () => {
  const hits = ["a", "b c"].map((id) => ({ id, score: 2 }));
  expect(trecLines("q", hits, "bm25")).toBe("q Q0 a 1 2.000000 bm25\nq Q0 b%20c 2 1.999980 bm25\n");
});

it("scores quotes by what is read within a budget, in the right file", async () => {
  const chunks = [
    chunk("a", `Ferry ferry ferry. ${"x".repeat(80)}`, { source: "/filings/alder.htm" }),
    chunk("b", "One ferry cost $1,200 and came in late.", { source: "/filings/alder.htm" }),
  ];
  const gold = [
    { file: "alder.htm", quotes: ["Not printed", "ferry COST 1200"] },
    { file: "other.htm", quotes: ["ferry"] },
  ];
  const queries = await readQueries(file("q.jsonl", JSON.stringify({ id: "1", question: "ferry", gold })));
  const [score] = await evaluateQuotes(await indexOf(chunks), queries, { methods: ["bm25"], budgets: [110, 140] });
  expect(score?.budgets.map(({ found }) => found.value)).toEqual([0, 0.5]);
});
