import type { StatementKind } from "@fvb/taxonomy";
import type { Errand } from "./methods/plan.js";
import { nameOf } from "./routing/companies.js";
import { periodName } from "./routing/periods.js";

/** How one thing that a question asks of one company is routed. */
export interface Routing {
  /** Absent where the whole corpus is searched. */
  company?: string;
  ticker?: string;
  /** Companies that it names and the index lacks. */
  missing: string[];
  periods: string[];
  forms: string[];
  items: string[];
  statements: StatementKind[];
  topics: string[];
  /** Stemmed, the question's own first. */
  terms: string[];
  /** Each search that is made, with the filings that it favours most. */
  searches: { period: string; filings: string[] }[];
}

const FILINGS_SHOWN = 3;

export function explainErrand({ request, subject, company, scopes }: Errand): Routing {
  const heaviestFirst = (weights: ReadonlyMap<string, number>): [string, number][] =>
    [...weights].sort((first, second) => second[1] - first[1]);
  return {
    ...(company && { company: nameOf(company) }),
    ...(company?.tickers[0] && { ticker: company.tickers[0] }),
    missing: request.companies.filter(({ filings }) => filings.length === 0 && !request.screen).map(nameOf),
    periods: [...request.periods.map(periodName), ...(request.latest ? ["latest"] : [])],
    forms: request.forms,
    items: [...subject.items.keys()],
    statements: subject.statements,
    topics: subject.topics,
    terms: [
      ...new Set([
        ...subject.ideas.flatMap(({ terms }) => terms),
        ...subject.ideas.flatMap(({ others }) => others.flat()),
      ]),
    ],
    searches: scopes.map(({ name, filings }) => ({
      period: name,
      filings: heaviestFirst(filings)
        .filter(([, weight], _, [best]) => weight >= 0.8 * (best?.[1] ?? 0))
        .slice(0, FILINGS_SHOWN)
        .map(([key]) => company?.filings.find((filing) => filing.key === key)?.doc ?? key.replace(/\|+/g, " ").trim()),
    })),
  };
}
