import type { Found } from "./method.js";

const MOST_PASSAGES = 3;

/** Takes from each list in turn. The first list gives `firstShare` at each of its turns. */
export function interleave<Item>(lists: readonly (readonly Item[])[], firstShare: number = 1): Item[] {
  return lists
    .flatMap((list, index) => list.map((item, rank) => ({ item, turn: Math.floor(rank / (index ? 1 : firstShare)) })))
    .sort((first, second) => first.turn - second.turn)
    .map(({ item }) => item);
}

/** The first `limit` chunks, each once. A chunk that comes again by another passage keeps that one too. */
export function distinct(matches: readonly Found[], limit: number = Number.POSITIVE_INFINITY): Found[] {
  const found = new Map<string, Required<Found>>();
  for (const match of matches) {
    const first = found.get(match.chunk.id);
    if (first) {
      const passages = new Map(
        [first, ...first.others, match, ...(match.others ?? [])].map((each) => [each.start, each]),
      );
      first.others = [...passages.values()].slice(1, MOST_PASSAGES);
    } else if (found.size < limit) found.set(match.chunk.id, { others: [], ...match });
  }
  return [...found.values()];
}
