import { addTo, ROLES, type StatementKind } from "@fvb/taxonomy";
import { wordsOf } from "../text/terms.js";
import { type FigureEntry, namesOf, phrasesIn, type SubjectEntry, type Vocabulary } from "./vocabulary.js";

/** What a phrase of a question stands for. */
type Sense =
  | { kind: "word"; printed: string }
  | { kind: "subject"; name: string; entry: SubjectEntry }
  | { kind: "figure"; name: string; entry: FigureEntry }
  | { kind: "statement"; statement: StatementKind };

/** A sense, and the words from `start` up to `end` that have it. */
export type Phrase = Sense & { start: number; end: number };

// biome-ignore format: a table reads best with its columns together
const STATEMENTS: readonly (readonly [StatementKind, string])[] = [
  ["balance-sheet", "balance sheet, statement of financial position, statement of financial condition"],
  ["cash-flow", "cash flow statement, statement of cash flows, cashflow statement"],
  ["comprehensive-income", "statement of comprehensive income, other comprehensive income"],
  ["income-statement", "income statement, statement of income, statement of operations, statement of earnings, p&l, profit and loss"],
  ["equity", "statement of equity, statement of changes in equity, statement of stockholders equity, statement of shareholders equity"],
];
/** A user's formulas may refer to each other in a circle. */
const DEEPEST_FORMULA = 4;

/** Finds a vocabulary's phrases in questions. */
export class PhraseBook {
  readonly #byFirstWord: Map<string, { words: string[]; sense: Sense }[]> = new Map();

  constructor({ words, subjects, figures }: Vocabulary) {
    for (const [asked, printed] of Object.entries(words)) this.#enter(phrasesIn(asked), { kind: "word", printed });
    for (const [name, entry] of Object.entries(subjects)) {
      this.#enter(phrasesIn(entry.asked), { kind: "subject", name, entry });
    }
    for (const [name, entry] of Object.entries(figures))
      this.#enter(namesOf(name, entry), { kind: "figure", name, entry });
    for (const [statement, asked] of STATEMENTS) this.#enter(phrasesIn(asked), { kind: "statement", statement });
  }

  #enter(phrases: readonly string[], sense: Sense): void {
    for (const words of phrases.map(wordsOf)) if (words[0]) addTo(this.#byFirstWord, words[0], { words, sense });
  }

  /** The phrases among some words from `wordsOf`. Within a longer phrase of its kind, or a statement's name, one is not seen. */
  find(words: readonly string[]): Phrase[] {
    const found = words.flatMap((first, start) =>
      (this.#byFirstWord.get(first) ?? [])
        .filter((entry) => entry.words.every((word, at) => words[start + at] === word))
        .map((entry): Phrase => ({ ...entry.sense, start, end: start + entry.words.length })),
    );
    const hides = (outer: Phrase, inner: Phrase): boolean =>
      outer.start <= inner.start &&
      inner.end <= outer.end &&
      outer.end - outer.start > inner.end - inner.start &&
      (outer.kind === inner.kind || outer.kind === "statement");
    return found.filter((inner) => !found.some((outer) => hides(outer, inner)));
  }

  /** The statements that print a figure, or the lines that it is worked out from. */
  statementsFor({ role, formulas = [] }: FigureEntry, depth: number = 0): StatementKind[] {
    if (role) return [ROLES[role].statement];
    return (depth < DEEPEST_FORMULA ? this.find(wordsOf(formulas[0] ?? "")) : []).flatMap((phrase) =>
      phrase.kind === "figure" ? this.statementsFor(phrase.entry, depth + 1) : [],
    );
  }
}
