import { says } from "@fvb/taxonomy";
import { isRatio, onlyCommon, resultOf } from "../derived/formula.js";
import type { ClaimKind, Clue } from "../judge/claim.js";
import { stepsOf } from "../ledger.js";
import {
  anchored,
  type Contradiction,
  echoes,
  inOwn,
  isAlike,
  isForAnOlderPeriod,
  isGapAFigure,
  isInAnotherPeriod,
  isInAnotherScale,
  isInItsRow,
  isLineEchoed,
  isPlain,
  isPrinted,
  isRivalled,
  isTaggedApart,
  isUnanimous,
  isUnderAnotherHeading,
  namesItsPeriod,
  neighbours,
  off,
  othersFailing,
  qualified,
  repeats,
  seconds,
  type Test,
} from "./contradiction.js";
import { isUnderOneHeading } from "./match.js";
import type { Said } from "./said.js";

function clue(bits: number, clause: string, test: Test): Clue<Contradiction> {
  return [bits, clause, (_, subject) => test(subject)];
}

// biome-ignore format: a table reads best with a row to a line
const MATCHING: Readonly<Record<string, Clue<Contradiction>>> = {
  anchored: clue(5, "another figure of the sentence agrees with the line", (each) => anchored(each) > 4),
  wellAnchored: clue(1, "its other figures agree with the line to several digits", (each) => anchored(each) > 7),
  firmlyAnchored: clue(1.5, "its other figures agree with the line to many digits", (each) => anchored(each) > 11),
  twiceAnchored: clue(0.5, "two other figures of the sentence agree with the line", ({ match, comparison }) => match.comparisons.filter((each) => each !== comparison && each.bits > 3).length > 1),
  lineNamed: clue(2.5, "the sentence has most of the line's name", ({ match }) => match.named > 0.65),
  wholeLineNamed: clue(0.5, "the sentence has all of the line's name", ({ match }) => match.named > 0.9),
  subjectFound: clue(0.5, "the line has most of the sentence's subject", ({ match }) => match.explained > 0.6),
  wholeSubjectFound: clue(0.5, "the line has all of the sentence's subject", ({ match }) => match.explained > 0.8),
  sameName: clue(2, "the sentence's subject is the line's name", ({ match }) => match.explained + match.named > 1.95),
  longName: clue(2, "they share several words", ({ match }) => match.explained * match.assertion.subject.length > 2.5),
  moreWords: clue(-1.5, "the sentence names more than the line does", ({ match }) => (1 - match.explained) * match.assertion.subject.length > 1.8),
  otherBasis: clue(-1.5, "one of them is measured on another basis", ({ match }) => match.otherBasis),
  beside: clue(0.5, "the table is next to the sentence", ({ match }) => match.distance === 0),
  nearby: clue(0.5, "the table is near the sentence", ({ match }) => match.distance <= 2),
  oneHeading: clue(0.5, "the sentence and the table are under one heading", ({ match }) => isUnderOneHeading(match.assertion, match.line)),
  otherHeading: clue(-0.5, "the sentence's heading names something that the table does not", isUnderAnotherHeading),
  noSubject: clue(-0.5, "the sentence does not name its subject", ({ match }) => match.assertion.subject.length === 0),
  bareLine: clue(-0.5, "the line has no name of its own", ({ match }) => match.line.bare),
  oftenMissed: clue(-2, "other sentences differ from the line too", ({ match, survey }) => !!survey.misses.get(match.line)?.some((other) => other !== match)),
  onFace: clue(1.5, "the line is in a primary statement", ({ match }) => match.line.table.primary),
  sameTable: clue(2, "other figures of the paragraph agree with the table", (each) => neighbours(each).length > 0),
  sameColumn: clue(1, "several other figures of the paragraph agree with the table", (each) => neighbours(each).length > 1),
  ambiguous: clue(-0.5, "the sentence may be about another line", (each) => seconds(each, 1.5).includes(false)),
  unanimous: clue(1.5, "every table that has the line gives the same figure", isUnanimous),
  othersFail: clue(-5.5, "other figures of the sentence do not agree with the line either", (each) => othersFailing(each) > 0),
  aPart: clue(-1, "it explains a change, or is a part of something", qualified("because", "part")),
  excluding: clue(-2, "it leaves something out", qualified("excluding")),
  follows: clue(-1, "it is not the first subject of its sentence", ({ match }) => !match.assertion.leads),
  undated: clue(-1, "the sentence does not say which period it is for", (each) => !namesItsPeriod(each)),
  olderPeriod: clue(-2, "the line's figure is not for the period of the report", isForAnOlderPeriod),
  ofFlows: clue(-2.5, "the line is an adjustment in the cash flow statement", ({ match: { line } }) => line.table.statement.kind === "cash-flow" && !says(line.entries[0]?.of.row.label ?? "", "cashWord")),
  plain: clue(1, "the sentence plainly names the line and the period", isPlain),
  undatedLine: clue(-0.5, "the table does not say which period it is for", ({ comparison }) => !comparison.entry.when.year),
};

// biome-ignore format: a table reads best with a row to a line
const DIFFERING: Readonly<Record<string, Clue<Contradiction>>> = {
  ...MATCHING,
  weakRival: clue(-0.5, "it agrees with a line that is a little like it", isRivalled(9)),
  rival: clue(-1, "it agrees with another line", isRivalled(5)),
  strongRival: clue(-4, "it agrees with another line that is much like it", isRivalled(2.5)),
  otherPeriod: clue(-0.5, "it is the line's figure for another period", isInAnotherPeriod),
  printed: clue(-2, "a table has the same figure for something else", isPrinted),
  explainedGap: [-2, "the difference is another figure of the table or the sentence", isGapAFigure],
  exactGap: [-8, "that figure is the difference to several digits", (failure, each) => Math.abs(failure.gap) > 200 * failure.tolerance && isGapAFigure(failure, each)],
  repeated: clue(-1.5, "the text has the same figure elsewhere", (each) => stepsOf(each.comparison.said.quoted.figure) > 400 && repeats(each).length > 0),
  restated: clue(-4.5, "another sentence gives the same figure for much the same thing", (each) => repeats(each).some((other) => isAlike(other, each.match.assertion, 0.6))),
  lastPlace: [-5.5, "it is off by about one in its last place", ({ relation, gap, tolerance }) => Math.abs(gap) - tolerance <= 2.2 * relation.total.slack],
  otherSize: clue(-3.5, "it is of another size altogether", (each) => off(each) > 1.4),
};

const LEVEL: ClaimKind<Contradiction> = {
  name: "prose-level",
  caution: 3.4,
  bits: -14.3,
  ...onlyCommon({ slight: -4, crossed: 4, swappedDigits: 3, wrongScale: 4, guessed: -5 }),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    ...DIFFERING,
    within: clue(2.5, "it is within a quarter of the line's figure", (each) => off(each) < 0.24),
    small: clue(-0.5, "it is within 4% of the line's figure", (each) => off(each) < 0.045),
    smaller: clue(-1.5, "it may be a part of the line's figure", ({ comparison: { said, formula } }) => said.quoted.figure.amount < Math.abs(resultOf(formula))),
    lineEchoed: clue(3, "another sentence on the same subject agrees with the line in another period", isLineEchoed),
    otherScale: clue(12, "its digits are the line's, in another scale", isInAnotherScale),
    tiny: clue(-4, "it is within 2% of the line's figure", (each) => off(each) < 0.02),
    distant: clue(-2, "it is far from the line's figure", (each) => off(each) > 0.5),
    percentage: clue(-0.5, "it is a percentage", ({ comparison }) => isRatio(comparison.said.quoted.figure)),
    workedOut: clue(-0.5, "no table prints this ratio", ({ comparison }) => !!comparison.entry.over),
    echoed: clue(3, "another sentence on the same subject agrees with the line", (each) => echoes(each).includes(true)),
    taken: clue(-1.5, "a sentence on another subject agrees with the line", (each) => echoes(each).includes(false)),
    taggedApart: clue(-30, "tags say whether they are one fact", isTaggedApart),
  },
};

const CHANGE: ClaimKind<Contradiction> = {
  name: "prose-change",
  caution: 3.6,
  bits: -15,
  ...onlyCommon({ slight: -4, crossed: 4, guessed: -5 }),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    ...DIFFERING,
    within: clue(3.5, "it is near what the line gives", (each) => off(each) < 0.26),
    sameWay: clue(2, "the line moved the way that the sentence says", ({ comparison: { said, formula } }) => said.direction * resultOf(formula) > 0),
    inItsRow: clue(-5, "the line's row has this percentage too", isInItsRow),
    addsUp: clue(-8.5, "it follows from the sentence's other figures", (each) => !!inOwn(each)?.agrees),
    ofRatio: clue(-3, "it is the change in a percentage", ({ comparison }) => isRatio(comparison.entry.of)),
  },
};

const SENTENCE: ClaimKind<Contradiction> = {
  name: "prose-sentence",
  bits: 0.5,
  ...onlyCommon({ slight: -4, crossed: 3 }),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    restAddsUp: clue(2.5, "the sentence's other figures agree with each other", (each) => anchored(each) > 2),
    sameWay: clue(3, "the sentence gives both levels", ({ comparison }) => !comparison.implied),
    aPart: MATCHING.aPart as Clue<Contradiction>,
    excluding: MATCHING.excluding as Clue<Contradiction>,
    lastPlace: DIFFERING.lastPlace as Clue<Contradiction>,
    otherSize: DIFFERING.otherSize as Clue<Contradiction>,
    ofRatio: clue(-1.5, "it is the change in a percentage", ({ comparison }) => isRatio(comparison.entry.of)),
    signed: clue(-7.5, "one of the levels may be negative", ({ match: { assertion } }) => assertion.sentence.tokens.some(({ kind }) => kind === "adverse")),
  },
};

export const KINDS: Readonly<Record<Said["role"] | "sentence", ClaimKind<Contradiction>>> = {
  level: LEVEL,
  change: CHANGE,
  rate: { ...CHANGE, name: "prose-rate", caution: 1 },
  sentence: SENTENCE,
};

export const DIRECTION: ClaimKind<Contradiction> = {
  name: "prose-direction",
  caution: 1.5,
  bits: -9,
  ...onlyCommon({}),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    ...MATCHING,
    exact: clue(1.5, "the size of the change agrees to several digits", ({ comparison }) => comparison.bits > 5),
    onlyTheWord: clue(3, "its subject is the line's name, and the size of the change agrees", (each) => each.match.named + each.match.explained > 1.95 && each.comparison.bits > 2.5 && each.match.assertion.leads),
    negative: clue(-1, "the line is printed as a negative", ({ comparison }) => comparison.entry.of.amount < 0),
    bothWays: clue(-3.5, "the line may be a gain or a loss", ({ comparison }) => /\(\s*[a-z]{4}/i.test(comparison.entry.of.row.label)),
  },
};
