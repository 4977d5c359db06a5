import { remembered, type Word, wordsOf } from "@fvb/taxonomy";

/** The words that say what a figure is, each once. */
export type Name = readonly Word[];

const WEIGHTS: Partial<Record<Word["kind"], number>> = { name: 1, basis: 1, adverse: 0.4, common: 0.4 };

/** How much a word tells one line from another. */
export function weightOf({ kind }: Word): number {
  return WEIGHTS[kind] ?? 0;
}

export function has(name: Name, { stem }: Word): boolean {
  for (const word of name) if (word.stem === stem) return true;
  return false;
}

export function nameIn(words: readonly Word[]): Name {
  const name: Word[] = [];
  for (const word of words) if (weightOf(word) > 0 && !has(name, word)) name.push(word);
  return name;
}

/** Without what stands in brackets. */
export const nameOf: (label: string) => Name = /* @__PURE__ */ remembered((label) =>
  nameIn(wordsOf(label.includes("(") ? label.replace(/\([^()]*\)/g, " ") : label)),
);

/** The share of a name that is found in other names, each of which counts for so much. */
export function shareFound(name: Name, ...places: (readonly [Name, number])[]): number {
  let [found, all] = [0, 0];
  for (const word of name) {
    const weight = weightOf(word);
    all += weight;
    found += weight * (places.find(([other]) => has(other, word))?.[1] ?? 0);
  }
  return all > 0 ? found / all : 0;
}
