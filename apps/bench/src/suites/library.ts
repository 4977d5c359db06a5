import { readFileSync } from "node:fs";
import { buildInstances } from "@fvb/inject";
import { checkFigures } from "@fvb/llm-eval";
import { analyseRuns, verificationPage } from "@fvb/report";
import { chunkFiling, openIndex, type SearchIndex } from "@fvb/retrieval";
import { checkText, verify, verifySet } from "@fvb/rules";
import { readStatements, renderReport } from "@fvb/statements";
import { bootstrapMean } from "@fvb/stats";
import type { StatementSet } from "@fvb/taxonomy";
import { readDocument } from "@fvb/xbrl-fetch";
import type { Row } from "../harness.js";
import * as input from "../sizes/inputs.js";
import { atEachSize, countOf, type Size, type Timings } from "../sizes/size.js";
import { ledger } from "./readers.js";

/** The mean CPU time of a call, after as many calls again to warm up. */
async function cpuMs(runs: number, work: () => unknown): Promise<number> {
  for (let run = 0; run < runs; run++) await work();
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

/** Times some work on what `prepare` gives. */
function calling<Given>(
  prepare: (size: Size) => Given | Promise<Given>,
  work: (given: Given) => unknown,
): Timings[string] {
  return async (size) => {
    const given = await prepare(size);
    return cpuMs(size === "small" ? 9 : 1, () => work(given));
  };
}

function searching(work: (index: SearchIndex, question: string) => Promise<unknown>, about: string): Timings[string] {
  return async (size) => {
    const index = await openIndex(await input.index(size));
    return cpuMs(5, () => work(index, input.question(size, about))).finally(() => index.close());
  };
}

const bytesOf = async (size: Size): Promise<Uint8Array> => readFileSync(await input.html(size));
const setOf = async (size: Size): Promise<StatementSet> => readStatements(await bytesOf(size));
const filingsOf = (size: Size): Promise<StatementSet[]> =>
  Promise.all(input.filings(size).map((path) => readDocument(path)));

function answerOf(size: Size): string {
  const sentence = (at: number): string => `Revenue was $${4100 + 37 * at} million in 2024, up ${at + 2}.4% [1].`;
  return Array.from({ length: countOf(size, 1, 10) }, (_, at) => sentence(at)).join(" ");
}

/** The CPU time of each package's main functions. */
export function library(): AsyncGenerator<Row> {
  // biome-ignore format: a function to a line
  return atEachSize({
    readStatements: calling(bytesOf, (bytes) => readStatements(bytes)),
    readDocument: calling((size) => size, filingsOf),
    renderReport: calling(setOf, renderReport),
    verify: calling((size) => ledger(countOf(size, 10, 200)), ([head = [], ...rows]) => verify({ columns: head.slice(1), rows })),
    verifySet: calling(setOf, (set) => verifySet(set)),
    checkText: calling(async (size) => ({ text: answerOf(size), set: await setOf(size) }), ({ text, set }) => checkText(text, set)),
    checkFigures: calling(async (size) => [answerOf(size), renderReport(await setOf(size)).slice(-countOf(size, 2000, 16_000))], ([answer = "", text = ""]) => checkFigures(answer, [text])),
    verificationPage: calling(async (size) => { const set = await setOf(size); return [{ source: "report", set, report: verifySet(set) }]; }, (documents) => verificationPage(documents)),
    buildInstances: calling(filingsOf, (sets) => sets.map((set) => buildInstances(set))),
    analyseRuns: calling(async (size) => readFileSync(await input.run(size), "utf8").split("\n"), (lines) => analyseRuns([{ source: "run", lines }])),
    bootstrapMean: calling((size) => Array.from({ length: countOf(size, 20, 2000) }, (_, at) => at % 7), (values) => bootstrapMean(values)),
    chunkFiling: calling(bytesOf, (bytes) => chunkFiling(bytes)),
    "index.passages": searching((index, question) => index.passages(question), "outlook for demand"),
    "index.figures": searching((index, question) => index.figures(question), "operating margin"),
  }, "ms");
}
