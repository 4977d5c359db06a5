import { Answers } from "./answers.js";
import { monthNumber } from "./calendar.js";
import { english } from "./languages/english.js";
import { type Cue, LANGUAGES } from "./languages/index.js";
import type { Language } from "./languages/language.js";
import { anyOf, fold, lazily } from "./patterns.js";
import { remembered } from "./remembered.js";
import type { Role } from "./roles.js";

/** A longer label is a sentence, on which the roles' patterns would only waste time. */
const LONGEST_LABEL = 300;

/** Statutory formats number their lines: "B. II. Forderungen", "A.1) Resultado", "VII Profit before tax". */
const NUMBERING =
  /^(?:\(?(?:[a-h]|[ivx]{1,5}|\d{1,2})(?:[.)]+(?:-? ?| - )|-(?=\d))|[ivx]{1,5} (?:[-–] )?)+(?=([a-z]{3,}))/;

function wordsOf(cue: Cue): (RegExp | undefined)[] {
  return LANGUAGES.flatMap(({ cues, titles }) => cues[cue] ?? (cue === "statementName" ? Object.values(titles) : []));
}

let cuesAsked = 0;

const testOf = /* @__PURE__ */ lazily((cue: Cue) => {
  const falseFriends = LANGUAGES.flatMap((language) => language.falseFriends?.[cue] ?? []);
  return {
    pattern: anyOf(wordsOf(cue)),
    falseFriend: falseFriends.length > 0 ? anyOf(falseFriends) : undefined,
    question: cuesAsked++,
  };
});
const everyMatchOf = /* @__PURE__ */ lazily((cue: Cue) => anyOf(wordsOf(cue), "g"));

/** From a plain label to its roles in one language. */
const roleFinderOf = /* @__PURE__ */ lazily(({ roles, fillers = "" }: Language<Cue>) => {
  const whole = (patterns: RegExp[]): RegExp =>
    anyOf([{ source: `^(?:${patterns.map(({ source }) => source).join("|")})$`, unicode: false }]);
  const any = whole(Object.values(roles));
  const each = lazily((role: Role) => whole([roles[role] as RegExp]));
  const skipped = new Set(fold(fillers).split(" "));
  return (plain: string, words: readonly string[]): Role[] => {
    const label = fillers ? words.filter((word) => !skipped.has(word)).join(" ") : plain;
    return any.test(label) ? (Object.keys(roles) as Role[]).filter((role) => each(role).test(label)) : [];
  };
});

/** What a label or a heading says, in any language. Each part is worked out when it is first asked for. */
export class Meaning {
  /** In lower case, without accents and without its numbering. */
  readonly text: string;
  #answers: Answers = Answers.none();
  #plain: string | undefined;
  #roles: readonly Role[] | undefined;
  #subject: string | undefined;

  constructor(label: string) {
    const text = fold(label);
    const numbering = NUMBERING.exec(text);
    this.text = numbering && !monthNumber(numbering[1] ?? "") ? text.slice(numbering[0].length) : text;
  }

  says(cue: Cue): boolean {
    const test = testOf(cue);
    const known = this.#answers.to(test.question);
    if (known !== undefined) return known;
    const answer = test.pattern.test(this.text) && !test.falseFriend?.test(this.text);
    this.#answers = this.#answers.with(test.question, answer);
    return answer;
  }

  /** Only its words, without asides such as "(loss)" and "(Note 4)". */
  get plain(): string {
    this.#plain ??= this.text
      .replace(/\((basic|diluted)\)/g, " $1 ")
      .replace(/\b([dl]|[dn]?[ae]ll)['’](?!s\b)/g, "$1 ")
      .replace(/\([^()]*\)|\[[^[\]]*\]|['’]/g, "")
      .replace(/&/g, " and ")
      .replace(/[^\p{L}\p{N}%]+/gu, " ")
      .trim();
    return this.#plain;
  }

  /** Every role that it may name, the likeliest first. They come from the first language that knows the label. */
  get roles(): readonly Role[] {
    this.#roles ??= rolesNamed(this.plain);
    return this.#roles;
  }

  /** What is left without "total", asides and punctuation, to match a total with its heading. */
  get subject(): string {
    this.#subject ??=
      (["operating", "investing", "financing"] as const).find((activity) => this.says(activity)) ??
      this.text.replace(everyMatchOf("totalWord"), "").replace(/\([^()]*\)|s\b|[^\p{L}]/gu, "");
    return this.#subject;
  }
}

function rolesNamed(plain: string): Role[] {
  if (plain.length > LONGEST_LABEL) return [];
  const words = plain.split(" ");
  for (const language of LANGUAGES) {
    const roles = roleFinderOf(language)(plain, words);
    if (roles.length > 0) return roles;
  }
  return [];
}

/** Whether most of the labels that have a role are known only in another language than English. */
export function areForeign(labels: readonly string[]): boolean {
  const known = labels.map(meaningOf).filter(({ roles }) => roles.length > 0);
  const foreign = known.filter(({ plain }) => roleFinderOf(english)(plain, plain.split(" ")).length === 0);
  return 2 * foreign.length > known.length;
}

export const meaningOf: (label: string) => Meaning = /* @__PURE__ */ remembered((label) => new Meaning(label));

/** The labels of a longer table would only push each other, and all others, out of what `meaningOf` remembers. */
const MOST_REMEMBERED_ROWS = 5000;

/** `meaningOf`, for a pass over this many rows. */
export function meaningsFor(rows: number): (label: string) => Meaning {
  return rows > MOST_REMEMBERED_ROWS ? (label) => new Meaning(label) : meaningOf;
}

export function says(text: string, cue: Cue): boolean {
  return meaningOf(text).says(cue);
}

/** The text in lower case, with the words of a cue taken out. */
export function without(text: string, cue: Cue): string {
  return meaningOf(text).text.replace(everyMatchOf(cue), "");
}

/** The text in lower case, cut around the first words of a cue. */
export function around(text: string, cue: Cue): { before: string; words: string; after: string } | undefined {
  const meaning = meaningOf(text);
  const match = meaning.says(cue) ? testOf(cue).pattern.exec(meaning.text) : null;
  if (!match) return undefined;
  const [words] = match;
  return { before: meaning.text.slice(0, match.index), words, after: meaning.text.slice(match.index + words.length) };
}

/** A label in lower-case words, without asides such as "(loss)" and "(Note 4)". `totalAssets` is two words. */
export function plainLabel(label: string): string {
  return meaningOf(label).plain;
}
