import type { Match } from "../store/store.js";
import { yearOf } from "../text/dates.js";
import { bm25, plainTerms } from "./bm25.js";
import { interleave } from "./merge.js";
import type { SearchContext } from "./method.js";

/**
 * Fin-RATE, section 4.3.5: BM25 in each named company's buckets for the named years, or in the whole corpus if no
 * bucket matches.
 */
export async function hierarchical(question: string, limit: number, context: SearchContext): Promise<Match[]> {
  const requests = await context.route(question);
  const years = new Set(requests.flatMap(({ periods }) => periods.flatMap(({ year }) => year ?? [])));
  const buckets = [...new Set(requests.flatMap(({ companies }) => companies))]
    .map(({ filings }) =>
      filings.filter(({ year, filed }) => years.size === 0 || years.has(year ?? 0) || years.has(yearOf(filed ?? ""))),
    )
    .filter((bucket) => bucket.length > 0);
  if (buckets.length === 0) return bm25(question, limit, context);
  const terms = plainTerms(question);
  const lists = buckets.map((bucket) =>
    context.store.match({ terms, limit, unit: context.unit, filings: new Map(bucket.map(({ key }) => [key, 1])) }),
  );
  return interleave(await Promise.all(lists)).slice(0, limit);
}
