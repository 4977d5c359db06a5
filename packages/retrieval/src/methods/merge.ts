import type { Match } from "../store/store.js";
import type { Found } from "./method.js";

/** A chunk's joined passages must stay short enough to read. */
const MOST_PASSAGES = 5;

/** Takes from each list in turn. The first list gives `firstShare` at each of its turns. */
export function interleave<Item>(lists: readonly (readonly Item[])[], firstShare: number = 1): Item[] {
  return lists
    .flatMap((list, index) => list.map((item, rank) => ({ item, turn: Math.floor(rank / (index ? 1 : firstShare)) })))
    .sort((first, second) => first.turn - second.turn)
    .map(({ item }) => item);
}

export function passageKey({ chunk, start }: Match): string {
  return `${start} ${chunk.id}`;
}

/** Each passage once, where it first comes. */
export function distinct(matches: readonly Match[]): Match[] {
  const seen = new Set<string>();
  return matches.filter((match) => seen.size < seen.add(passageKey(match)).size);
}

/** The chunks of some passages, each with its next best as `others`. */
export function byChunk(matches: readonly Match[]): Found[] {
  const found = new Map<string, Required<Found>>();
  for (const match of matches) {
    const first = found.get(match.chunk.id);
    if (!first) found.set(match.chunk.id, { ...match, others: [] });
    else if (first.others.length < MOST_PASSAGES - 1) first.others.push(match);
  }
  return [...found.values()];
}
