import { type Chunk, excerptOf, type Hit, type Routing } from "@fvb/retrieval";

export function hitsText(hits: readonly Hit[], terms: readonly string[]): string {
  if (hits.length === 0) return "Nothing in the index matches.\n";
  const entries = hits.map((hit, rank) => {
    const { id, title, headings, passage } = hit;
    const lines = [
      title ? `${[placeOf(hit), ...headings.slice(-1)].join(" › ")}  [${id}]` : id,
      ...excerptOf(passage, terms),
    ];
    return `${String(rank + 1).padStart(2)}. ${lines.join("\n    ")}\n\n`;
  });
  return entries.join("");
}

/** The filing, and the item or page within it. */
export function placeOf({ id, title, metadata: { page } }: Chunk): string {
  return `${title || id}${page !== undefined && !/\bpage \d+$/.test(title) ? `, page ${page}` : ""}`;
}

export function missingNotes(routes: readonly Routing[]): string[] {
  return [...new Set(routes.flatMap(({ missing }) => missing))].map((name) => `The index has no filing by ${name}.`);
}

export function routingText(routing: Routing): string {
  const company =
    routing.company && [routing.company, routing.ticker && `(${routing.ticker})`].filter(Boolean).join(" ");
  const fields: [string, readonly string[]][] = [
    ["Company", [company ?? "none found, so the whole corpus is searched"]],
    ["Not indexed", routing.missing],
    ["Periods", routing.periods],
    ["Forms", routing.forms],
    ["Items", routing.items],
    ["Statements", routing.statements],
    ["Topics", routing.topics],
    ["Terms", routing.terms],
    ...routing.searches.map(({ period, filings }): [string, string[]] => [
      "Search",
      [`${period}: ${filings.join(", ")}`],
    ]),
  ];
  const lines = fields
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) => `${name.padEnd(12)}${values.join(", ")}\n`);
  return `${lines.join("")}\n`;
}
