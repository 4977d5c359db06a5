import { coreWords, LEGAL_FORMS, legalWords, ORDINARY } from "./names.js";

/**
 * How a company may be written, surest first: "Lockheed Martin Corp", "Lockheed Martin", "LMT", "Lockheed",
 * and initials or syllables such as "J&J" and "AmEx".
 */
export const NAME_FORMS = ["legal", "core", "ticker", "leading", "abbreviation"] as const;
export type NameForm = (typeof NAME_FORMS)[number];

/** A name's words run together, so that "Foot Locker" and "Footlocker" are one. */
export type Spelling = [form: NameForm, key: string];

export function fullSpellings(name: string): Spelling[] {
  const words = legalWords(name);
  const core = coreWords(words);
  const spellings: Spelling[] = [["core", core.join("")]];
  if (core.length > 2 && core.includes("and")) spellings.push(["core", core.filter((word) => word !== "and").join("")]);
  for (let length = core.length + 1; length <= words.length; length++) {
    const isLegal = length === words.length || LEGAL_FORMS.has(words[length - 1] as string);
    spellings.push([isLegal ? "legal" : "core", words.slice(0, length).join("")]);
  }
  if (/[/\\]/.test(name)) spellings.push(["legal", legalWords(name.replace(/[/\\]/g, " ")).join("")]);
  return spellings;
}

export function shortSpellings(name: string): Spelling[] {
  const core = coreWords(legalWords(name));
  // A legal form may be run into the name, as in "PepsiCo".
  if (core.length < 2)
    return core.flatMap((word): Spelling[] => (/^.{5,}co$/.test(word) ? [["leading", word.slice(0, -2)]] : []));
  const isLink = (word: string | undefined): boolean => word === "and" || word === "of";
  const leading = core
    .slice(1)
    .map((_, index) => core.slice(0, index + 1))
    .filter((words) => !isLink(words.at(-1)) && (words.length > 1 || !ORDINARY.has(words.join(""))));
  const initials = core.map((word) => (isLink(word) ? word : word.charAt(0))).join("");
  const syllables = core.length === 2 ? [core.map((word) => word.slice(0, 2)).join("")] : [];
  return [
    ...leading.map((words): Spelling => ["leading", words.join("")]),
    ...[initials, initials.replace("and", "n"), ...syllables].map((key): Spelling => ["abbreviation", key]),
  ].filter(([, key]) => key.length > 2);
}
