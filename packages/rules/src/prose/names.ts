import { type Paragraph, remembered, type Word, wordsOf } from "@fvb/taxonomy";

/** The words that say what a figure is, each once. */
export type Name = readonly Word[];

/** Higher headings are those of a whole part of a report. */
const NEAREST_HEADINGS = 3;

/** How much a word tells one line from another. */
export function weightOf({ kind }: Word): number {
  if (kind === "name" || kind === "basis") return 1;
  return kind === "common" || kind === "expense" || kind === "adverse" ? 0.4 : 0;
}

export function has(name: Name, { stem }: Word): boolean {
  for (let at = 0; at < name.length; at++) if ((name[at] as Word).stem === stem) return true;
  return false;
}

const COST = wordsOf("cost")[0] as Word;

/** "Cost of sales" is not "Sales", though "Restructuring costs" is "Restructuring". */
export function isCostOf(name: Name, other: Name): boolean {
  return name.length > 1 && name[0]?.stem === COST.stem && !has(other, COST);
}

export function nameIn(words: readonly Word[]): Name {
  const name: Word[] = [];
  for (const word of words) if (weightOf(word) > 0 && !has(name, word)) name.push(word);
  return name;
}

export function joined(first: Name, ...others: Name[]): Name {
  return others.every((name) => name.length === 0) ? first : nameIn(first.concat(...others));
}

/** Without what stands in brackets. */
export const nameOf: (label: string) => Name = /* @__PURE__ */ remembered((label) =>
  nameIn(wordsOf(label.includes("(") ? label.replace(/\([^()]*\)/g, " ") : label)),
);

const headingNames: WeakMap<readonly Paragraph[], Name> = new WeakMap();

export function nameOfHeadings(headings: readonly Paragraph[]): Name {
  const known = headingNames.get(headings);
  if (known) return known;
  const name = joined([], ...headings.slice(0, NEAREST_HEADINGS).map(({ text }) => nameOf(text)));
  headingNames.set(headings, name);
  return name;
}

/** The share of a name that is found in three others, each of which counts for less than the one before. */
export function shareFound(name: Name, first: Name, second: Name = [], third: Name = []): number {
  let found = 0;
  let all = 0;
  for (const word of name) {
    const weight = weightOf(word);
    all += weight;
    found += weight * (has(first, word) ? 1 : has(second, word) ? 0.85 : has(third, word) ? 0.7 : 0);
  }
  return all > 0 ? found / all : 0;
}
