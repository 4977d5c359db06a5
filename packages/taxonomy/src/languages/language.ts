import type { Role } from "../roles.js";
import type { StatementKind } from "../statement.js";

/**
 * One language's words. Patterns are in lower case and take no flags but `u`. They may be written with accents, and
 * match text with or without them.
 */
export interface Language<Cue extends string> {
  /** For each month from January, its name and then its abbreviations, parted by spaces. */
  months: readonly string[];
  /** Its words for periods and dates, by the English that they stand for: `{ months: /monate/, to: /bis/ }`. */
  periods?: Readonly<Record<string, RegExp>>;
  /** How a heading or a note states each power of ten: "in thousands", "TEUR". */
  scales: Readonly<Record<number, RegExp>>;
  /** The words after a number in a sentence that give each power of ten, parted by spaces. */
  magnitudes?: Readonly<Record<number, string>>;
  /** Articles and prepositions, which are taken out of a label before `roles` see it. */
  fillers?: string;
  /** Each matches a whole label as `plainLabel` writes it: words only, without asides in brackets. */
  roles: Partial<Record<Role, RegExp>>;
  /** Each is found anywhere in a title of its kind. The first that matches counts. */
  titles: Partial<Record<StatementKind, RegExp>>;
  /** Each is found anywhere in a label, a heading or a line of text, which keeps its punctuation. */
  cues: Partial<Record<Cue, RegExp>>;
}
