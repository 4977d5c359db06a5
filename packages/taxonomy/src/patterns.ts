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

/** One pattern for folded text that matches wherever any of these does. */
export function anyOf(patterns: readonly (RegExp | undefined)[], flags = ""): RegExp {
  const given = patterns.filter((pattern) => pattern !== undefined);
  const source = withoutAccents(given.map((pattern) => pattern.source).join("|"));
  return new RegExp(source || "(?!)", given.some(({ unicode }) => unicode) ? `${flags}u` : flags);
}

/** Makes each key's value when it is first asked for, so that a run compiles only the patterns that it uses. */
export function lazily<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
