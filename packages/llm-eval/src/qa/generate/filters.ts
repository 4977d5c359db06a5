import type { Track } from "@fvb/taxonomy/records";
import { shareHeld, termsOf } from "../../terms.js";
import type { Evidence } from "../evidence.js";
import type { DraftQuestion } from "./prompts.js";

interface Filter {
  fault: string;
  part: keyof DraftQuestion;
  pattern: RegExp;
}

const PLACEHOLDER =
  /<(?:the |a |an)[a-z ]+>|\[(?:[Cc]ompany|[Yy]ear|[Ii]nsert|[Aa]mount)[^\]]{0,30}\]|\{(?:company|year)\w*\}|\bCompany [AB]\b|\$X|\b20XX\b/;

const FILTERS: readonly Filter[] = [
  { fault: "the question is too short", part: "question", pattern: /^\S*(?:\s+\S+){0,3}$/ },
  { fault: "the question is too long", part: "question", pattern: /^.{1000}/s },
  {
    fault: "the question asks nothing",
    part: "question",
    pattern:
      /^(?![^?]*(?:\?|\b(?:compare|contrast|describe|explain|calculate|identify|trace|analy[sz]e|list|assess)\b))/i,
  },
  {
    fault: "the question points at a text that its reader will not have",
    part: "question",
    pattern:
      /\b(?:(?:the|this|these) (?:passages?(?! of [a-z])|excerpts?|chunks?|summar(?:y(?! compensation| of)|ies))|(?:provided|given|above) (?:text|document|context|table|passage|summar\w+)s?|this (?:text|document|section|table|filing))\b|\[\d+\]/i,
  },
  { fault: "the question has a placeholder", part: "question", pattern: PLACEHOLDER },
  { fault: "the answer has a placeholder", part: "answer", pattern: PLACEHOLDER },
  { fault: "the answer is empty", part: "answer", pattern: /^[^\p{L}\d]*$/u },
  {
    fault: "the answer says that it cannot be given",
    part: "answer",
    pattern:
      /\b(?:(?:cannot|can't|could not) be (?:determined|answered|calculated) from|(?:passage|text|document|context|summar\w+)s? (?:does|do) not (?:say|state|provide|contain|mention|specify|include)|not (?:provided|mentioned|stated|specified|available) in the|(?:not enough|insufficient) information|I (?:cannot|can't|do not|don't|am unable)|as an AI)\b/i,
  },
];

/** The first fault that a pattern finds in the parts that are given. */
export function patternFault(draft: Partial<DraftQuestion>): string | undefined {
  return FILTERS.find(({ part, pattern }) => draft[part] !== undefined && pattern.test(draft[part]))?.fault;
}

const TOLD =
  "mention|disclos|includ|list|appear|discuss|address|present|cit|identif|nam|describ|report|refer|cover|flag";

/** Ways to say or ask that one text lacks what another has. A figure that "dropped by" some amount is none. */
const ABSENCE: readonly string[] = [
  String.raw`no longer|absen(?:t|ce)|missing|omit\w*|omissions?|silent|disappear\w*|left out|unique to|lacks?`,
  String.raw`(?:drop(?:s|ped)?|add(?:s|ed)?|remov\w+|delet\w+|eliminat\w+|introduc\w+)(?! (?:by |to |from )?[$\d])`,
  String.raw`newly|(?:is|are|was|were) new|new (?:\S+ ){0,2}(?:risks?|factors?|disclosures?|topics?|sections?|language)`,
  String.raw`(?:\w+n['’]t|not|never|no|without|neither|first|only|stop\w*|beg[ai]ns?) (?:\w+ ){0,2}(?:${TOLD})\w*`,
  String.raw`for the first time|(?:only|but not|and not) in|only (?:the|its) (?:\w+ )?\d{4}`,
];

/** For what was written from a part of a text, which cannot show that the whole lacks anything. */
export function absenceFault(text: string): string | undefined {
  const speaksOfAbsence = new RegExp(String.raw`\b(?:${ABSENCE.join("|")})\b`, "i").test(text);
  return speaksOfAbsence ? "it speaks of what is new or absent, and only a part of the text was read" : undefined;
}

/** Two questions that differ in a tenth of their words ask the same. */
const SHARE_OF_A_REPEAT = 0.9;

/** Recognises a question that was asked before, in the same or nearly the same words. */
export class AskedQuestions {
  readonly #byNumbers: Map<string, Set<string>[]> = new Map();

  has(question: string): boolean {
    const terms = termsOf(question);
    return this.#alike(question).some(
      (other) => shareHeld(terms, other) >= SHARE_OF_A_REPEAT && shareHeld(other, terms) >= SHARE_OF_A_REPEAT,
    );
  }

  add(question: string): void {
    this.#alike(question).push(termsOf(question));
  }

  /** Questions that differ in a year or a figure are not repeats. */
  #alike(question: string): Set<string>[] {
    const numbers = [...new Set(question.match(/\d+/g))].sort().join();
    const alike = this.#byNumbers.get(numbers) ?? [];
    this.#byNumbers.set(numbers, alike);
    return alike;
  }
}

/** By its ticker, or by the first word of its name. */
function namesCompany(text: string, { company = "", ticker }: NonNullable<Evidence["metadata"]>): boolean {
  const wordsOf = (name: string): string[] => name.match(/[\p{L}\d]+/gu) ?? [];
  const first = wordsOf(company.toLowerCase()).find((word) => word !== "the");
  return wordsOf(text).some((word) => word === ticker || word.toLowerCase() === first);
}

/** A question that does not say whom and when it is about has no one answer, so it is given an opening that does. */
export function withSubject(question: string, sources: readonly Evidence[]): string {
  const filings = sources.map(({ metadata = {} }) => metadata);
  const companies = [...new Set(filings.flatMap(({ company, ticker }) => company ?? ticker ?? []))];
  const years = [...new Set(filings.flatMap(({ year }) => year ?? []))];
  const hasCompanies = companies.length === 0 || filings.every((filing) => namesCompany(question, filing));
  if (hasCompanies && (years.length === 0 || /(?:19|20)\d\d/.test(question))) return question;
  const list = new Intl.ListFormat("en");
  const subject = [list.format(companies), years.length > 0 && `fiscal ${list.format(years.map(String))}`];
  return `For ${subject.filter(Boolean).join(", ")}: ${question}`;
}

/** Whether an answer names what sets a chunk apart from the others: its company or, over time, its year. */
export function namesSubject(answer: string, { metadata = {} }: Evidence, track: Track): boolean {
  return track === "LT" ? answer.includes(String(metadata.year)) : namesCompany(answer, metadata);
}
