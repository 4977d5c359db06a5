import type { Row, Sum } from "@fvb/taxonomy";

/** A table's own calculations, and those of other roles whose total and parts are all in it. */
export function sumsFor(rows: readonly Row[], own: readonly Sum[], byTotal: ReadonlyMap<string, Sum[]>): Sum[] {
  const concepts = new Set<string>();
  for (const row of rows) for (const cell of row.cells) if (cell?.fact) concepts.add(cell.fact.concept);
  const isShown = ({ line }: Sum["parts"][number]): boolean => concepts.has(line);
  const sums = new Map<string, Sum>();
  for (const sum of own) if (concepts.has(sum.total) && sum.parts.some(isShown)) sums.set(keyOf(sum), sum);
  for (const concept of concepts) {
    for (const sum of byTotal.get(concept) ?? []) {
      if (sum.parts.length > 1 && sum.parts.every(isShown) && !sums.has(keyOf(sum))) sums.set(keyOf(sum), sum);
    }
  }
  return [...sums.values()];
}

function keyOf({ total, parts }: Sum): string {
  return `${total}=${parts.map((part) => part.line).sort()}`;
}
