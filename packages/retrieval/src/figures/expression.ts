import { exactSum } from "@fvb/taxonomy";
import { type FigureEntry, namesOf, type Vocabulary } from "../knowledge/vocabulary.js";
import {
  type FiguresAtTime,
  findEntry,
  findLabelled,
  findVerbatim,
  nameOfCell,
  type StoredCell,
  spokenValue,
} from "./lines.js";
import { isBalance } from "./time.js";
import { shown } from "./wording.js";
import { bagOf, isWithin, withoutSoft } from "./words.js";

/** A cell that an amount rests on, in the unit that it was taken in. */
export type UsedCell = StoredCell & Pick<Amount, "value" | "unit">;

/** A figure, and how it was come by. */
export interface Amount {
  value: number;
  /** A currency, `percent`, `ratio`, `days`, `shares` or `USD/share`. Empty for a bare number. */
  unit: string;
  /** In words: "Operating income / Net sales". */
  formula: string;
  /** The same in figures. */
  working: string;
  /** The name of the measure, if the vocabulary gave its formula. */
  measure?: string | undefined;
  cells: UsedCell[];
}

/** Where the lines of an expression are looked up. */
export interface Ground {
  /** The figures of the time that is asked about, or of one that many spans earlier. */
  sheet(spansBack: number): FiguresAtTime;
  /** Of figures that state none. */
  currency: string;
  /** Words that name a part of the company, for every line. */
  part: readonly string[];
  /** Whether closing balances stand in for averages. */
  closing: boolean;
}

interface Named {
  name: string;
  entry: FigureEntry;
  words: readonly string[];
  isAlias: boolean;
}

/** The loosest first. People who write "A + B / C" of financial lines mean the sum over C. */
const PERCENT_OF = / (?:as (?:an? )?(?:percent(?:age)?|%|share|proportion|fraction)|percent(?:age)?|%) of /;
const OVER = /\/|÷| divided by | over /;
const TIMES = /[*×]/;
const PLUS_OR_MINUS = /\+|−| [-–] | plus | minus | less /;
export const OPERATOR: RegExp = new RegExp(
  [PERCENT_OF, OVER, TIMES, PLUS_OR_MINUS].map(({ source }) => source).join("|"),
);
/** Formulas may refer to each other, and a user's may do so without end. */
const DEEPEST = 12;

/** Works out phrases such as "operating margin" and "(cash + receivables) / current liabilities". */
export class FigureCalculator {
  readonly #names: Named[];

  constructor({ figures }: Vocabulary) {
    this.#names = Object.entries(figures).flatMap(([name, entry]) =>
      namesOf(name, entry).map((each, at) => ({ name, entry, words: bagOf(each), isAlias: at > 0 })),
    );
  }

  /** The entries whose names take up most of some words, and then the same of the words that they leave. */
  entriesIn(words: readonly string[]): Named[] {
    const named = this.#names.filter((each) => each.words.length > 0 && isWithin(each.words, words));
    const size = (each: Named): number => each.words.length + withoutSoft(each.words).length;
    const most = Math.max(...named.map(size));
    const longest = named.filter((each) => size(each) === most);
    const left = words.filter((word) => !longest.some((each) => each.words.includes(word)));
    return longest.length > 0 ? [...longest, ...this.entriesIn(left)] : [];
  }

  /** Whether a phrase names a line or a measure of the vocabulary, and nothing else. */
  knows(phrase: string): boolean {
    const words = bagOf(phrase);
    return this.entriesIn(words).some((named) => isWithin(withoutSoft(words, "payment"), named.words));
  }

  /** Nothing, unless every word of the text is accounted for. */
  evaluate(text: string, ground: Ground, depth: number = 0): Amount | undefined {
    if (depth > DEEPEST) return undefined;
    const inner = (part: string): Amount | undefined => this.evaluate(part, ground, depth + 1);
    const phrase = ` ${unwrapped(text.toLowerCase())} `;
    const [verbatim] = depth === 0 ? this.#verbatim(phrase, ground) : [];
    if (verbatim) return amountOf(verbatim, ground.sheet(0), ground);
    for (const pattern of [PERCENT_OF, OVER]) {
      const [above, , below] = splitAt(phrase, pattern);
      if (below === undefined) continue;
      // In "Services as a share of revenue" the part is of that same line.
      const part = (): Amount | undefined =>
        this.evaluate(below, { ...ground, part: [...ground.part, ...bagOf(above ?? "")] }, depth + 1);
      const quotient = divided(
        inner(above ?? "") ?? (pattern === PERCENT_OF && bagOf(above ?? "").length > 0 ? part() : undefined),
        inner(below),
      );
      return pattern === PERCENT_OF ? inUnit(quotient, "percent") : quotient;
    }
    const [factor, , multiplicand] = splitAt(phrase, TIMES);
    if (multiplicand !== undefined) return multiplied(inner(factor ?? ""), inner(multiplicand));
    const [left = "", sign, right] = splitAt(phrase, PLUS_OR_MINUS);
    if (right !== undefined) {
      // "Short-term plus long-term debt" says its noun once.
      const [first, second] = [
        inner(left) ?? (/term\s*$/.test(left) ? inner(`${left} ${right.trim().split(" ").at(-1)}`) : undefined),
        inner(right),
      ];
      const isPlus = /\+|plus/.test(sign ?? "");
      if (!second && /\?\s*$/.test(right)) return first;
      return !first && isPlus && /\?\s*$/.test(left) ? second : added(first, second, isPlus ? 1 : -1);
    }
    if (/^ \d+(?:\.\d+)? $/.test(phrase)) {
      return { value: Number(phrase), unit: "", formula: phrase.trim(), working: phrase.trim(), cells: [] };
    }
    const amount = this.#line(phrase, ground, depth) ?? this.#compound(phrase, ground, depth);
    // The segments' total need not be the company's.
    return /\bsegments?\b/.test(phrase) && !amount?.cells.some(({ figure }) => figure.members) ? undefined : amount;
  }

  /** A printed label goes before any reading of its words. "Net income" and "gross margin" keep their usual senses. */
  #verbatim(phrase: string, { sheet, part }: Ground): StoredCell[] {
    const isUsual = this.knows(phrase) && !/\btotal\b/.test(phrase);
    return isUsual || part.length > 0 || /\b(?:less|minus|plus)\b/.test(phrase)
      ? []
      : findVerbatim(sheet(0), bagOf(phrase));
  }

  #line(phrase: string, ground: Ground, depth: number): Amount | undefined {
    const [words, sheet] = [[...bagOf(phrase), ...ground.part], ground.sheet(0)];
    const sumOf = (cells: readonly StoredCell[]): Amount | undefined =>
      cells.map((cell): Amount | undefined => amountOf(cell, sheet, ground)).reduce((sum, next) => added(sum, next, 1));
    for (const { name, entry, words: own, isAlias } of this.entriesIn(bagOf(phrase))) {
      const rest = words.filter((word) => !own.includes(word));
      const cells = findEntry(sheet, entry, { words, rest }, isAlias ? own : undefined);
      // Whoever asks for a line by its printed label does not mean it and its kin.
      const verbatim = depth === 0 && cells.length > 1 ? findVerbatim(sheet, words) : [];
      if (cells.length > 0) return sumOf(verbatim.length > 0 ? verbatim : cells);
      const part = withoutSoft(rest).filter((word) => !(entry.unit && /^(?:ratio|percent|percentag)$/.test(word)));
      for (const formula of entry.formulas ?? []) {
        const amount = inUnit(this.evaluate(formula, { ...ground, part }, depth + 1), entry.unit);
        if (amount) return { ...amount, measure: name };
      }
    }
    const cells = [findLabelled(sheet, bagOf(phrase), ground.part), findVerbatim(sheet, words)].find(
      ({ length }) => length > 0,
    );
    return cells && sumOf(cells);
  }

  /** "Average assets", "EBITDA margin", "the ratio of liabilities to assets". */
  #compound(phrase: string, ground: Ground, depth: number): Amount | undefined {
    const inner = (part: string, on: Ground = ground): Amount | undefined => this.evaluate(part, on, depth + 1);
    const [above = "", , below] = splitAt(phrase.replace(/\bratio\b/, ""), / to /);
    if (below !== undefined) return divided(inner(above), inner(below));
    if (/\bmargins?\b/.test(phrase)) {
      const quotient = divided(inner(phrase.replace(/\bmargins?\b/, "")), inner("revenue"));
      return quotient?.cells.some(({ figure }) => figure.members) ? undefined : inUnit(quotient, "percent");
    }
    if (!/\baverage\b/.test(phrase)) return undefined;
    const line = phrase.replace(/\baverage\b/, "");
    if (ground.closing) return inner(line);
    const [closing, opening] = [inner(line), inner(line, { ...ground, sheet: (back) => ground.sheet(back + 1) })];
    const sum = closing?.cells.every(({ row, figure }) => isBalance(figure, row))
      ? added(closing, opening, 1)
      : undefined;
    if (!sum || !closing) return undefined;
    return {
      ...sum,
      value: sum.value / 2,
      formula: `average ${grouped(closing.formula)}`,
      working: `(${sum.working}) / 2`,
    };
  }
}

/** The text before the last operator outside brackets, the operator, and the text after it. */
function splitAt(text: string, operator: RegExp): string[] {
  const isOutside = (at: number): boolean =>
    text.slice(0, at).split("(").length === text.slice(0, at).split(")").length;
  const last = [...text.matchAll(new RegExp(operator, "g"))].findLast(({ index }) => isOutside(index));
  return last ? [text.slice(0, last.index), last[0], text.slice(last.index + last[0].length)] : [text];
}

function unwrapped(text: string): string {
  const inside = /^\s*\((.*)\)\s*$/s.exec(text)?.[1];
  return inside !== undefined && !/^[^(]*\)/.test(inside) ? unwrapped(inside) : text.trim();
}

function amountOf(cell: StoredCell, sheet: FiguresAtTime, { currency }: Ground): Amount {
  const { unit = currency, concept = "" } = cell.figure;
  const isPercent = unit === "pure" && /Percent|Rate/.test(concept);
  const value = isPercent ? Number((100 * cell.figure.value).toPrecision(12)) : spokenValue(cell, sheet);
  const named = isPercent
    ? "percent"
    : unit
        .replace(/^pure$/, "ratio")
        .replace(/^\//, `${currency}/`)
        .replace(/\/shares$/, "/share");
  return {
    value,
    unit: named,
    formula: nameOfCell(cell),
    working: shown(value, named),
    cells: [{ ...cell, value, unit: named }],
  };
}

function grouped(text: string): string {
  return / [+−/×] /.test(text.replace(/\([^()]*\)/g, "")) ? `(${text})` : text;
}

function joined(first: Amount, sign: string, second: Amount, value: number, unit: string): Amount {
  const write = (field: "formula" | "working"): string =>
    `${/[+−]/.test(sign) ? first[field] : grouped(first[field])} ${sign} ${sign === "+" ? second[field] : grouped(second[field])}`;
  return {
    value,
    unit,
    formula: write("formula"),
    working: write("working"),
    cells: [...first.cells, ...second.cells],
  };
}

export function added(first: Amount | undefined, second: Amount | undefined, sign: 1 | -1): Amount | undefined {
  if (!first || !second || first.unit !== second.unit) return undefined;
  return joined(first, sign > 0 ? "+" : "−", second, exactSum([first.value, sign * second.value]), first.unit);
}

export function divided(above: Amount | undefined, below: Amount | undefined): Amount | undefined {
  if (!above || !below || below.value === 0) return undefined;
  const others: Record<string, string> = { "": above.unit, shares: `${above.unit}/share` };
  const unit = above.unit === below.unit ? "ratio" : others[below.unit];
  return unit === undefined ? undefined : joined(above, "/", below, above.value / below.value, unit);
}

function multiplied(first: Amount | undefined, second: Amount | undefined): Amount | undefined {
  if (!first || !second || (first.unit && second.unit)) return undefined;
  return joined(first, "×", second, first.value * second.value, first.unit || second.unit);
}

/** A ratio as a percentage or in days, or a percentage as a ratio. */
export function inUnit(amount: Amount | undefined, unit: string | undefined): Amount | undefined {
  if (!amount || unit === undefined || unit === amount.unit) return amount;
  if (amount.unit !== "ratio") return undefined;
  return { ...amount, unit, value: unit === "percent" ? 100 * amount.value : amount.value };
}
