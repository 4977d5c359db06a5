import type { StatementKind } from "@fvb/taxonomy";
import { withPlainYears } from "../routing/periods.js";
import type { Request } from "../routing/route.js";
import { STOP_WORDS } from "../text/lexicon.js";
import { termsOf, wordsOf } from "../text/terms.js";
import { type FormFamily, withoutForms } from "./forms.js";
import type { Phrase, PhraseBook } from "./phrase-book.js";
import { phrasesIn } from "./vocabulary.js";

/** One thing that a question says, and the ways that a passage may say it. */
interface Idea {
  /** The question's own terms. None, for what a subject only suggests. */
  terms: string[];
  /** Other wordings, each a run of terms. */
  others: string[][];
  weight: number;
}

/** What a request is about, in the terms that filings use. */
export interface Subject {
  ideas: Idea[];
  /** Terms that stand side by side in the question. */
  pairs: string[][];
  topics: string[];
  /** Where its topics are usually reported. */
  forms: FormFamily[];
  /** Each item with the weight of its tag. */
  items: Map<string, number>;
  /** The statements that hold its figures. */
  statements: StatementKind[];
  /** The statements answer it, rather than merely bear on it. */
  numeric: boolean;
  /** Its answer is an amount or a count. */
  quantity: boolean;
}

/** The words of asking, instructing and calculating, which say nothing of where an answer is. */
const ASKING: ReadonlySet<string> = new Set(
  termsOf(`about according across actually all also among amount analyst answer any approximately assume based been
  being between billion both calculate can change characterize cite company compare compute contrast could decimal define
  describe detail did disclose discuss do does during each exact explain extent figure filing find fiscal following from
  fy get give given go had has have he her here his how i identify include indicate its itself just know let like list
  look made make many me mention metric might million more most much my need only other our out outline over
  period please primarily provide question rather reasonable regarding relevant report respond response round
  say she should show shown size so some state status summarize take tell than them those thousand through under us usd use
  useful using versus vs want we went were what when where whether which while who whom whose why within would year yoy you
  your latest recent ye`),
);
const QUANTITY = /\bhow (?:much|many|large|big|long)\b|\b(?:amount|size|cost|price|percent|portion|share|number)|[$%]/i;

/** Beside 1 for a word that is asked. Definitions and years are in many passages that do not answer. */
const CONTEXT_WEIGHT = 0.3;
const YEAR_WEIGHT = 0.5;
/** An item where the subject usually is gives a hint, and one that the question names all but decides. */
const USUAL_ITEM_WEIGHT = 0.5;
const NAMED_ITEM_WEIGHT = 4;

export function subjectOf({ text, context, items }: Request, book: PhraseBook): Subject {
  const [asked, aside] = [text, context].map((part) => {
    const words = wordsOf(withPlainYears(withoutForms(part)).replace(/\bU\.?S\.?A?(?![\w])/g, "United States"));
    return { words, phrases: book.find(words) };
  }) as [Reading, Reading];
  const phrases = [...asked.phrases, ...aside.phrases];
  const topics = [...new Map(only("subject", asked.phrases).map((topic) => [topic.name, topic])).values()];
  const figures = only("figure", phrases).map(({ entry }) => entry);
  const named = only("statement", phrases).map(({ statement }) => statement);
  const statements = [...new Set([...named, ...figures.flatMap((entry) => book.statementsFor(entry))])];
  const inFigure = (at: number): boolean =>
    only("figure", asked.phrases).some(({ start, end }) => start <= at && at < end);
  const others = asked.words.filter((word, at) => isContent(word) && !/^\d/.test(word) && !inFigure(at));
  const needsProse = topics.some(({ name, entry }) => entry.forms || name === "drivers" || name === "segments");
  const isDerived = figures.some(({ unit }) => unit);
  // Each counts on its own, so that the passage with most of a subject's words leads.
  const suggested = topics.flatMap(({ entry }) =>
    runsOf(entry.printed).map((run) => ({ terms: [], others: [run], weight: 1 })),
  );
  const ideas = [...ideasOf(aside, CONTEXT_WEIGHT), ...ideasOf(asked, 1)];
  const terms = asked.words.filter((word) => !STOP_WORDS.has(word));
  return {
    ideas: [...new Map(ideas.map((idea) => [idea.terms.join() || idea.others.join(), idea])).values(), ...suggested],
    pairs: terms
      .slice(1)
      .map((second, at) => [terms[at] as string, second])
      .filter((pair) => pair.some(isContent)),
    topics: topics.map(({ name }) => name),
    forms: topics.flatMap(({ entry }) => entry.forms ?? []),
    items: new Map(
      items.length > 0
        ? items.flatMap((item) => ["", "I-", "II-"].map((part) => [part + item, NAMED_ITEM_WEIGHT] as const))
        : topics.flatMap(({ entry }) => (entry.items ?? []).map((item) => [item, USUAL_ITEM_WEIGHT] as const)),
    ),
    statements,
    numeric: named.length > 0 || (others.length <= (isDerived ? 6 : 1) && !needsProse),
    quantity: QUANTITY.test(text),
  };
}

interface Reading {
  words: string[];
  phrases: Phrase[];
}

function only<Kind extends Phrase["kind"]>(kind: Kind, phrases: readonly Phrase[]): Extract<Phrase, { kind: Kind }>[] {
  return phrases.filter((phrase): phrase is Extract<Phrase, { kind: Kind }> => phrase.kind === kind);
}

function isContent(word: string): boolean {
  return !STOP_WORDS.has(word) && !ASKING.has(word);
}

function runsOf(printed: string): string[][] {
  return phrasesIn(printed).map(termsOf);
}

function ideasOf({ words, phrases }: Reading, weight: number): Idea[] {
  const ideas: Idea[] = [];
  for (let at = 0; at < words.length; ) {
    const here = only("word", phrases).filter(({ start }) => start === at);
    const end = here[0]?.end ?? at + 1;
    const terms = words.slice(at, end).filter(isContent);
    const others = here.flatMap(({ printed }) => runsOf(printed)).filter((run) => run.join() !== terms.join());
    const isYear = /^(?:19|20)\d\d$/.test(terms[0] ?? "");
    if (terms.length + others.length > 0) ideas.push({ terms, others, weight: isYear ? weight * YEAR_WEIGHT : weight });
    at = end;
  }
  return ideas;
}
