import { withoutForms } from "../knowledge/forms.js";
import { type NamedPeriod, periodsIn, withPeriodsAs } from "../routing/periods.js";
import type { Request } from "../routing/route.js";
import { OPERATOR } from "./expression.js";

/** What a question asks of the figures. */
export interface FigureQuestion {
  /** The line or measure, or an expression in lines. */
  phrase: string;
  /** The question's own formula for it. */
  definition: string | undefined;
  periods: NamedPeriod[];
  /** The length of the periods, where the question gives it. */
  months: number | undefined;
  /** It asks how the figure moved between periods. */
  change: Change | undefined;
  /** It asks how far one of two companies is ahead of the other. */
  gap: boolean;
  /** Lines that it joins with "and" are to be added. */
  together: boolean;
  /** A measure is to use closing balances in place of averages. */
  closing: boolean;
  /** If the phrase names only a part of the company, that part's revenue is meant. */
  earning: boolean;
  /** The form that it wants the answer in, if it says. */
  form: "percent" | "money" | "count" | undefined;
}

type Change = "amount" | "percent" | "yearly";

const PERIOD = "§";
const LEAD_IN = String.raw`\b(?:from|to|through|between|and|vs\.?|versus|compared|with|relative|against|over|than|since|in|for|of|at|as|on|during|the|its|end(?:ed|ing)?|close|year|quarter|months|fiscal|[-–])`;
const PERIODS = new RegExp(
  String.raw`(?<!(?:percent|percentage|%|share|portion|proportion|fraction) )(?:(?:${LEAD_IN}|[-–,])\s*)*${PERIOD}`,
  "g",
);
const SERIES =
  /\b(?:(?:over|in|for|during|across) )?(?:each of )?(?:the )?(?:last|past|previous) \w+ (?:fiscal )?(?:years|quarters)|\bover time\b|\b(?:by|each|every|per) (?:fiscal )?(?:year|quarter)\b|\btrend\b|\bhistory\b|\bfrom (quarter|year) to \1\b|\b(?:latest|most recent|last) quarter\b/g;
const STATEMENT =
  /(?:\b(?:per|according to|based on|using|shown|in|on|from) )*(?:the |its )?(?:consolidated )?(?:balance sheet|(?:cash ?flows?|income) statement|statements? of (?:cash flows?|income|operations|earnings|financial position))s?/g;
const DEFINED = /\b(?:defined|calculated|computed|measured) as:?|\bdefine .{1,50}? as:?|\bi\.e\.,?|=/;
const BRACKETS = /\(((?:[^()]|\([^()]*\))*)\)/g;
const YEAR_ON_YEAR =
  /\b(?:yoy|y\/y|year[ -](?:over|on)[ -]year)\b|\b(?:from|over|vs\.?|versus|compared (?:to|with)) (?:the |a )?(?:(?:prior|previous) (?:fiscal )?year|year (?:before|earlier))/g;
const GROWTH = /\b(?:growth(?: rate)?|grow[ns]?|grew|fast)\b/g;
const MOVEMENT =
  /\b(?:chang(?:e|ed|es)|(?:in|de)creased?|r[io]se|f[ae]ll|declined?|drop(?:ped)?|moved?|(?:go )?(?:up|down)|add(?:ed)?|higher|lower|shr[ai]nk|improved?|difference|or)\b/g;
const YEARLY = /\bcagr\b|\bcompound(?:ed)? annual\b|\b\w+-year(?=.*\b(?:cagr|compound))/g;
const PERCENT = /(?:\b(?:as a|in) )?(?:\bpercent(?:age)?(?: points?| terms)?\b|%)/g;
const MONEY = /\b(?:dollars?|usd|millions|billions|absolute)\b|\$/;
const COUNT = /\bhow many (?!dollars|millions|billions|days|times)|\bnumber of (?!days)/;
const COMPARING =
  /\b(?:which|who|one|more|higher|highest|lower|lowest|larger|largest|bigger|biggest|better|than|against|between|or)\b/g;
const GAP =
  /\b(?:how (?:much|many \w+) (?:\w+ )?(?:more|less|higher|lower|larger|smaller|bigger|greater)|exceed(?:ed|s)?|difference|gap)\b/g;
const ON_CLOSING =
  /\b(?:(?:year|period)[ -]end|ending|closing|end[ -]of[ -](?:year|period)) (?:\w+['’]? ){0,2}(?:equity|assets|inventor|receivable|payable|balance)/;
const TOGETHER = /\b(?:combined|together|sum of|in total|altogether)\b/g;
/** "What did ferries bring in?" asks for their revenue. */
const EARNING = /\b(?:make|made|bring|brought|generated?)\b/;
const SHARE =
  /\b(?:what|how much)(?: was the)? (?:percent(?:age)?|share|portion|proportion|fraction|%) of (.+?) (?:(?:came|comes?) from|was|were|is|did|does|went to) (.+?)(?: (?:represent|make up|account for|contribute))?\W*$/;
const LENGTHS: readonly (readonly [RegExp, number])[] = [
  [/\b(?:three|3) months\b|\bquarter ended\b/, 3],
  [/\bfirst half\b|\b(?:h1|1h)|\b(?:six|6) months\b/, 6],
  [/\b(?:nine|9) months\b/, 9],
];

/** Nothing, if the question's instructions could change the figure in a way that is not understood. */
export function figureQuestion({ text, context, periods: all, companies }: Request): FigureQuestion | undefined {
  const lower = withoutForms(
    text
      .replace(/\(\p{Lu}{2,6}\)|\$ {2}| [-–—] (?=net\b|(?:dis)?continu|basic|diluted)/gu, " ")
      .replace(/\bU\.?S\.?(?!\w)/g, "United States"),
  )
    .toLowerCase()
    .replace(/\b(\d\d?\/\d\d?\/)(\d\d)\b/g, (_, day, year) => `${day}20${year}`);
  if (/\b(?:exclud|adjust|without|except|ignor)/i.test(context.replace(/unadjusted/gi, ""))) return undefined;
  const { head, definition = definitionIn(context.toLowerCase()).definition } = definitionIn(lower);
  // One definition may lean on another.
  if (`${lower} ${context}`.split(/\bdefined? /i).length > 2) return undefined;
  // A formula that spans years is taken only where it averages a balance.
  if (definition && periodsIn(definition).length > 1 && !definition.includes("average")) return undefined;
  const named = periodsIn(head).length > 0 ? periodsIn(head) : all;
  // "Fiscal 2025 (the year ended February 1, 2025)" is one period.
  const dated = named.filter(({ date }) => date);
  const periods = dated.length === named.length / 2 && /\bend(?:ed|ing)\b/.test(head) ? dated : named;
  const gap = companies.length === 2 && head.search(GAP) >= 0;
  const plain = withoutPeriods(head)
    .replace(
      /\b(?:look up|work out|thr[eo]w off|consumed?\b|(?:net )?book value of(?! equity)|book(?:ed)?\b(?! value)|owed?\b(?=.* (?:debt|borrowings)))/,
      " ",
    )
    .replace(/\bhow many times (.+) cover(?:ed|s)?\b/, "$1 / ")
    .replace(/\bhow much (?:money )?(?:did|does) (.*?)(?:(?:make|earn) from|sell)\b/, "revenue $1 ")
    .replace(TOGETHER, " ")
    .replace(SERIES, " ")
    .replace(gap ? GAP : /^$/, " ")
    .replace(companies.length > 1 ? COMPARING : /^$/, " ");
  const [, whole, part] = SHARE.exec(plain) ?? [];
  const change = whole ? undefined : changeIn(plain);
  const isPercentOf = / (?:percent(?:age)?|%) of /.test(plain);
  const bare = change
    ? [YEARLY, YEAR_ON_YEAR, GROWTH, MOVEMENT].reduce((rest, words) => rest.replace(words, " "), plain)
    : plain;
  return {
    phrase: whole ? `${part} as a percentage of ${whole}` : isPercentOf ? bare : bare.replace(PERCENT, " "),
    definition: definition && withoutPeriods(definition),
    periods,
    months: LENGTHS.find(([pattern]) => pattern.test(head))?.[1],
    change,
    gap,
    together: head.search(TOGETHER) >= 0,
    closing: ON_CLOSING.test(lower),
    earning: EARNING.test(plain) && !/\bhow many\b/.test(plain),
    form:
      plain.search(PERCENT) >= 0 ? "percent" : COUNT.test(plain) ? "count" : MONEY.test(plain) ? "money" : undefined,
  };
}

function definitionIn(text: string): { head: string; definition: string | undefined } {
  const mark = DEFINED.exec(text);
  const bracketed = [...text.matchAll(BRACKETS)].find(([whole]) => OPERATOR.test(whole));
  if (bracketed && (!mark || bracketed.index < mark.index)) {
    const head = text.replace(bracketed[0], " ");
    // Brackets within a formula only group it.
    if (!OPERATOR.test(head.replace(YEAR_ON_YEAR, ""))) return { head, definition: bracketed[1]?.replace(DEFINED, "") };
  }
  if (!mark) return { head: text, definition: undefined };
  const [definition] = text.slice(mark.index + mark[0].length).split(/[.?](?:\s|$)/);
  return { head: text.slice(0, mark.index), definition };
}

function withoutPeriods(text: string): string {
  return withPeriodsAs(text, () => PERIOD)
    .replace(/\b(?:first )?(?:three|six|nine|twelve|[369]|12) months/g, " ")
    .replace(PERIODS, " ")
    .replace(STATEMENT, " ")
    .replace(/-to-/g, " to ")
    .replace(/\(\s*\)|\[[^\]]*\]|[?!]|\bvs\b\.?|\bversus\b/g, " ")
    .replace(/\s+/g, " ");
}

function changeIn(text: string): Change | undefined {
  const says = (pattern: RegExp): boolean => text.replace(/\bor\b/g, "").search(pattern) >= 0;
  if (says(YEARLY)) return "yearly";
  if (![GROWTH, MOVEMENT, YEAR_ON_YEAR].some(says)) return undefined;
  if (says(PERCENT)) return "percent";
  return MONEY.test(text) || (says(MOVEMENT) && !says(GROWTH) && !says(YEAR_ON_YEAR)) ? "amount" : "percent";
}
