import { type Paragraph, says, type Word, wordsOf } from "@fvb/taxonomy";
import type { Said } from "./said.js";
import type { Sentence, Token } from "./text.js";
import { isOfPeriod, startOf, type When, whensIn } from "./when.js";

/** A run of words that names periods. */
export interface DatePhrase {
  from: number;
  whens: When[];
  /** It follows "compared with" or "from". */
  compared: boolean;
  /** Where the last explanation before it starts. It dates nothing before that: "rose 2%, due to a sale in May". */
  explains: number;
  /** The index of the figure that it opens a bracket for: "(2023: £4.1m)". */
  opens: number | undefined;
}

const IN_PHRASE: ReadonlySet<Token["kind"]> = new Set(["number", "ordinal", "period", "filler", "link", "and", "mark"]);
/** A phrase that is further from a figure than this is its period only if no other comes before. */
const NEAR_WORDS = 9;

export function phrasesOf(tokens: readonly Token[]): DatePhrase[] {
  const phrases: DatePhrase[] = [];
  let [start, first, explains] = [0, -1, -1];
  for (let at = 0; at <= tokens.length; at++) {
    const token = tokens[at];
    if (token && token.kind !== "figure" && isOfPeriod(token)) first = first < 0 ? at : first;
    else if (!token || !goesOn(tokens, at)) {
      if (first >= 0) {
        const lead = tokens[start - 1];
        const figure = token?.kind === "stop" ? at + 1 : at;
        phrases.push({
          from: first,
          explains,
          whens: whensIn(tokens.slice(start, at) as Word[]),
          compared: followsComparison(tokens, start),
          opens: lead?.kind === "mark" && lead.value > 0 && tokens[figure]?.kind === "figure" ? figure : undefined,
        });
      }
      [start, first] = [at + 1, -1];
      if (token?.kind === "because") explains = at;
    }
  }
  return phrases;
}

/** "Compared with net sales for 2023". */
function followsComparison(tokens: readonly Token[], start: number): boolean {
  for (let at = start - 1; at >= 0; at--) {
    const { kind } = tokens[at] as Token;
    if (kind === "versus" || (at === start - 1 && (kind === "from" || kind === "bound"))) return true;
    if (!["name", "basis", "common", "expense", "adverse", "filler", "to", "link"].includes(kind)) return false;
  }
  return false;
}

function goesOn(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at] as Word;
  // "The year to date", "the six months to 30 June".
  if (token.kind === "to")
    return ["year", "months", "weeks"].includes(tokens[at - 1]?.kind ?? "") && tokens[at + 1]?.kind !== "figure";
  return IN_PHRASE.has(token.kind) && (token.kind !== "mark" || token.value === 0);
}

/** Gives each figure the phrase that follows it, or else the one before, and pairs lists off as "respectively" does. */
export function datePeriods(said: readonly Said[], phrases: readonly DatePhrase[]): void {
  const chosen = said.map((each) => phraseOf(each, said, phrases));
  const levels = said.filter(({ role }) => role === "level");
  // A list of as many periods is theirs even after an explanation: "…, mainly for severance, in 2024 and 2023".
  const last = phrases.at(-1);
  if (said.length > 1 && !chosen.some(Boolean) && last?.whens.length === said.length && last.from > (said[0]?.at ?? 0))
    chosen.fill(last);
  said.forEach((each, index) => {
    // "$5 million compared with $4 million for 2024 and 2023, respectively".
    const shared = each.role === "level" && !chosen[index] && chosen.at(-1)?.whens.length === levels.length;
    if (shared) chosen[index] = chosen.at(-1);
  });
  said.forEach((each, index) => {
    const whens = chosen[index]?.whens ?? [];
    const list = said.filter(({ role }, at) => chosen[at] === chosen[index] && role === each.role);
    const own = whens.length === list.length && !isCrossed(whens) ? whens[list.indexOf(each)] : undefined;
    each.whens = own ? [own] : whens;
    each.listed = !own && list.some((other) => other !== each && other.compared === each.compared);
  });
  // "Up 9% on last year".
  for (const each of levels.length < said.length ? said : [])
    if (!each.compared && each.whens[0]?.earlier) each.whens = [];
  const since =
    phrases.find(({ compared, explains }) => compared && explains < (said[0]?.at ?? 0))?.whens ??
    said.flatMap((each) => (each.compared ? each.whens : []));
  for (const each of said) if (each.role !== "level") each.since = since;
}

/** Under "2024 compared with 2023", what names no period of its own is for those. */
export function dateByHeading(said: readonly Said[], { text }: Paragraph): void {
  const [now, before, ...more] = /\d{4}/.test(text) ? phrasesOf(wordsOf(text)) : [];
  if (!now || !before?.compared || more.length > 0 || now.whens.length > 1 || !now.whens[0]?.year) return;
  for (const each of said) {
    each.whens = each.compared ? before.whens : now.whens;
    if (each.role !== "level") each.since = before.whens;
  }
}

/** "Cash at the beginning of 2024" is that of 2023. Beside a closing balance, either figure may be the opening one. */
export function dateOpenings(said: readonly Said[], sentence: Sentence): void {
  const { text } = sentence;
  if (!/beginning|opening|start/i.test(text) || !says(text, "opensPeriod")) return;
  const isAlone =
    sentence.tokens.filter(({ kind }) => kind === "figure").length === said.length &&
    !/\b(?:end|ending|closing|to)\b/i.test(text);
  for (const each of said)
    if (each.role === "level") each.whens = [...(isAlone ? [] : each.whens), ...each.whens.map(startOf)];
}

/** Two lengths for two years are listed in either order. */
function isCrossed(whens: readonly When[]): boolean {
  return whens.some(({ year }) => year !== whens[0]?.year) && whens.some(({ months }) => months !== whens[0]?.months);
}

function phraseOf(
  { at, compared }: Said,
  said: readonly Said[],
  phrases: readonly DatePhrase[],
): DatePhrase | undefined {
  const own = phrases.find(({ opens }) => opens === at);
  if (own) return own;
  const ownerOf = ({ from }: DatePhrase): Said | undefined => said.findLast((each) => each.at < from);
  const fitting = phrases.filter((each) => !each.opens && !each.compared && !!ownerOf(each)?.compared === compared);
  const following = fitting.find(({ from, explains }) => from > at && explains < at);
  const isNear = following && following.from - (ownerOf(following)?.at ?? 0) <= NEAR_WORDS;
  if (compared) return isNear ? following : phrases.findLast((each) => each.compared && each.from < at);
  return isNear ? following : (fitting.findLast(({ from }) => from < at) ?? following);
}
