import { bootstrapMean, type Estimate, mean } from "@fvb/stats";
import { FvbError } from "@fvb/taxonomy";
import type { Hit } from "../chunk.js";
import type { SearchIndex } from "../search-index.js";
import type { Query, QuotedEvidence } from "./queries.js";

export interface QuoteOptions {
  /** `["routed"]` by default. */
  methods?: readonly string[] | undefined;
  /** How many characters of the passages are read, in their order. `[4000, 16000]` by default. */
  budgets?: readonly number[] | undefined;
  onProgress?: (done: number, total: number) => void;
}

/** One method on one track. */
export interface QuoteScore {
  method: string;
  /** `all` for all queries together. */
  track: string;
  queries: number;
  /** The mean share of a query's evidence that is found, with a 95% interval by bootstrap over queries. */
  budgets: { characters: number; found: Estimate }[];
}

/** Enough passages are asked for to fill a budget, if they are no shorter than this on average. */
const SHORT_PASSAGE = 200;

/** Scores passages by the quotes that a reader would meet. Unlike chunks' ids, quotes hold however a corpus is cut. */
export async function evaluateQuotes(
  index: SearchIndex,
  queries: readonly Query[],
  { methods = ["routed"], budgets = [4000, 16_000], onProgress }: QuoteOptions = {},
): Promise<QuoteScore[]> {
  const judged = queries.filter(({ evidence = [] }) => evidence.length > 0);
  if (judged.length === 0) throw new FvbError("input", 'No query has quotes. Give each a "gold" with its "quotes".');
  const k = Math.min(10 + Math.ceil(Math.max(...budgets) / SHORT_PASSAGE), 10_000);
  const results: { method: string; track: string | undefined; shares: number[] }[] = [];
  for (const [done, { text, track, evidence = [] }] of judged.entries()) {
    for (const method of methods) {
      const hits = await index.passages(text, { method, k });
      const shares = budgets.map((budget) => mean(evidence.map((each) => Number(isFound(each, hits, budget)))));
      results.push({ method, track, shares });
    }
    onProgress?.(done + 1, judged.length);
  }
  return [...new Set([...judged.flatMap(({ track }) => track ?? []), "all"])].flatMap((track) =>
    methods.map((method) => {
      const own = results.filter((each) => each.method === method && (track === "all" || each.track === track));
      const found = (at: number): Estimate => bootstrapMean(own.map(({ shares }) => shares[at] ?? 0));
      return {
        method,
        track,
        queries: own.length,
        budgets: budgets.map((characters, at) => ({ characters, found: found(at) })),
      };
    }),
  );
}

function isFound({ file, quotes }: QuotedEvidence, hits: readonly Hit[], budget: number): boolean {
  let left = budget;
  for (const { passage, metadata } of hits) {
    const isOfFile = !file || metadata.doc === file || `/${metadata.source}`.replaceAll("\\", "/").endsWith(`/${file}`);
    const read = isOfFile ? lettersOf(passage.slice(0, Math.max(left, 0))) : "";
    if (read && quotes.some((quote) => read.includes(lettersOf(quote)))) return true;
    left -= passage.length;
  }
  return false;
}

/** Quotes differ from the text in their spaces, marks and case. */
function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
