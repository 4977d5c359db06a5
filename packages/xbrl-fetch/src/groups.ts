export function append<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

/** The first of the values that score highest. */
export function maxBy<Value>(values: Iterable<Value>, scoreOf: (value: Value) => number): Value | undefined {
  let best: Value | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const value of values) {
    const score = scoreOf(value);
    if (score > highest) [best, highest] = [value, score];
  }
  return best;
}
