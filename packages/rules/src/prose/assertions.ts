import { type Word, wordsOf } from "@fvb/taxonomy";
import { dateByHeading, dateOpenings, datePeriods, phrasesOf } from "./dating.js";
import { has, type Name, nameIn } from "./names.js";
import { DIRECTIONS, isNaming, nounOf, type Said, saidOf } from "./said.js";
import type { Sentence, Token } from "./text.js";
import { isOfPeriod } from "./when.js";

/** All that a sentence says of one subject: "Net sales increased $5.5 million, or 9.3%, to $64.2 million". */
export interface Assertion {
  sentence: Sentence;
  subject: Name;
  said: [Said, ...Said[]];
  /** The kinds of the words that qualify it: `because`, `part`, `excluding` and `expected`. */
  qualifiers: ReadonlySet<Kind>;
  /** It is the first of its sentence. */
  leads: boolean;
  /** With no periods to go by, "A and B were $5 and $4" is two assertions unless one line is named "A and B". */
  apart?: Assertion[];
}

type Kind = Token["kind"];

const OF = wordsOf("of")[0]?.stem;

const QUALIFIERS: ReadonlySet<Kind> = new Set(["because", "part", "excluding", "expected"]);
const ENDS_TAIL: ReadonlySet<Kind> = new Set([
  ...QUALIFIERS,
  "figure",
  "stop",
  "verb",
  "versus",
  "rise",
  "fall",
  "move",
]);

/** A figure with the words between it and the one before, and those that follow and belong to it. */
interface FigureInPlace {
  said: Said;
  before: readonly Token[];
  tail: readonly Token[];
}

export function assertionsOf(sentence: Sentence): Assertion[] {
  const { tokens } = sentence;
  const assertions: Assertion[] = [];
  // What explains a change, or lists parts, goes on to the end of the sentence.
  const qualifiers = new Set<Kind>();
  let previous: FigureInPlace | undefined;
  let from = 0;
  for (const [at, quoted] of tokens.entries()) {
    if (quoted.kind !== "figure") continue;
    const end = endOfTail(tokens, at);
    const [before, tail] = [tokens.slice(from, at), tokens.slice(at + 1, end)];
    const piece = { said: saidOf(tokens, at, before), before, tail };
    for (const { kind } of before) if (QUALIFIERS.has(kind)) qualifiers.add(kind);
    // An aside may stand between two figures of a list: "$359 million (12.5 percent of income) and $384 million".
    const open = assertions.slice(-2).filter((each) => each.qualifiers.has("because") === qualifiers.has("because"));
    let assertion = open.findLast((each) => continues(each, piece, previous));
    if (assertion) {
      carryOver(piece, assertion.said.at(-1) as Said);
      assertion.said.push(piece.said);
      // A figure on another basis passes it on: "with comparable sales up 6%".
      if ([...tail, ...(previous?.said.loose ? previous.tail : [])].some(({ kind }) => kind === "basis"))
        piece.said.loose = true;
      else if (new Set(assertion.said.flatMap((each) => signOf(each) ?? [])).size > 1) piece.said.loose = true;
      else assertion.subject = nameIn([...assertion.subject, ...tail.filter(isNaming)]);
    } else {
      // "Cash from operations of $5 million" is compared with nothing.
      if (before.at(-1)?.kind === "link" && !before.some(({ kind }) => kind === "versus")) piece.said.compared = false;
      const clause = previous ? before.slice(before.findLastIndex(({ kind }) => kind === "stop") + 1) : before;
      // "Research costs were $5 million, or 9% of sales".
      const isShare =
        quoted.figure.measure === "ratio" && tail[0]?.kind === "link" && clause.length < 3 && !clause.some(isNaming);
      const subject = nameIn([...((isShare && assertions.at(-1)?.subject) || []), ...clause, ...tail].filter(isNaming));
      assertion = { sentence, subject, said: [piece.said], qualifiers: new Set(qualifiers), leads: !previous };
      assertions.push(assertion);
    }
    const next = tokens.slice(end, end + 2).find(({ kind }) => kind === "excluding");
    if (next) assertion.qualifiers = new Set([...assertion.qualifiers, next.kind]);
    [previous, from] = [piece, end];
  }
  const phrases = phrasesOf(tokens);
  for (const { said } of assertions) {
    datePeriods(said, phrases);
    const [heading] = sentence.headings;
    if (heading && phrases.length === 0 && !said.some(({ listed }) => listed)) dateByHeading(said, heading);
    dateOpenings(said, sentence);
  }
  return assertions.flatMap(pairedOff);
}

/** "Sales and profit rose 6% and 4% in 2024, respectively" is two assertions. */
function pairedOff(assertion: Assertion): Assertion[] {
  const { said, sentence, leads } = assertion;
  const [first] = said;
  const isForOnePeriod = (each: Said): boolean => each.listed && each.role === first.role && each.whens.length <= 1;
  if (!leads || said.length < 2 || !said.every(isForOnePeriod)) return [assertion];
  const parts: Token[][] = [[]];
  for (const token of sentence.tokens.slice(0, first.at)) {
    if (token.kind === "and" || token.kind === "mark") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const named = parts.filter((part) => part.some(isNaming));
  if (named.length !== said.length) return [assertion];
  // "The cost and fair value of the notes".
  const last = named.at(-1) as Token[];
  const link = last.findIndex(({ kind }, at) => kind === "link" && last.slice(0, at).some(isNaming));
  const shared = link < 0 ? [] : last.slice(link);
  const apart = said.map(
    (each, at): Assertion => ({
      ...assertion,
      subject: nameIn([...(named[at] as Token[]), ...shared].filter(isNaming)),
      said: [{ ...each, listed: false }],
    }),
  );
  return said.every(({ whens, since }) => whens.length + since.length > 0) ? apart : [{ ...assertion, apart }];
}

/** Where the words that follow a figure and belong to it end: "of unrecognized tax benefits", "increase in sales". */
function endOfTail(tokens: readonly Token[], at: number): number {
  let end = (nounOf(tokens, at) ?? at) + 1;
  for (let index = end; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    if (ENDS_TAIL.has(token.kind)) break;
    if (namesNextFigure(tokens, index)) break;
    if (isNaming(token)) end = index + 1;
    else if (["and", "mark"].includes(token.kind) && !goesOn(tokens, index, end > at + 1, index - at)) break;
  }
  return end;
}

/** "$1 million on pre-tax income of $5 million". */
function namesNextFigure(tokens: readonly Token[], at: number): boolean {
  if (tokens[at - 1]?.kind !== "link") return false;
  let end = at;
  while (end < tokens.length && isNaming(tokens[end] as Token)) end++;
  return end > at && (tokens[end] as Word | undefined)?.stem === OF && tokens[end + 1]?.kind === "figure";
}

/** After "and" or a comma, a list of dates goes on, and so does a name unless it may be that of the next figure. */
function goesOn(tokens: readonly Token[], at: number, inName: boolean, distance: number): boolean {
  const [token, next, second] = [tokens[at], tokens[at + 1], tokens[at + 2]];
  if (!next || next.kind === "figure") return false;
  if (next.kind === "number" || isOfPeriod(next)) return true;
  // ", respectively, of".
  if (!inName)
    return (
      distance <= 3 &&
      token?.kind === "mark" &&
      (next.kind === "link" || next.kind === "and" || second?.kind === "mark")
    );
  const ahead = tokens.slice(at).find(({ kind }) => ENDS_TAIL.has(kind));
  return token?.kind === "and" && (!ahead || QUALIFIERS.has(ahead.kind));
}

/** Whether a figure says more of the same subject. */
function continues(
  { subject, said: others }: Assertion,
  { said, before, tail }: FigureInPlace,
  previous?: FigureInPlace,
): boolean {
  const isNew = (token: Token): boolean => isNaming(token) && !has(subject, token);
  if (before.some((token) => QUALIFIERS.has(token.kind) || (isNew(token) && token.kind !== "adverse"))) return false;
  // "…, while total sales declined by" has a subject of its own, even if its words are not new.
  const verb = before.findLastIndex(({ kind }) => kind in DIRECTIONS);
  if (verb > 0 && isNaming(before[verb - 1] as Token)) return false;
  // "$5 million and $3 million of debt" has one subject, and "$5 million of debt and $3 million of leases" two.
  const last = others.at(-1) as Said;
  if (tail.some(isNew) && (previous?.said !== last || previous.tail.some(isNaming))) return false;
  const units = others.filter(({ role }) => role !== "rate").map(({ quoted }) => quoted.figure.cell.unit);
  if (said.role === "rate" || units.length === 0 || units.includes(said.quoted.figure.cell.unit)) return true;
  // "$5 million, or 9%" is a rate after a change, but "$5 million, or 9% of sales" is not.
  const isShare = tail.some(isNaming) && tail[0]?.kind === "link" && !tail.some((each) => isOfPeriod(each as Word));
  return said.quoted.figure.cell.unit === "percent" && last.role === "change" && !isShare && !turns(before);
}

/** Of its currency, if it has one. An amount in another is a translation. */
function signOf({ quoted }: Said): string | undefined {
  return /\p{Sc}/u.exec(quoted.mention.text)?.[0];
}

function turns(before: readonly Token[]): boolean {
  return before.some(({ kind }) => kind === "to" || kind === "from" || kind === "versus");
}

/** A figure that only "and" or "or" parts from the one before says the same kind of thing. */
function carryOver({ said, before, tail }: FigureInPlace, last: Said): void {
  if ([...before, ...tail].some(({ kind }) => kind in DIRECTIONS)) return;
  said.direction = last.direction;
  if (said.role !== "level" || said.compared || turns(before)) return;
  // "Up 9% on last year at $64 million".
  if (before.at(-1)?.kind === "link" && said.quoted.figure.measure !== "ratio") return;
  if (last.role === "level") said.compared = last.compared;
  else said.role = said.quoted.figure.cell.unit === "percent" ? "rate" : "change";
}
