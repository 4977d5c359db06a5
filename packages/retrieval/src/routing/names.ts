import { termsOf } from "../text/terms.js";

/** A word of a name or a question, and where it stands. */
export interface NameWord {
  /** In lower case, without accents or a possessive, and with one spelling for each legal form. */
  key: string;
  text: string;
  start: number;
  end: number;
  possessive: boolean;
}

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({ "&": "and", corporation: "corp", company: "co", incorporated: "inc", limited: "ltd" }),
);

const set = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const LEGAL_FORMS: ReadonlySet<string> = set("inc corp co ltd plc llc lp llp nv sa ag se ab asa spa");
/** Words that people leave off the end of a name. */
const TRAILING: ReadonlySet<string> = set("and the holding holdings group companies com l p n v s a de new");

/** Words that open many names, or are the stuff of questions, and so name no company by themselves in lower case. */
export const ORDINARY: ReadonlySet<string> = set(`advanced air all alliance america american applied asset atlantic
  bank best bill bitcoin block blue booking business canadian capital cash central china citizens city class
  commercial common community consolidated consumer core credit data digital direct discover dollar east eastern
  energy enterprise equity european express extra fair federal fifth financial first five fortune four gap gas general
  global gold great green growth health home income industrial innovative insurance international investment key
  liberty life live main market match medical mid national natural net new news next north northern oil old on one
  open pacific partners people performance power premier prime principal progress progressive property public quality
  range rare real regional resource resources royal science second security select service services shell snap social
  south southern square standard state states steel strategic strategy summit target technology texas third three
  total trade trust two union united universal us value visa waste water west western world`);

export function nameWords(text: string): NameWord[] {
  return Array.from(
    text.matchAll(/([\p{L}\p{N}]+|&)(['’][sS]\b)?/gu),
    ({ 0: whole, 1: word = "", 2: suffix, index }) => {
      const lower = word.toLowerCase();
      const plain = /^[\w&]+$/.test(lower) ? lower : lower.normalize("NFD").replace(/\p{M}/gu, "");
      const key = SPELLINGS.get(plain) ?? plain;
      return { key, text: word, start: index, end: index + whole.length, possessive: suffix !== undefined };
    },
  );
}

/** A name's words, without a leading "The" or EDGAR's mark of a state, as in "VALERO ENERGY CORP/TX". */
export function legalWords(name: string): string[] {
  const words = nameWords(name.replace(/\s*[/\\]\s*[A-Za-z]{2,3}\s*[/\\]?\s*$|\s*[/\\]\s*$/, ""));
  return words.map(({ key, possessive }) => (possessive ? `${key}s` : key)).slice(words[0]?.key === "the" ? 1 : 0);
}

/** A name as people say it: "Goldman Sachs" for "GOLDMAN SACHS GROUP INC". */
export function coreWords(words: readonly string[]): string[] {
  const last = words.findLastIndex((word) => !LEGAL_FORMS.has(word) && !TRAILING.has(word));
  return last < 0 ? [...words] : words.slice(0, last + 1);
}

/** The terms by which a passage names a company. Initials are left out, since they are printed in many ways. */
export function nameTerms(name: string): string[] {
  return termsOf(coreWords(legalWords(name)).join(" ")).filter((term) => term.length > 1);
}
