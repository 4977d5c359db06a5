// How Fin-RATE's questions are routed to companies when the router knows EDGAR's whole ticker list.
import { readFileSync } from "node:fs";
import { addToIndex, openIndex, readQueries, readTickerList } from "@fvb/retrieval";
import { scratch, testData } from "../harness.js";

const listed = await readTickerList(testData("edgar-api/company_tickers.json"));
const corpusTickers = new Set(readFileSync(testData("fin-rate/tickers.txt"), "utf8").split(/\s+/));
const inCorpus = listed.filter(({ ticker }) => corpusTickers.has(ticker));
const cases = (await readQueries(testData("fin-rate/DR-QA.json"))).flatMap(({ text }) => {
  const named = inCorpus.filter(({ name }) => text.toLowerCase().includes(name.toLowerCase()));
  return named.length > 0 ? [{ text, named }] : [];
});

for (const [indexed, companies] of Object.entries({ "the corpus's": inCorpus, "all listed": listed })) {
  const location = scratch(indexed);
  await addToIndex(
    location,
    companies.map(({ ticker }) => ({ id: ticker, title: "", text: "", metadata: { ticker } })),
  );
  const index = await openIndex(location, { tickers: listed });
  let [reached, strayed] = [0, 0];
  for (const { text, named } of cases) {
    const routed = (await index.explain(text)).flatMap(({ company, missing }) => [company ?? [], missing].flat());
    if (named.every(({ name }) => routed.includes(name))) reached++;
    const strays = routed.filter((name) => !text.toLowerCase().includes(name.toLowerCase()));
    if (strays.length > 0) strayed++;
    if (strays.length > 0 && process.argv.includes("--list")) console.log(`${strays.join("; ")}: ${text}`);
  }
  await index.close();
  console.log(
    `With ${indexed} companies indexed: of ${cases.length} questions, ${reached} reach their company, and ${strayed} also one whose title they lack.`,
  );
}
