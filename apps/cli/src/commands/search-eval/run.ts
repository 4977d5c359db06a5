import { join } from "node:path";
import { jsonLines } from "@fvb/io";
import { type Table, tableToMarkdown, tableToText } from "@fvb/report";
import { type Evaluation, evaluateQuotes, evaluateRetrieval, readQueries, trecLines } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import { commaList } from "../../support/options.js";
import { writeOutput } from "../../support/output.js";
import { refuseToReplace } from "../../support/overwrite.js";
import { Progress } from "../../support/progress.js";
import { methodOf, openWithOptions, type SearchSettings } from "../search/open.js";
import { quotesTable, tablesOf } from "./tables.js";

export interface SearchEvalFlags extends SearchSettings {
  queries: string;
  qrels?: string;
  k?: number[];
  budget?: number[];
  format: "text" | "markdown" | "jsonl";
  runs?: string;
  out?: string;
}

export async function runSearchEval(location: string, flags: SearchEvalFlags): Promise<void> {
  const queries = await readQueries(flags.queries, flags.qrels);
  const index = await openWithOptions(location, flags);
  const progress = new Progress("queries");
  const options = {
    methods: commaList(methodOf(flags)),
    onProgress: (done: number, total: number): void => progress.update(done, total),
  };
  const finish = (): Promise<void> => {
    progress.clear();
    return index.close();
  };
  if (flags.budget || (!flags.qrels && queries.some(({ evidence }) => evidence))) {
    if (flags.runs)
      throw new FvbError("usage", "--runs goes with gold chunks. For these queries, use fvb search --format trec.");
    const scores = await evaluateQuotes(index, queries, { ...options, budgets: flags.budget }).finally(finish);
    return writeOutput(
      flags.out,
      flags.format === "jsonl" ? jsonLines(scores) : printed([quotesTable(scores)], flags.format),
    );
  }
  const evaluation = await evaluateRetrieval(index, queries, { ...options, cutoffs: flags.k }).finally(finish);
  if (evaluation.unjudged > 0) progress.note(`${evaluation.unjudged} queries have no gold chunk and are left out.`);
  if (evaluation.absent > 0)
    progress.note(`${evaluation.absent} gold chunks are not in the index and count as missed.`);
  for (const { method, rankings } of flags.runs ? evaluation.runs : []) {
    const lines = rankings.map(({ query, hits }) => trecLines(query.id, hits, method));
    const path = join(flags.runs ?? "", `${method}.trec`);
    refuseToReplace(path, "hits");
    await writeOutput(path, lines);
  }
  await writeOutput(flags.out, formatted(evaluation, flags.format));
}

function formatted(evaluation: Evaluation, format: SearchEvalFlags["format"]): string {
  if (format === "jsonl") {
    const lines = evaluation.scores.map((score) => {
      const pairs = evaluation.overlaps.filter(
        ({ track, methods }) => track === score.track && methods.includes(score.method),
      );
      const overlap = pairs.map(({ methods, jaccard }) => [methods.find((name) => name !== score.method), jaccard]);
      return `${JSON.stringify({ ...score, overlap: Object.fromEntries(overlap) })}\n`;
    });
    return lines.join("");
  }
  return printed(tablesOf(evaluation), format);
}

function printed(tables: readonly Table[], format: SearchEvalFlags["format"]): string {
  const [mark, print] = format === "markdown" ? ["## ", tableToMarkdown] : ["", tableToText];
  return tables.map((table) => `${mark}${table.title}\n\n${print(table)}`).join("\n");
}
