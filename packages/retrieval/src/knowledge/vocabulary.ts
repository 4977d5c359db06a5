import { readText } from "@fvb/io";
import { parseAs, parseJson, ROLES, type Role } from "@fvb/taxonomy";
import * as z from "zod";
import { FORM_FAMILIES, type FormFamily } from "./forms.js";
import builtIn from "./vocabulary.json" with { type: "json" };

/** A subject that people ask about. Phrases are separated by commas, and match in any inflection. */
export interface SubjectEntry {
  asked: string;
  printed: string;
  /** The items where it is reported, or `cover` or `signatures`. */
  items?: string[] | undefined;
  /** Where it is usually reported, if not in the periodic reports. */
  forms?: FormFamily[] | undefined;
}

/** A line of the statements, or a measure that is worked out from lines. */
export interface FigureEntry {
  /** Its other names. */
  asked?: string | undefined;
  role?: Role | undefined;
  /** XBRL concepts, by local name, besides those of the role. */
  concepts?: string[] | undefined;
  /** Concepts of the role that are only a part of it. */
  except?: string[] | undefined;
  /** A statement may print it as several lines, which are added. */
  sum?: boolean | undefined;
  /** Tried in order where no line is printed. A part that ends in `?` may be absent. */
  formulas?: string[] | undefined;
  unit?: "percent" | "ratio" | "days" | undefined;
}

/** What the search and the lookup of figures know of finance. */
export interface Vocabulary {
  /** Clipped words, in lower case, which are written out before a question is read. */
  shorthand: Record<string, string>;
  /** From the ways that questions put something to the ways that filings do. */
  words: Record<string, string>;
  subjects: Record<string, SubjectEntry>;
  figures: Record<string, FigureEntry>;
}

export const VOCABULARY: Vocabulary = builtIn as Vocabulary;

/** Reads a JSON file of entries, which add to the built-in ones or replace them by name, or all with `"replace": true`. */
export async function readVocabulary(path: string): Promise<Vocabulary> {
  const names = z.array(z.string());
  const subject = z.strictObject({
    asked: z.string(),
    printed: z.string(),
    items: names.optional(),
    forms: z.array(z.enum(FORM_FAMILIES)).optional(),
  });
  const figure = z.strictObject({
    asked: z.string(),
    role: z.enum(Object.keys(ROLES) as Role[]),
    concepts: names,
    except: names,
    sum: z.boolean(),
    formulas: names,
    unit: z.enum(["percent", "ratio", "days"]),
  });
  const schema = z.strictObject({
    replace: z.boolean(),
    shorthand: z.record(z.string(), z.string()),
    words: z.record(z.string(), z.string()),
    subjects: z.record(z.string(), subject),
    figures: z.record(z.string(), figure.partial()),
  });
  const own = parseAs(schema.partial(), parseJson(await readText(path), path), `The vocabulary ${path}`);
  const base = own.replace ? undefined : VOCABULARY;
  return {
    shorthand: { ...base?.shorthand, ...own.shorthand },
    words: { ...base?.words, ...own.words },
    subjects: { ...base?.subjects, ...own.subjects },
    figures: { ...base?.figures, ...own.figures },
  };
}

export function phrasesIn(list: string | undefined): string[] {
  return list?.split(",").map((phrase) => phrase.trim()) ?? [];
}

/** A figure's name and its other names. */
export function namesOf(name: string, { asked }: FigureEntry): string[] {
  return [name, ...phrasesIn(asked)];
}

export function writtenOut(text: string, { shorthand }: Vocabulary): string {
  return text.replace(/(?<![\p{L}\d&'’-])(?:\p{Ll}+|\p{Lu}+)(?![\p{L}\d&.-])/gu, (word) =>
    Object.hasOwn(shorthand, word.toLowerCase()) ? (shorthand[word.toLowerCase()] as string) : word,
  );
}
