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
