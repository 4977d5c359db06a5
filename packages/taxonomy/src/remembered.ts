const MOST_ENTRIES = 10_000;
const LONGEST_KEY = 500;

/** Keeps a pure function's recent results. The same labels and dates recur through a filing, and from one filing to the next. */
export function remembered<Result extends NonNullable<unknown>>(
  compute: (text: string) => Result,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (text.length > LONGEST_KEY) return compute(text);
    if (results.size === MOST_ENTRIES) results.clear();
    // A slice of a string keeps the whole document that it was cut from alive; a copy does not.
    const key = ` ${text}`.slice(1);
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
