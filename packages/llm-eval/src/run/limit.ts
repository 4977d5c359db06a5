import { groupBy } from "@fvb/taxonomy";
import { digest } from "../model/cache.js";

/** Takes from each list in proportion to its length, so that any opening of the result is like the whole. */
export function inProportion<Item>(lists: Iterable<readonly Item[]>): Item[] {
  return merged(lists, (at, length) => (at + 0.5) / length);
}

/** Takes one from each list in turn. */
export function inTurns<Item>(lists: Iterable<readonly Item[]>): Item[] {
  return merged(lists, (at) => at);
}

function merged<Item>(lists: Iterable<readonly Item[]>, rankOf: (at: number, length: number) => number): Item[] {
  const ranked = [...lists].flatMap((list) => list.map((item, at) => ({ item, rank: rankOf(at, list.length) })));
  return ranked.sort((first, second) => first.rank - second.rank).map(({ item }) => item);
}

/** The items by a key, in an order that only their ids decide, whatever the order of their file. */
export function strata<Item extends { id: string }>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const shuffled = items.map((item) => ({ item, place: digest(item.id) }));
  shuffled.sort((first, second) => (first.place < second.place ? -1 : Number(first.place > second.place)));
  return [
    ...groupBy(
      shuffled.map(({ item }) => item),
      keyOf,
    ).values(),
  ];
}

/** What a limited run covers: all that its log holds, and then the first of `order` up to the limit. */
export function withinLimit<Item>(order: readonly Item[], limit: number, isLogged: (item: Item) => boolean): Item[] {
  const logged = order.filter(isLogged);
  return [...logged, ...order.filter((item) => !isLogged(item)).slice(0, Math.max(limit - logged.length, 0))];
}
