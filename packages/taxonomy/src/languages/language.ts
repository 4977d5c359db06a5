import type { Role } from "../roles.js";
import type { StatementKind } from "../statement-kind.js";

/** What a word does in a sentence about figures. Any other word names what a figure is. */
export type WordKind =
  /** Says nothing of which figure is meant. */
  | "filler"
  /** Only joins a subject to its figure: "was", "recorded". */
  | "verb"
  | "link"
  | "and"
  | "to"
  | "from"
  | "by"
  | "rise"
  | "fall"
  /** A change in no certain direction. */
  | "move"
  /** Leads to the figure of the earlier period. */
  | "versus"
  /** The amount is at least the figure that follows. */
  | "bound"
  /** A bound before a figure, and a comparison before anything else. */
  | "over"
  /** What follows explains a change, or is a part of what came before. */
  | "because"
  | "part"
  /** The figures leave something out, or are yet to come. */
  | "excluding"
  | "expected"
  /** Makes another measure of the same thing: "average debt", "adjusted earnings". */
  | "basis"
  /** Is in many names, and often left out of them. */
  | "common"
  /** Adds nothing to a name that is otherwise whole: "depreciation expense". */
  | "expense"
  /** The amount is printed as a negative, and grows as it falls. */
  | "adverse"
  | "period"
  | "year"
  | "half"
  | "quarter"
  | "months"
  | "weeks"
  | "earlier";

/**
 * One language's words. Patterns are in lower case and take no flag but `u`. They may be written with accents, and
 * match text with or without them. All languages are tried on every text, so a pattern must not match another
 * language's words in a different sense.
 */
export interface Language<Cue extends string> {
  /** For each month from January, its name and then its abbreviations, parted by spaces. */
  months: readonly string[];
  /** Its words for periods, by the English that they stand for: `{ months: /monate/, q$1: /([1-4])\. quartal/ }`. */
  periods?: Readonly<Record<string, RegExp>>;
  /** How a heading or a note states each power of ten: "in thousands", "TEUR". */
  scales: Readonly<Record<number, RegExp>>;
  /** The words after a number in a sentence that give each power of ten, parted by spaces. */
  magnitudes?: Readonly<Record<number, string>>;
  /** The words that give a sentence about figures its shape, parted by spaces. Only English sentences are read. */
  words?: Readonly<Record<WordKind, string>>;
  /** Words that name the same thing in a sentence and in a label. */
  synonyms?: readonly string[];
  /** Each with the words that it stands for. */
  abbreviations?: Readonly<Record<string, string>>;
  /** Pairs of words for a rise and a fall. */
  opposites?: readonly string[];
  /** Those that count a year's quarters. */
  ordinals?: string;
  /** What the forms of one word differ in. */
  endings?: RegExp;
  /** Articles, prepositions and words for "total", which are taken out of a label before `roles` see it. */
  fillers?: string;
  /** Each must match a whole label as `plainLabel` writes it: words only, without asides in brackets. */
  roles: Partial<Record<Role, RegExp>>;
  /** Each is found anywhere in a title of its kind. */
  titles: Partial<Record<StatementKind, RegExp>>;
  /** Each is found anywhere in a label, a heading or a line of text, which keeps its punctuation. */
  cues: Partial<Record<Cue, RegExp>>;
  /** Where its words only look like another language's cue: "per" is no rate in "Fondi per rischi". */
  falseFriends?: Partial<Record<Cue, RegExp>>;
}

/** A scale's words where they stand alone, and not beside an amount as in "rose by 5 Mio. €" or "TEUR 120". */
export function alone({ source }: RegExp): RegExp {
  const notAfterAmount = String.raw`(?<!(?:^|[^\d.,/-])\d{1,3}(?:[. ]\d{3})*(?:,\d+)? ?)`;
  return new RegExp(String.raw`${notAfterAmount}(?<![a-z])(?:${source})(?![a-z]|\.? ?\d{1,3}(?!\d|[./]\d\d?[./]))`);
}

/**
 * Makes the pattern of a statement's name where it stands as a title: not after one of the words in `notAfter`, as in a
 * sentence, and with nothing after it but a date, a bracket or one of the words in `before`.
 */
export function titles({ notAfter, before }: { notAfter: RegExp; before: RegExp }): (name: RegExp) => RegExp {
  const end = String.raw`(?=\W*$| ?[-–—(\d:,/]| (?:${before.source})\b)`;
  return ({ source }) => new RegExp(String.raw`\b(?<!\b(?:${notAfter.source})[ '’-])(?:${source})${end}`);
}
