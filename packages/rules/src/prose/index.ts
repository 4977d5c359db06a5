import { addTo } from "@fvb/taxonomy";
import { relationOf } from "../derived/formula.js";
import { claimOf } from "../judge/claim.js";
import type { Figure, Ledger } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { type Assertion, assertionsOf } from "./assertions.js";
import { directionOf, earlierThan, type Reckoning } from "./compare.js";
import type { Contradiction, TextSurvey } from "./contradiction.js";
import { DIRECTION, kindOf } from "./evidence.js";
import { type Entry, Lines } from "./lines.js";
import { type LineMatch, matchesOf } from "./match.js";
import { ownMatch } from "./own.js";
import type { Said } from "./said.js";
import { textOf } from "./text.js";
import { describeDirection, describeMismatch } from "./wording.js";

/** From this worth on a figure that agrees with a line is taken to be that line's, and one that does not is judged. */
const [TIED_BITS, JUDGED_BITS] = [13, 9];
/** A line that a sentence names outright is not passed over for one that is so much less like it. */
const OUTRIGHT_BITS = 4;

export const prose: Rule = {
  name: "prose",
  description: "The amounts, changes and percentages in sentences agree with the tables, and with each other.",
  *relations(ledger: Ledger): Iterable<Relation> {
    const { sentences } = textOf(ledger);
    if (sentences.length === 0) return;
    const lines = new Lines(ledger);
    const assertions = sentences.flatMap(assertionsOf).filter(({ qualifiers }) => !qualifiers.has("expected"));
    const matched = assertions.flatMap((assertion) => matchedWith(assertion, lines));
    const survey: TextSurvey = {
      lines,
      ties: new Map(),
      misses: new Map(),
      inParagraph: new Map(),
      written: new Map(),
    };
    for (const each of assertions)
      for (const { quoted } of each.said) addTo(survey.written, quoted.figure.amount, each);
    for (const { matches } of matched) record(survey, matches[0]);
    for (const { assertion, matches } of matched) yield* relationsOf(assertion, matches, survey);
  },
};

function matchedWith(assertion: Assertion, lines: Lines): { assertion: Assertion; matches: LineMatch[] }[] {
  const matches = matchesOf(assertion, lines);
  if (!assertion.apart || matches.some(({ explained }) => explained > 0.9)) return [{ assertion, matches }];
  return assertion.apart.flatMap((each) => matchedWith(each, lines));
}

function record({ ties, misses, inParagraph }: TextSurvey, match: LineMatch | undefined): void {
  if (!match || match.worth < TIED_BITS) return;
  if (match.assertion.leads && !match.comparisons.some(({ agrees }) => agrees)) addTo(misses, match.line, match);
  if (!match.comparisons.some(({ agrees }) => agrees)) return;
  addTo(inParagraph, match.assertion.sentence.paragraph, match);
  for (const { agrees, said, entry } of match.comparisons)
    if (agrees && said.role === "level") addTo(ties, entry.of, match);
}

function isOutright({ assertion, line, named, explained }: LineMatch): boolean {
  return assertion.said.length === 1 && !line.titled && named === 1 && explained === 1;
}

/** Whether a line agrees with all the figures that the likeliest does, and that has nothing to say of this one. */
function isAsGood(match: LineMatch, likeliest: LineMatch | undefined, said: Said): boolean {
  if (match === likeliest) return true;
  const agreeing = likeliest?.comparisons.filter(({ agrees }) => agrees) ?? [];
  return agreeing.length > 0 && agreeing.every((each) => each.said !== said && comparisonOf(match, each.said)?.agrees);
}

function comparisonOf(match: LineMatch | undefined, said: Said): Reckoning | undefined {
  return match?.comparisons.find((each) => each.said === said);
}

function* relationsOf(assertion: Assertion, matches: readonly LineMatch[], survey: TextSurvey): Iterable<Relation> {
  const outright = matches.find(
    (match) => isOutright(match) && match.likeness > (matches[0]?.likeness ?? 0) + OUTRIGHT_BITS,
  );
  const likeliest = outright ?? matches[0];
  const own = ownMatch(assertion);
  let turned = false;
  for (const said of assertion.said) {
    // A note may have two of the three years that a statement has.
    const best =
      outright ?? matches.find((match) => comparisonOf(match, said) && isAsGood(match, likeliest, said)) ?? likeliest;
    const rival = matches.find((match) => comparisonOf(match, said)?.agrees);
    const isTied =
      !!best &&
      !!rival &&
      rival.worth >= Math.max(TIED_BITS, best.worth - 1) &&
      (!outright || rival.likeness > outright.likeness - OUTRIGHT_BITS);
    const [inTable, inSentence] = [comparisonOf(isTied ? rival : best, said), comparisonOf(own, said)];
    const against = (match: LineMatch, comparison: Reckoning): Contradiction => ({
      match,
      comparison,
      matches,
      rival,
      own,
      survey,
    });
    const judged: [LineMatch, Reckoning][] = [];
    if (best && inTable && (isTied || (!inTable.agrees && best.worth >= JUDGED_BITS)))
      judged.push([isTied ? rival : best, inTable]);
    // The tables say more of which figure is wrong than the sentence can.
    if (own && inSentence && (inSentence.agrees || !isTied)) judged.push([own, inSentence]);
    for (const [match, comparison] of judged) {
      if (!comparison.agrees) {
        yield mismatch(against(match, comparison));
        continue;
      }
      const before: Figure | undefined = turned ? undefined : movedAgainst(match, comparison);
      turned ||= !!before;
      if (before) yield wrongDirection(against(match, comparison), before);
      else if (!comparison.implied) yield relationOf(said.quoted.figure, comparison.formula);
    }
  }
}

/** The earlier figure, if the line moved from it the other way than the sentence says. */
function movedAgainst(match: LineMatch, comparison: Reckoning): Figure | undefined {
  const { said, entry } = comparison;
  if (said.direction === 0 || said.compared || said.loose || entry.over) return undefined;
  const starts = startsOf(match, comparison).map(({ of }) => of);
  return starts.every((start) => directionOf(match.assertion, entry.of, start) === -said.direction)
    ? starts[0]
    : undefined;
}

/** What a move may be measured from. A level speaks for the direction only where no change does. */
function startsOf({ assertion, comparisons, line }: LineMatch, { said, entry, before }: Reckoning): Entry[] {
  if (said.role !== "level") return before ? [before] : [];
  if (assertion.said.length === 1) return said.arrives ? earlierThan(entry, line.entries) : [];
  return assertion.said.length === 2
    ? comparisons.flatMap((each) => (each.said.compared && each.agrees ? each.entry : []))
    : [];
}

function mismatch(subject: Contradiction): Relation {
  const { match, comparison } = subject;
  const { said, formula } = comparison;
  return {
    ...relationOf(said.quoted.figure, formula),
    claim: claimOf(kindOf(subject), subject),
    describe: (computed) => describeMismatch(match, comparison, computed),
  };
}

/** No figure is wrong, so none is suggested. */
function wrongDirection(subject: Contradiction, before: Figure): Relation {
  const { match, comparison } = subject;
  const { said, formula } = comparison;
  const { figure } = said.quoted;
  const { terms, ...relation } = relationOf(figure, formula.less ? formula : { ...formula, of: before });
  return {
    ...relation,
    terms: formula.less ? terms.map((term) => ({ ...term, weight: -term.weight })) : terms,
    partial: true,
    claim: claimOf(DIRECTION, subject),
    describe: () => describeDirection(match, comparison, before),
  };
}
