import { says } from "@fvb/taxonomy";
import type { ClaimKind, Clue, Failure } from "../judge/claim.js";
import { gapElsewhere, isTelling, MOST_COLUMNS } from "../judge/gaps.js";
import { headingOf, stepsOf } from "../ledger.js";
import { sameEnd } from "../periods.js";
import { isCued } from "./grid.js";
import {
  addsUpUnadjusted,
  blanksOf,
  couldBeAverage,
  hasGapInOtherUnit,
  hasOddBlank,
  hasOwnShape,
  hasStrayFigure,
  hasTwin,
  hasUnprovenPart,
  hasUnprovenStart,
  holdsPercentages,
  holdsWithoutUnproven,
  isMuchSmaller,
  isWeightedAverage,
  laneOf,
} from "./lanes.js";
import { isBalance, isNamed } from "./odds.js";
import { ACCEPTED_BITS } from "./sum.js";
import type { Footing } from "./survey.js";

/** Statements show no more than these. */
const MOST_PERIODS = 4;

/** What kind of table a sum stands in. */
// biome-ignore format: a table reads best with a row to a line
export const SETTING: Readonly<Record<string, Clue<Footing>>> = {
  onFace: [2, "it is in one of the financial statements", (_, { grid }) => grid.table.primary],
  faceFoots: [2, "the other statements foot throughout", (_, { grid, survey: { face, own } }) => grid.table.primary && face.footed >= own.footed + 4 && face.failed === own.failed],
  faceFails: [-2, "several totals of the other statements do not foot either", (_, { grid, survey: { face, own } }) => grid.table.primary && face.failed > own.failed + 1],
  fullReport: [1, "the statement is part of a full report", (_, { grid, survey: { face, document } }) => grid.table.primary && document.footed > 2 * face.footed],
  longSeries: [-3, "it is a long series of periods, as vendors export with some of the lines", (_, { grid }) => grid.direction === "down" && new Set(grid.table.statement.columns.map(({ period }) => period?.end)).size > MOST_PERIODS],
  othersFail: [-2, "other totals of the table do not foot either", (_, footing) => otherFailures(footing) > 0],
  keyFigures: [-8, "the table lists key figures, in which neighbours need not add up", (_, { grid, survey }) => survey.listsKeyFigures && grid.direction === "down"],
  selection: [-3, "the table is called a selection", (_, { grid }) => says(grid.table.statement.title, "selection")],
  itemises: [1, "the table is said to give the total's parts", (_, { grid }) => says(grid.table.statement.title, "itemises")],
};

// biome-ignore format: a table reads best with a row to a line
const CLUES: Readonly<Record<string, Clue<Footing>>> = {
  // Is the sum meant?
  named: [2, "the line is named as a total", (_, { grid, sum }) => isNamed(grid, sum.total)],
  demanded: [1, "the labels say which lines it adds up", (_, { sum }) => sum.demanded],
  plainLine: [-1, "nothing marks the line as a total", (_, { sum }) => !isCued(sum.total)],
  onlyRuled: [-3, "only a rule marks the line as a total, and it foots nowhere", (_, { grid, sum }) => isCued(sum.total) && !isNamed(grid, sum.total) && !sum.demanded && sum.fit.held === 0 && sum.bits < ACCEPTED_BITS],
  unlikely: [-3, "labels, layout and figures make the sum unlikely", (_, { sum }) => sum.bits < ACCEPTED_BITS],
  likely: [2, "labels, layout and figures make the sum likely", (_, { sum }) => sum.bits >= 7],
  veryLikely: [1, "they make it very likely", (_, { sum }) => sum.bits >= 12],
  certain: [1, "they leave no doubt of it", (_, { sum }) => sum.bits >= 20],
  departs: [-1, "it passes over a line or gives one an unusual sign", (_, { sum }) => sum.departures > 0],
  departsTwice: [-2, "it does so twice", (_, { sum }) => sum.departures > 1],
  subtracts: [-0.5, "it subtracts a line that is not marked so", (_, { sum }) => sum.parts.some(({ line, weight }) => weight < 0 && !line.less)],
  lonePart: [-1, "it has only one part", (_, { sum }) => sum.parts.length === 1],
  repeats: [-3, "where it holds, it only repeats a line", (_, { sum }) => sum.fit.held > 0 && sum.fit.proofs === 0],
  across: [-2, "it runs across the columns", (_, { grid }) => grid.direction === "across"],
  leads: [-1, "the total stands before its parts", (_, { sum }) => (sum.parts[0]?.line.index ?? 0) > sum.total.index],
  rollsForward: [0.5, "it rolls a balance forward", (_, { sum }) => sum.demanded && sum.total.cue === "balance"],
  byFormula: [-6, "its formula works it out in another way", ({ relation }, { sum }) => sum.fit.proofs === 0 && !!relation.total.cell.formula],
  standsForParts: [1, "a later sum takes the total in", (_, { sum, survey }) => survey.isTakenIn(sum.total)],
  partsTaken: [-3, "another sum takes in its parts", (_, { sum, survey }) => sum.fit.proofs === 0 && sum.parts.some(({ line }) => survey.isTakenIn(line))],

  // Are all its lines printed?
  ...SETTING,
  shownWhole: [2, "the selection has all of this total's lines, as another column shows", (failure, { grid, sum }) => says(grid.table.statement.title, "selection") && sum.fit.proofs > 0 && failure.held.some(isTelling)],
  selectedLines: [-10, "the statement says that it has only selected lines", (failure, { grid: { table, direction } }) => direction === "down" && table.primary && says(table.statement.title, "selection") && !failure.held.some(isTelling)],
  othersFoot: [2, "the table's other totals all foot", (_, footing) => footing.survey.own.footed > ownProof(footing) && otherFailures(footing) === 0],
  manyFoot: [1, "at least three of the table's other totals foot", (_, footing) => footing.survey.own.footed >= 3 + ownProof(footing)],
  manyFail: [-2, "many totals of the table do not foot, as in a summary", (_, footing) => otherFailures(footing) > 1 && otherFailures(footing) >= footing.survey.own.footed / 2],
  hollow: [-3, "another total has no lines that add up to it", (_, { survey }) => survey.hollow > 0],
  manyHollow: [-3, "several have none, as in a summary", (_, { survey }) => survey.hollow > 1],
  wholeLists: [1, "the table prints other lists in full", (_, { survey }) => survey.own.longestList > 2],
  documentFoots: [1, "all the document's other totals foot", (_, footing) => footing.survey.document.footed >= 8 && footing.survey.document.failed <= 1 + footing.survey.document.footed / 50],
  preferred: [-8, "preferred dividends may have been left out", (_, { sum }) => sum.total.role === "netIncomeToCommon" && sum.parts.length === 1],
  totalsFirst: [-6, "the table prints other totals before their parts", (_, { sum, survey }) => sum.fit.proofs === 0 && survey.totalsFirst > 1],
  exchange: [-2, "the effect of exchange rates may have been left out", (_, { grid, sum }) => sum.total.role === "netChangeInCash" && !grid.table.roles.includes("exchangeEffect")],
  breaksDown: [3, "the table is said to give the parts of a line of the statements", breaksDown],
  remainder: [1, "one of its lines holds the remainder", (_, { sum }) => sum.parts.some(({ line }) => line.label.says("remainder"))],
  exceeded: [2, "its parts come to more than the total", (failure) => isExceeded(failure)],
  position: [-1, "summaries often print this total with a few of its lines", (_, { sum }) => sum.total.label.says("position")],
  afterHeading: [-2, "a line with no figures stands just before the total", (_, { sum }) => sum.total.headings.length > 0],
  excerpt: [-10, "it is an excerpt, without a line that one of the statements has", (failure, { grid }) => !grid.table.primary && !!gapElsewhere(failure)?.table.primary],
  unlabelledStart: [-5, "its first line has no label, so the table may start earlier", (_, { grid, sum }) => grid.direction === "down" && sum.fit.proofs === 0 && sum.parts[0]?.line.index === 0 && !grid.table.statement.rows[0]?.label],
  unlabelled: [-5, "its lines have no labels, so they may have been read from another part of the page", (_, { grid, sum }) => grid.direction === "down" && sum.parts.filter(({ line }) => !line.parts && !/\p{L}|\d{4}|\d\D+\d/u.test(line.label.text)).length > sum.parts.length / 2],
  marks: [-8, "most of its lines are too small to be more than footnote marks", ({ relation: { terms } }) => terms.length > 4 && terms.filter(({ figure }) => figure.cell.value < 0 && stepsOf(figure) < 10).length > 0.75 * terms.length],
  cancels: [-8, "its lines come to nothing, as a sum and its own total do", ({ relation: { total, terms }, gap }) => gap === total.amount && terms.filter(({ figure }) => stepsOf(figure) > 100).length > 2],
  noParts: [-8, "none of its parts has a figure here", ({ relation }) => relation.terms.every(({ figure }) => figure.amount === 0)],

  // Must this lane add up, and is it read rightly?
  twin: [2, "it holds in the same column for another period", hasTwin],
  addable: [1, "the column's figures add up elsewhere", (failure, footing) => footing.survey.isAddable(footing.grid, laneOf(failure, footing))],
  average: [-4, "the total could be an average of its parts", mayBeAverage],
  weighted: [-8, "the total is the average of its parts, weighted by another column", (failure, footing) => mayBeAverage(failure, footing) && isWeightedAverage(failure, footing)],
  percentages: [-12, "the column's figures are percentages of two others", holdsPercentages],
  headedAsRate: [-4, "the column's heading speaks of averages, rates or prices", (failure, footing) => !!footing.grid.labels[laneOf(failure, footing)]?.says("unaddable") && !hasTwin(failure, footing)],
  smaller: [-4, "the column's figures are far smaller than those that add up", isMuchSmaller],
  changes: [-5, "it is a column of changes, whose signs are the writer's choice", (failure, footing) => footing.grid.direction === "down" && !!footing.grid.labels[laneOf(failure, footing)]?.says("change")],
  variance: [-8, "the sign of a variance may mean better or worse", ({ candidates }) => candidates.some(({ figure, slip }) => slip?.kind === "sign" && says(headingOf(figure), "change"))],
  repeatsAPart: [-4, "the total repeats one of its parts", ({ relation: { total, terms } }) => terms.length > 1 && terms.some(({ figure }) => figure.amount === total.amount)],
  nil: [-6, "the total is nil", ({ relation }) => relation.total.amount === 0],
  blanks: [-2, "one of its lines is blank here", hasOddBlank],
  onePart: [-6, "all its lines but one are blank here", ({ relation }, { sum }) => relation.terms.length === 1 && sum.parts.length > 1],
  blankBalance: [-6, "the opening balance is blank here", (failure, footing) => blanksOf(failure, footing).some(isBalance)],
  unprovenPart: [-1, "no column that holds shows that one of its lines belongs", hasUnprovenPart],
  allUnproven: [-10, "it holds without the lines that no other column has", holdsWithoutUnproven],
  unprovenStart: [-5, "no row that holds shows that its first column belongs", hasUnprovenStart],
  otherUnit: [-8, "the difference is a figure that was read in another unit", hasGapInOtherUnit],
  strayFigure: [-6, "the figure that would mend it stands in another column", hasStrayFigure],
  ownShape: [-2, "no row that adds up has the same blanks", hasOwnShape],
  unadjusted: [-8, "the total adds up its lines before their adjustments", addsUpUnadjusted],
  partWithin: [-4, "the row adds up without one of its columns, which another may include", (failure, { grid }) => grid.direction === "across" && failure.relation.terms.some(({ figure, weight }) => stepsOf(figure) > 100 && weight * figure.amount === -failure.gap)],
  allFoot: [-8, "other checks vouch for each figure of the row", ({ candidates }, { grid }) => grid.direction === "across" && candidates.every(({ vouched, figure }) => vouched || figure.amount === 0)],
  columnsFoot: [-4, "the row's figures foot down their columns", ({ relation: { total, terms } }, { grid, survey }) => grid.direction === "across" && survey.isFooted(total) && terms.some(({ figure }) => survey.isFooted(figure))],
};

/** The one total that fails in a statement which is printed in full. A line may be missing, however large. */
const STATEMENT_TOTAL: ClaimKind<Footing> = {
  name: "statement-total",
  bits: -1,
  clues: CLUES,
  common: {
    incomplete: -14,
    failsAgain: 0,
    vouched: 0,
    far: 0,
    veryFar: 0,
    unlikely: 0,
    lonePart: 0,
    position: 0,
    onFace: 0,
    othersFoot: 0,
  },
};
/** Any other sum that holds in some lane. */
const PROVEN: ClaimKind<Footing> = { name: "proven-sum", bits: -7, clues: CLUES, common: { incomplete: -14 } };
/** A total that holds in no lane, of a statement that may be abridged. */
const SUMMARY_TOTAL: ClaimKind<Footing> = {
  name: "summary-total",
  bits: -4,
  clues: CLUES,
  common: { incomplete: -14, failsAgain: -0.5, vouched: -1, onFace: 0 },
};
/** The same in any other table. */
const TABLE_TOTAL: ClaimKind<Footing> = {
  name: "table-total",
  bits: -6,
  clues: CLUES,
  common: { incomplete: -14, failsAgain: -1 },
};

export function kindOfSum(footing: Footing): ClaimKind<Footing> {
  const onFace = footing.grid.table.primary && footing.grid.direction === "down";
  const { total, fit } = footing.sum;
  const isTotal = isCued(total) && (fit.held === 0 || fit.proofs > 0 || isNamed(footing.grid, total));
  if (onFace && isTotal && isOtherwiseWhole(footing)) return STATEMENT_TOTAL;
  if (footing.sum.fit.held > 0) return PROVEN;
  return onFace ? SUMMARY_TOTAL : TABLE_TOTAL;
}

/** Whether a statement's other totals all foot, and there are several or some list is printed in full. */
function isOtherwiseWhole(footing: Footing): boolean {
  const { survey, grid } = footing;
  if (grid.table.statement.kind === "equity" || otherFailures(footing) > 0) return false;
  return survey.own.footed - ownProof(footing) >= (survey.document.longestList > 2 ? 1 : 3);
}

function mayBeAverage(failure: Failure, footing: Footing): boolean {
  return couldBeAverage(failure) && !hasTwin(failure, footing);
}

function breaksDown({ ledger, relation: { total } }: Failure, { grid, sum }: Footing): boolean {
  const isList = grid.direction === "down" && sum.total.cue === "total" && says(grid.table.statement.title, "itemises");
  const isWhole = sum.parts[0]?.line.index === 0 || sum.total === grid.lines.at(-1);
  if (!isList || !isWhole || grid.table.primary || stepsOf(total) <= 100) return false;
  return ledger.printedAs(total.amount).some((other) => other.table.primary && sameEnd(total, other));
}

function ownProof({ grid, sum }: Footing): number {
  return Number(grid.direction === "down" && sum.fit.proofs > 0);
}

function otherFailures({ grid, sum, survey }: Footing): number {
  return survey.own.failed - Number(grid.direction === "down" && sum.fit.proofs === 0 && isNamed(grid, sum.total));
}

/** No line left out can explain parts of one sign that come to more than their total. */
function isExceeded({ failed }: Failure): boolean {
  return failed
    .slice(0, MOST_COLUMNS)
    .some(
      ({ relation: { terms }, gap }) =>
        terms.length > 1 && terms.every(({ figure, weight }) => weight * figure.amount * gap <= 0),
    );
}
