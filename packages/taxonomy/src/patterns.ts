/** In lower case and without accents, as the languages' patterns take text. `totalAssets` is two words. */
export function fold(text: string): string {
  const words = text.includes(" ") ? text : text.replace(/([a-z])([A-Z])|_/g, "$1 $2");
  return withoutAccents(words.toLowerCase().trim());
}

export function withoutAccents(text: string): string {
  if (!/[ß-ž]|[\u0300-\u036f]/.test(text)) return text;
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replaceAll("ß", "ss")
    .replaceAll("œ", "oe");
}

/**
 * V8 compiles a pattern to bytecode for its first use and to machine code for the next, unless the first text is this
 * long. For patterns as large as the languages', the bytecode takes five times longer to make than the machine code.
 */
const LONG_TEXT = "0\n".repeat(500);

/** One pattern for folded text that matches wherever any of these does. It is compiled at once. */
export function anyOf(patterns: readonly (Pick<RegExp, "source" | "unicode"> | undefined)[], flags = ""): RegExp {
  const given = patterns.filter((pattern) => pattern !== undefined);
  const source = withoutAccents(given.map((pattern) => pattern.source).join("|"));
  const any = new RegExp(source || "(?!)", given.some(({ unicode }) => unicode) ? `${flags}u` : flags);
  LONG_TEXT.search(any);
  return any;
}

/** Makes each key's value when it is first asked for, so that a run compiles only the patterns that it uses. */
export function lazily<Key, Value extends object>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (!value) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}
