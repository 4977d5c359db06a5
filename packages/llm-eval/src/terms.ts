const FUNCTION_WORDS =
  "the and for are was were has have had its their this that these those with from into over under than then also " +
  "been being which what when where who whom how why does did but any all each both such other some more most can " +
  "could would should may might will shall must per between about during within while there they them his her our " +
  "you your not via upon only";

let functionWords: ReadonlySet<string> | undefined;

/** Cuts a word to a stem that its usual inflections share: "increase", "increased" and "increasing" are one term. */
function stem(word: string): string {
  return word
    .replace(/ie[sd]$/, "y")
    .replace(/(?<=.{3})(?:ing|ed|es|(?<!s)s|e)$/, "")
    .slice(0, 6);
}

/** The stems of the words that carry a text's meaning. */
export function termsOf(text: string): Set<string> {
  functionWords ??= new Set(FUNCTION_WORDS.split(" "));
  const terms = new Set<string>();
  for (const word of text.toLowerCase().match(/\p{L}{3,}/gu) ?? []) {
    if (!functionWords.has(word)) terms.add(stem(word));
  }
  return terms;
}

/** The share of `wanted` that `held` has, or 0 where nothing is wanted. */
export function shareHeld(wanted: ReadonlySet<string>, held: ReadonlySet<string>): number {
  let found = 0;
  for (const term of wanted) if (held.has(term)) found++;
  return found / Math.max(wanted.size, 1);
}
