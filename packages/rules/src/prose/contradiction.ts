import type { Paragraph } from "@fvb/taxonomy";
import { agrees, isRatio, resultOf } from "../derived/formula.js";
import type { Failure } from "../judge/claim.js";
import { type Figure, stepsOf } from "../ledger.js";
import type { Assertion } from "./assertions.js";
import { bitsIn, closest, isDated, type Reckoning } from "./compare.js";
import type { Entry, Lines, Quantity } from "./lines.js";
import { distanceOf, type LineMatch } from "./match.js";
import { shareFound } from "./names.js";

/** What the whole text agrees with. */
export interface TextSurvey {
  lines: Lines;
  /** The assertions that give a table's figure rightly. */
  ties: Map<Figure, LineMatch[]>;
  /** Those that seem to be about a line, and differ from it. */
  misses: Map<Quantity, LineMatch[]>;
  inParagraph: Map<Paragraph, LineMatch[]>;
  /** By each amount that they have. */
  written: Map<number, Assertion[]>;
}

/** A figure of a sentence that is not what the line that it seems to be about makes it. */
export interface Contradiction {
  match: LineMatch;
  comparison: Reckoning;
  /** All the lines that the assertion may be about, and the likeliest that the figure agrees with. */
  matches: readonly LineMatch[];
  rival: LineMatch | undefined;
  /** The assertion beside its own figures. */
  own: LineMatch | undefined;
  survey: TextSurvey;
}

export type Test = (subject: Contradiction) => boolean;

/** How unlikely it is that the assertion's other figures agree with the line by chance. */
export function anchored({ match, comparison }: Contradiction): number {
  // A part often grows at about the rate of its whole, and round amounts such as 500 million are everywhere.
  const worthOf = ({ said: { role, quoted }, bits }: Reckoning): number =>
    Math.max(0, bits - (role === "rate" ? 2 : 0) - (quoted.figure.cell.value % 50 === 0 ? 5 : 0));
  return match.comparisons.reduce((sum, each) => sum + (each === comparison || isAgainst(each) ? 0 : worthOf(each)), 0);
}

function isAgainst({ said, before, formula, bits }: Reckoning): boolean {
  return !!before && bits < 6 && formula.of.amount > 0 && said.direction * resultOf(formula) < 0;
}

export function othersFailing({ match, comparison }: Contradiction): number {
  return match.comparisons.filter((each) => each !== comparison && !each.agrees).length;
}

export function off({ comparison }: Contradiction): number {
  return distanceOf(comparison);
}

/** A sentence may well give a part of a line, but no part is larger than its whole. */
export function isLarger({ comparison: { said, formula } }: Contradiction): boolean {
  return said.quoted.figure.amount > Math.abs(resultOf(formula));
}

export function isRivalled(by: number): Test {
  // Among all the lines that are tried, some line agrees with a figure of two digits.
  return ({ match, rival }) => !!rival && rival.worth - (bitsIn(rival.comparisons) < 5.5 ? 2.5 : 0) > match.worth - by;
}

const MOST_COMPARED = 20;

/** The other sentences that give the line's figure rightly, and whether each has the same subject. */
export function echoes(
  { match: { assertion }, comparison, survey }: Contradiction,
  { of }: Entry = comparison.entry,
): boolean[] {
  const others = survey.ties.get(of)?.slice(0, MOST_COMPARED) ?? [];
  return others.flatMap(({ assertion: other }) => (other === assertion ? [] : isAlike(other, assertion, 1.7)));
}

export function isLineEchoed(subject: Contradiction): boolean {
  return subject.match.line.entries.some(
    (entry) => entry !== subject.comparison.entry && echoes(subject, entry).includes(true),
  );
}

export function neighbours({ match, survey }: Contradiction): LineMatch[] {
  const others = survey.inParagraph.get(match.assertion.sentence.paragraph)?.slice(0, MOST_COMPARED) ?? [];
  return others.filter(({ assertion, line }) => assertion !== match.assertion && line.table === match.line.table);
}

/** "Up 6% on 2023" does. */
export function namesItsPeriod({ comparison: { said } }: Contradiction): boolean {
  return isDated(said) || !!said.since[0]?.year;
}

/** A sentence that names no period is about the latest one, and about a quarter only in a quarter's report. */
export function isForAnOlderPeriod({ comparison: { said, entry }, survey: { lines } }: Contradiction): boolean {
  const { year = Infinity, months } = entry.when;
  if (isDated(said) || said.compared || !lines.latest?.year) return false;
  return year < lines.latest.year || (months === 3 && !said.whens[0]?.months && (lines.latest.months ?? 12) === 12);
}

export function isPrinted({ comparison: { said }, match, survey }: Contradiction): boolean {
  const { figure } = said.quoted;
  if (stepsOf(figure) < 200) return false;
  const isNear = ({ index }: Quantity): boolean => stepsOf(figure) > 3000 || Math.abs(index - match.line.index) < 2;
  return survey.lines.having(figure, match.assertion.sentence.paragraph.after).some(isNear);
}

/** The sentence then gives the line with or without some item. */
export function isGapAFigure(
  { gap, tolerance }: Failure,
  { comparison: { entry, formula }, match }: Contradiction,
): boolean {
  if (formula.over || Math.abs(gap) < 25 * tolerance) return false;
  const { table, ref } = entry.of;
  const isGap = (amount: number): boolean => Math.abs(Math.abs(amount) - Math.abs(gap)) <= tolerance;
  const rows = table.figures.slice(Math.max(0, ref.row - 6), ref.row + 7);
  return (
    rows.some((row) => isGap(formula.times * (row[ref.column]?.amount ?? 0))) ||
    match.assertion.sentence.tokens.some((token) => token.kind === "figure" && isGap(token.figure.amount))
  );
}

/** The other assertions that have the same figure. */
export function repeats({ comparison: { said }, match, survey }: Contradiction): Assertion[] {
  const { figure } = said.quoted;
  const others = stepsOf(figure) < 30 ? [] : survey.written.get(figure.amount)?.slice(0, MOST_COMPARED);
  return others?.filter((other) => other !== match.assertion) ?? [];
}

export function isAlike(a: Assertion, b: Assertion, least: number): boolean {
  return shareFound(a.subject, b.subject) + shareFound(b.subject, a.subject) > least;
}

/** For each other line that is about as like the sentence, whether it gives the same figure as this one. */
export function seconds({ match, matches, comparison }: Contradiction, within: number): boolean[] {
  const right = Math.abs(resultOf(comparison.formula));
  return matches.flatMap((other) => {
    const same =
      other !== match &&
      other.worth > match.worth - within &&
      other.comparisons.find(({ said }) => said === comparison.said);
    return same ? Math.abs(Math.abs(resultOf(same.formula)) - right) <= 0.02 * right : [];
  });
}

export function isUnanimous(subject: Contradiction): boolean {
  const others = seconds(subject, 4);
  return others.length > 0 && !others.includes(false);
}

export function isInAnotherPeriod({ match: { line }, comparison: { said } }: Contradiction): boolean {
  return (closest({ ...said, since: [] }, line, line.entries)?.bits ?? 0) > 3;
}

/** "$243 million and $1.1 billion were recorded in current and other liabilities at December 31". */
export function isOneOfSeveral({ match, comparison: { said } }: Contradiction): boolean {
  const [when] = said.whens;
  return (
    said.listed &&
    said.whens.length === 1 &&
    match.assertion.said.some((other) => other !== said && other.role === said.role && other.whens[0] === when)
  );
}

/** Lists that "respectively" pairs off are easily paired wrongly. */
export function hasTheRightFigure({ match, comparison: { said, formula } }: Contradiction): boolean {
  const isRight = (figure: Figure): boolean =>
    isRatio(figure) === isRatio(said.quoted.figure) && agrees(figure, formula);
  return match.assertion.sentence.tokens.some((token) => token.kind === "figure" && isRight(token.figure));
}

/** The period may have been mistaken. */
export function isBorneOutElsewhere({ matches, comparison: { said, entry } }: Contradiction): boolean {
  return matches.some(
    ({ line, likeness }) =>
      likeness > 8 &&
      line.entries.some((other) => {
        const found =
          other === entry || said.role === "level" ? undefined : closest({ ...said, since: [] }, line, [other]);
        return !!found?.before && found.bits > 4 && said.direction * resultOf(found.formula) > 0 && other.of.amount > 0;
      }),
  );
}

/** As a rate at constant currency is, beside the reported one. */
export function isInItsRow({ comparison: { said, entry } }: Contradiction): boolean {
  const { figure } = said.quoted;
  const row = entry.of.table.figures[entry.of.ref.row] ?? [];
  return isRatio(figure) && row.some((of) => of && isRatio(of) && agrees(figure, { of, times: 1 }));
}

/** Whether the line's row prints what the sentence should have said. */
export function isChangeInItsRow({ comparison: { said, entry, formula } }: Contradiction): boolean {
  const row = entry.of.table.figures[entry.of.ref.row] ?? [];
  return row.some((other) => other && isRatio(other) === isRatio(said.quoted.figure) && agrees(other, formula));
}

/** "Billion" for "million". A table's scale is trusted if it is a statement's, or the paragraph bears it out. */
export function isInAnotherScale(subject: Contradiction): boolean {
  const { said, formula } = subject.comparison;
  const { figure } = said.quoted;
  const fits = (times: number): boolean => agrees(figure, { ...formula, times: times * formula.times });
  const isTrusted = subject.match.line.table.primary || anchored(subject) > 4 || neighbours(subject).length > 0;
  return !!figure.cell.scale && stepsOf(figure) >= 30 && (fits(1e3) || fits(1e-3)) && isTrusted;
}

/** Its tag is not that of the line. */
export function isTaggedApart({ comparison: { said, entry } }: Contradiction): boolean {
  return said.role === "level" && !!said.quoted.tagged && !!entry.of.context && !entry.over;
}

export function inOwn({ own, comparison }: Contradiction): Reckoning | undefined {
  return own?.comparisons.find(({ said }) => said === comparison.said);
}
