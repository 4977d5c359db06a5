import { says } from "@fvb/taxonomy";
import { agrees, isRatio, onlyCommon, resultOf } from "../derived/formula.js";
import type { ClaimKind, Clue } from "../judge/claim.js";
import { isMisheaded } from "../judge/misread.js";
import { stepsOf } from "../ledger.js";
import { bitsIn } from "./compare.js";
import {
  anchored,
  type Contradiction,
  echoes,
  hasTheRightFigure,
  inOwn,
  isAlike,
  isBorneOutElsewhere,
  isChangeInItsRow,
  isForAnOlderPeriod,
  isGapAFigure,
  isInAnotherPeriod,
  isInAnotherScale,
  isInItsRow,
  isLarger,
  isLineEchoed,
  isOneOfSeveral,
  isPrinted,
  isRivalled,
  isTaggedApart,
  isUnanimous,
  namesItsPeriod,
  neighbours,
  off,
  othersFailing,
  repeats,
  seconds,
  type Test,
} from "./contradiction.js";
import { isUnderOneHeading } from "./match.js";
import {
  commentsOnItsLine,
  hasNamesake,
  isPlain,
  isTotalOfPortions,
  isUnderAnotherHeading,
  leavesWordsOver,
  namesMore,
  opensWithItsLine,
  qualified,
} from "./naming.js";

type Clues = Readonly<Record<string, Clue<Contradiction>>>;

function clue(bits: number, clause: string, test: Test): Clue<Contradiction> {
  return [bits, clause, (_, subject) => test(subject)];
}

/** The bits by which a sentence's other figures agree with a line if they prove it: more than any one figure can give. */
const PROVEN = 12;

/** Whether the sentence is about the line, by what it says besides its subject. */
// biome-ignore format: a table reads best with a row to a line
const SETTING: Clues = {
  lineNamed: clue(2, "the sentence has most of the line's name", ({ match }) => match.named > 0.65),
  unnamed: clue(-5, "the sentence has little of the line's name", ({ match }) => match.named < 0.35),
  othersFail: clue(-5.5, "other figures of the sentence do not agree with the line either", (each) => othersFailing(each) > 0),
  oftenMissed: clue(-2, "other sentences differ from the line too", ({ match, survey }) => !!survey.misses.get(match.line)?.some((other) => other !== match)),
  misheaded: clue(-8, "the table's headings may not have been read over the right columns", ({ match }) => isMisheaded(match.line.table)),
  sameTime: clue(-8, "the sentence has another figure for the same period, so they are different things", isOneOfSeveral),
  subjectFound: clue(1.5, "the line has most of the sentence's subject", ({ match }) => match.explained > 0.65),
  sameName: clue(2, "the sentence's subject is the line's name", ({ match }) => match.explained + match.named > 1.95),
  otherBasis: clue(-3, "one of them is measured on another basis", ({ match }) => match.otherBasis),
  sameTable: clue(2, "other figures of the paragraph agree with the table", (each) => neighbours(each).length > 0),
};

/** The same, by its subject and its place. Figures that prove the line make these idle. */
// biome-ignore format: a table reads best with a row to a line
const NAMING: Clues = {
  ...SETTING,
  hinted: clue(1.5, "another figure of the sentence is about the line's", (each) => anchored(each) > 0.9),
  anchored: clue(3.5, "another figure of the sentence agrees with the line", (each) => anchored(each) > 4),
  wellAnchored: clue(1.5, "its other figures agree with the line to several digits", (each) => anchored(each) > 7),
  firmlyAnchored: clue(2, "its other figures agree with the line to many digits", (each) => anchored(each) > 11),
  longName: clue(1.5, "they share several words", ({ match }) => match.explained * match.assertion.subject.length > 2.5),
  moreWords: clue(-1.5, "the sentence names more than the line does", ({ match }) => (1 - match.explained) * match.assertion.subject.length > 1.8),
  leftOver: clue(-1.5, "the sentence goes on to name something that the line does not", leavesWordsOver),
  namesMore: clue(-5, "the sentence joins the line to something else", namesMore),
  namesake: clue(-2.5, "the table has another line of that name", hasNamesake),
  farOff: clue(-2, "the line is in a note far from the sentence", ({ match }) => match.distance > 2 && !match.line.table.primary && !isUnderOneHeading(match.assertion, match.line)),
  opens: clue(1.5, "the sentence opens its paragraph", ({ match }) => match.assertion.sentence.start === 0),
  beside: clue(1, "the table is next to the sentence", ({ match }) => match.distance === 0),
  oneHeading: clue(0.5, "the sentence and the table are under one heading", ({ match }) => isUnderOneHeading(match.assertion, match.line)),
  otherHeading: clue(-0.5, "the sentence's heading names something that the table does not", isUnderAnotherHeading),
  onFace: clue(1.5, "the line is in a primary statement", ({ match }) => match.line.table.primary),
  sameColumn: clue(1, "several other figures of the paragraph agree with the table", (each) => neighbours(each).length > 1),
  ambiguous: clue(-0.5, "the sentence may be about another line", (each) => seconds(each, 1.5).includes(false)),
  unanimous: clue(1.5, "every table that has the line gives the same figure", isUnanimous),
  aPart: clue(-1.5, "it explains a change, or is a part of something", qualified("because", "part")),
  excluding: clue(-2, "it leaves something out", qualified("excluding")),
  follows: clue(-1.5, "it is not the first subject of its sentence", ({ match }) => !match.assertion.leads),
  undated: clue(-1, "the sentence or the table does not say which period it is for", (each) => !namesItsPeriod(each) || !each.comparison.entry.when.year),
  olderPeriod: clue(-2, "the line's figure is not for the period of the report", isForAnOlderPeriod),
  ofFlows: clue(-2.5, "the line is an adjustment in the cash flow statement", ({ match: { line } }) => line.table.statement.kind === "cash-flow" && !says(line.entries[0]?.of.row.label ?? "", "cashWord")),
  underItsTable: clue(1.5, "the sentence comments on the table above it, and names a line of it exactly", commentsOnItsLine),
  namedAndAnchored: clue(1, "the line has the sentence's very subject, and another of its figures", (each) => each.match.named + each.match.explained > 1.95 && anchored(each) > 4),
  plain: clue(1.5, "the sentence plainly names the line and the period", isPlain),
};

/** Whether both figures could be right. */
// biome-ignore format: a table reads best with a row to a line
const DIFFERING: Clues = {
  rightOneThere: clue(-12, "the sentence has the line's figure too, so this one is of something else", hasTheRightFigure),
  rival: clue(-1.5, "it agrees with another line", isRivalled(5)),
  strongRival: clue(-4, "it agrees with another line that is much like it", isRivalled(2.5)),
  otherPeriod: clue(-0.5, "it is the line's figure for another period", isInAnotherPeriod),
  printed: clue(-2, "a table has the same figure for something else", isPrinted),
  explainedGap: [-2, "the difference is another figure of the table or the sentence", isGapAFigure],
  exactGap: [-8, "that figure is the difference to several digits", (failure, each) => Math.abs(failure.gap) > 200 * failure.tolerance && isGapAFigure(failure, each)],
  repeated: clue(-1.5, "the text has the same figure elsewhere", (each) => stepsOf(each.comparison.said.quoted.figure) > 400 && repeats(each).length > 0),
  restated: clue(-4.5, "another sentence gives the same figure for much the same thing", (each) => repeats(each).some((other) => isAlike(other, each.match.assertion, 1))),
  lastPlace: [-5.5, "it is off by about one in its last place", ({ relation, gap, tolerance }) => Math.abs(gap) - tolerance <= 2.2 * relation.total.slack],
  otherSize: clue(-3.5, "it is of another size altogether", (each) => off(each) > 1.4),
};

// biome-ignore format: a table reads best with a row to a line
const OF_LEVELS: Clues = {
  ...DIFFERING,
  within: clue(2.5, "it is within a quarter of the line's figure", (each) => off(each) < 0.24),
  small: clue(-1.5, "it is within 4% of the line's figure", (each) => off(each) < 0.045),
  tiny: clue(-6, "it is within 2% of the line's figure", (each) => off(each) < 0.02),
  distant: clue(-2.5, "it is far from the line's figure", (each) => off(each) > 0.5),
  smaller: clue(-4.5, "it may be a part of the line's figure", (each) => !isLarger(each)),
  nearlyAll: clue(-2.5, "it may be the line without one small item", (each) => !isLarger(each) && off(each) < 0.1),
  exceeds: clue(1.5, "it is larger than the line that it names, and so is no part of it", (each) => isLarger(each) && each.match.named > 0.9 && !namesMore(each)),
  portion: clue(-3, "it is called a total, of which the balance sheet's line may be the current or the later part", isTotalOfPortions),
  otherScale: clue(12, "its digits are the line's, in another scale", isInAnotherScale),
  echoed: clue(3, "another sentence on the same subject agrees with the line", (each) => echoes(each).includes(true)),
  lineEchoed: clue(2.5, "another sentence on the same subject agrees with the line in another period", isLineEchoed),
  taken: clue(-1.5, "a sentence on another subject agrees with the line", (each) => echoes(each).includes(false)),
  taggedApart: clue(-30, "tags say whether they are one fact", isTaggedApart),
};

const LEVEL: ClaimKind<Contradiction> = {
  name: "prose-level",
  bits: -12.8,
  ...onlyCommon({ slight: -4, crossed: 2.5, swappedDigits: 3, wrongScale: 4, guessed: -5 }),
  clues: { ...NAMING, ...OF_LEVELS },
};

/** One of several periods that a sentence gives for a line, of which the others agree. */
const SERIES: ClaimKind<Contradiction> = {
  ...LEVEL,
  name: "prose-series",
  bits: -3,
  clues: { ...SETTING, ...OF_LEVELS },
};

const ONE_PAIR = clue(1, "the line has only these two periods", ({ match }) => match.line.entries.length === 2);

const CHANGE: ClaimKind<Contradiction> = {
  name: "prose-change",
  caution: 2,
  bits: -15,
  ...onlyCommon({ slight: -4, crossed: 4, guessed: -5 }),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    ...NAMING,
    ...DIFFERING,
    within: clue(3.5, "it is near what the line gives", (each) => off(each) < 0.26),
    sameWay: clue(2, "the line moved the way that the sentence says", ({ comparison: { said, formula } }) => said.direction * resultOf(formula) > 0),
    onePair: ONE_PAIR,
    rowGivesIt: clue(3, "the line's row prints the change, which is not the sentence's", isChangeInItsRow),
    readsItsRow: clue(3, "the sentence opens with the name of that row, beside its table", (each) => isChangeInItsRow(each) && opensWithItsLine(each)),
    inItsRow: clue(-5, "the line's row has this percentage too", isInItsRow),
    addsUp: clue(-12, "it follows from the sentence's other figures", (each) => !!inOwn(each)?.agrees),
    ofRatio: clue(-3, "it is the change in a percentage", ({ comparison }) => isRatio(comparison.entry.of)),
  },
};

const RATE: ClaimKind<Contradiction> = { ...CHANGE, name: "prose-rate", caution: 0 };

const SENTENCE: ClaimKind<Contradiction> = {
  name: "prose-sentence",
  bits: 0.5,
  ...onlyCommon({ slight: -4, crossed: 3 }),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    restAddsUp: clue(2.5, "the sentence's other figures agree with each other", (each) => anchored(each) > 2),
    sameWay: clue(3, "the sentence gives both levels", ({ comparison }) => !comparison.implied),
    aPart: NAMING.aPart as Clue<Contradiction>,
    excluding: NAMING.excluding as Clue<Contradiction>,
    lastPlace: DIFFERING.lastPlace as Clue<Contradiction>,
    otherSize: DIFFERING.otherSize as Clue<Contradiction>,
    ofRatio: clue(-1.5, "it is the change in a percentage", ({ comparison }) => isRatio(comparison.entry.of)),
    acrossNil: clue(-12, "it is the two levels added, as a move from a gain to a loss is", ({ comparison: { said, formula } }) => !!formula.less && !formula.over && agrees(said.quoted.figure, { ...formula, less: { ...formula.less, amount: -formula.less.amount } })),
    signed: clue(-7.5, "one of the levels may be negative", ({ match: { assertion } }) => assertion.sentence.tokens.some(({ kind }) => kind === "adverse")),
  },
};

export function kindOf(subject: Contradiction): ClaimKind<Contradiction> {
  if (subject.match === subject.own) return SENTENCE;
  const { role } = subject.comparison.said;
  if (role === "level") return anchored(subject) > PROVEN ? SERIES : LEVEL;
  return role === "rate" ? RATE : CHANGE;
}

export const DIRECTION: ClaimKind<Contradiction> = {
  name: "prose-direction",
  bits: -10,
  ...onlyCommon({}),
  // biome-ignore format: a table reads best with a row to a line
  clues: {
    ...NAMING,
    exact: clue(1.5, "the size of the change agrees to several digits", ({ comparison }) => comparison.bits > 5),
    onlyTheWord: clue(3, "its subject is the line's name, and the size of the change agrees", (each) => each.match.named + each.match.explained > 1.95 && each.comparison.bits > 2.5 && each.match.assertion.leads),
    readsItsRow: clue(6, "the sentence opens with the name of a row beside it, which prints this percentage", (each) => isInItsRow(each) && opensWithItsLine(each)),
    onePair: ONE_PAIR,
    coarse: clue(-5, "its figures are so round that they may agree by chance", (each) => bitsIn(each.match.comparisons) < 2.5 && !(isInItsRow(each) && commentsOnItsLine(each))),
    otherSubject: clue(-4, "the line has little of the sentence's subject", ({ match }) => match.explained < 0.3),
    negative: clue(-1, "the line is printed as a negative", ({ comparison }) => comparison.entry.of.amount < 0),
    vague: clue(-5, "the line is only called other", ({ match }) => match.distance > 0 && says(match.line.entries[0]?.of.row.label ?? "", "remainder") && match.line.own.length < 2),
    borneOut: clue(-8, "the line moved that way, by as much, in another period", isBorneOutElsewhere),
    bothWays: clue(-16, "the line may be a gain or a loss", ({ comparison }) => /\(\s*(?!note)[a-z]{4}/i.test(comparison.entry.of.row.label)),
  },
};
