import { readQueries, type SearchIndex, trecLines } from "@fvb/retrieval";
import { printable, writeOutput } from "../../support/output.js";
import { methodOf, openWithOptions, type SearchSettings } from "./open.js";
import { hitsText, missingNotes, routingText } from "./text.js";

export interface SearchFlags extends SearchSettings {
  queries?: string;
  k: number;
  format: "text" | "trec" | "jsonl";
  chunks?: boolean;
  explain?: boolean;
  out?: string;
}

interface Question {
  id: string;
  text: string;
}

export async function runSearch(location: string, question: string, flags: SearchFlags): Promise<void> {
  const questions = flags.queries ? await readQueries(flags.queries) : [{ id: "1", text: question }];
  const index = await openWithOptions(location, flags);
  async function* results(): AsyncIterable<string> {
    for (const each of questions) yield await resultOf(each, index, flags);
  }
  await writeOutput(flags.out, results()).finally(() => index.close());
}

async function resultOf({ id, text }: Question, index: SearchIndex, flags: SearchFlags): Promise<string> {
  const hits = await index[flags.chunks || flags.format === "trec" ? "search" : "passages"](text, flags);
  // The plain methods route nothing, and a router may be a model that is paid for.
  const isRouted = /^(?:routed|default|hierarchical)/i.test(methodOf(flags));
  const routes = isRouted || flags.explain || flags.format === "text" ? await index.explain(text) : [];
  const routing = flags.explain || flags.format === "text" ? routes : undefined;
  const missing = [...new Set(routes.flatMap((route) => route.missing))];
  for (const note of missingNotes(routes))
    process.stderr.write(printable(`${flags.queries ? `${id}: ` : ""}${note}\n`));
  if (flags.format === "jsonl") {
    return `${JSON.stringify({ id, question: text, routing, hits: hits.map(({ text: _text, origin: _origin, ...hit }) => hit), missing })}\n`;
  }
  const explanation = flags.explain ? printable(routing?.map(routingText).join("") ?? "") : "";
  if (flags.format === "trec") {
    process.stderr.write(explanation);
    return trecLines(id, hits, methodOf(flags));
  }
  const heading = flags.queries ? `${id}: ${text}\n\n` : "";
  return printable(heading) + explanation + printable(hitsText(hits, routing?.flatMap(({ terms }) => terms) ?? []));
}
