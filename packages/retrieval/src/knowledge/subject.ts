import { ROLES, type StatementKind } from "@fvb/taxonomy";
import { withPlainYears } from "../routing/periods.js";
import type { Request } from "../routing/route.js";
import { termsOf } from "../text/terms.js";
import { figuresIn } from "./figures.js";
import { withoutForms } from "./forms.js";
import { TOPICS, type Topic } from "./topics.js";

/** Two terms that should stand side by side. */
export interface Pair {
  first: string;
  second: string;
  weight: number;
}

/** What a request is about, in the terms that filings use. */
export interface Subject {
  /** Each term with its weight. */
  terms: Map<string, number>;
  pairs: Pair[];
  topics: Topic[];
  /** Each item with the weight of its tag. */
  items: Map<string, number>;
  /** The statements that hold its figures. */
  statements: StatementKind[];
  /** The statements answer it, rather than merely bear on it. */
  numeric: boolean;
}

/** The words of asking, instructing and calculating, which say nothing of where an answer is. */
const ASKING: ReadonlySet<string> = new Set(
  termsOf(`about according across all also among amount analyst answer any approximately assume average based been
  being between billion both calculate can change company compare compute could data decimal decline define describe
  detail did disclose do does during each end exact explain figure filing find fiscal following from fy give given had has
  have he her here his how i identify improve include indicate information its just know let like list look made many me
  measure mention metric might million more most much my need number one only other our outline over percent percentage
  period place please primarily profile provide question rather ratio reasonable relevant report respond response round
  say she should show shown so some state summarize tell than them those thousand three through two under unit us usd use
  useful using value versus vs want we were what when where whether which while who whose why within would year yoy you
  your latest recent cagr unadjusted`),
);

const CONTEXT_WEIGHT = 0.3;
const EXPANSION_WEIGHT = 0.4;
const USUAL_ITEM_WEIGHT = 0.7;
const NAMED_ITEM_WEIGHT = 4;
/** A question that says more than this besides its figures wants more than a statement. */
const MOST_OTHER_TERMS = 2;

export function subjectOf({ text, context, items }: Request): Subject {
  const topics = TOPICS.filter(({ asked }) => asked.test(text));
  const [asked, defined] = [figuresIn(withPlainYears(withoutForms(text))), figuresIn(context)];
  const roles = [...new Set([...asked.roles, ...defined.roles])];
  const named = [...new Set([...asked.named, ...defined.named])];
  const terms = new Map<string, number>();
  const pairs = new Map<string, number>();
  const add = (phrase: string, weight: number, ignored?: ReadonlySet<string>): void => {
    const all = termsOf(phrase);
    for (const [index, term] of all.entries()) {
      if (!ignored?.has(term)) raise(terms, term, weight);
      const next = all[index + 1];
      if (next && !(ignored?.has(term) && ignored.has(next))) raise(pairs, `${term} ${next}`, weight);
    }
  };
  add(withPlainYears(withoutForms(text)), 1, ASKING);
  add(withPlainYears(withoutForms(context)), CONTEXT_WEIGHT, ASKING);
  const expansions = [...topics.flatMap(({ printed }) => printed.split(",")), ...roles.map((role) => ROLES[role].name)];
  for (const phrase of expansions) add(phrase, EXPANSION_WEIGHT);
  const others = termsOf(asked.rest).filter((term) => !ASKING.has(term) && !/^\d/.test(term));
  const needsProse = topics.some(({ name, forms }) => forms || name === "drivers" || name === "segments");
  return {
    terms,
    pairs: Array.from(pairs, ([pair, weight]) => {
      const [first = "", second = ""] = pair.split(" ");
      return { first, second, weight };
    }),
    topics,
    items: itemsOf(items, topics),
    statements: [...new Set([...named, ...roles.map((role) => ROLES[role].statement)])],
    numeric: named.length > 0 || ((asked.derived || others.length <= MOST_OTHER_TERMS) && !needsProse),
  };
}

function itemsOf(named: readonly string[], topics: readonly Topic[]): Map<string, number> {
  if (named.length === 0)
    return new Map(topics.flatMap(({ items = [] }) => items.map((item) => [item, USUAL_ITEM_WEIGHT])));
  return new Map(named.flatMap((item) => ["", "I-", "II-"].map((part) => [part + item, NAMED_ITEM_WEIGHT])));
}

function raise(weights: Map<string, number>, key: string, weight: number): void {
  weights.set(key, Math.max(weights.get(key) ?? 0, weight));
}
