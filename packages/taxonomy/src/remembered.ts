/** These bound the memory. A long text seldom recurs. */
const MOST_ENTRIES = 10_000;
const LONGEST_KEY = 500;

/** Keeps a pure function's recent results. The same labels and dates recur through a filing, and from one filing to the next. */
export function remembered<Result extends NonNullable<unknown>>(
  compute: (text: string) => Result,
): (text: string) => Result {
  // A text that has once named a property is found again by its address, where a `Map` compares its characters.
  let results: Record<string, Result> = Object.create(null);
  let count = 0;
  return (text) => {
    if (text.length > LONGEST_KEY) return compute(text);
    const known = results[text];
    if (known !== undefined) return known;
    if (++count % MOST_ENTRIES === 0) results = Object.create(null);
    const result = compute(interned(text));
    results[text] = result;
    return result;
  };
}

/**
 * The one copy of a text that V8 keeps for the names of properties. Two such strings are compared by their addresses,
 * and neither keeps alive the document that it was cut from, as a slice does.
 */
export function interned(text: string): string {
  const holder: Record<string, boolean> = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0] as string;
}
