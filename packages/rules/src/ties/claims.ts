import { type Cue, type Role, type Row, says } from "@fvb/taxonomy";
import type { ClaimKind, Clue, Failure } from "../judge/claim.js";
import { isGap, zerosIn } from "../judge/gaps.js";
import { type Figure, stepsOf } from "../ledger.js";
import { sameEnd } from "../periods.js";
import type { Quantity } from "../prose/lines.js";
import { has, type Name, nameOf, shareFound } from "../prose/names.js";
import { textOf } from "../prose/text.js";
import { type Notes, refersTo } from "./notes.js";
import { labelOfLine, likenessOf, type Meeting, type Pair, roleOfLine, shareIn } from "./pairs.js";
import type { Places } from "./places.js";

/** A pair that differs in some period, with what the rest of the document says of it. */
export interface Mismatch extends Pair {
  places: Places;
  notes: Notes;
  /** The other pairs between the same two tables. */
  beside: readonly Pair[];
  /** The other pairs that differ and have their source in the same table. */
  others: readonly Pair[];
}

/** In a long report, a figure of fewer steps is somewhere by chance. */
const SURE_STEPS = 500;

/** What a title or a heading says of figures that are not the entity's own as it reports them. */
const VIEWS: readonly Cue[] = ["segment", "parentOnly", "separate"];
const BASES: readonly Cue[] = ["proForma", "restated", "nonGaap", "budget"];

// biome-ignore format: a table reads best with a row to a line
const CLUES: Readonly<Record<string, Clue<Mismatch>>> = {
  // Are the two lines one quantity?
  sameLabel: [2, "both lines have the same label", (_, { copy, source }) => labelOfLine(copy) !== "" && labelOfLine(copy) === labelOfLine(source)],
  sameName: [1, "both lines have the same name", (_, { copy, source }) => isSame(copy.own, source.own)],
  named: [2, "each line's name is found in the other, its heading or its title", (_, { copy, source }) => shareIn(source.own, copy) > 0.65 && (copy.bare || shareIn(copy.own, source) > 0.65)],
  partlyNamed: [1, "one line's name is found in the other", (_, pair) => likenessOf(pair) > 0.65],
  moreWords: [-2, "the note's line has words in its name that the other lacks", (_, { copy, source }) => !copy.bare && copy.own.some((word) => word.kind === "name" && shareIn([word], source) === 0)],
  fewerWords: [-2, "the note lacks words of the line's name", (_, { copy, source }) => source.own.some((word) => word.kind === "name" && shareIn([word], copy) === 0)],
  qualified: [-3, "one name has a word such as gross, average or adjusted that the other lacks", (_, { copy, source }) => isQualified(copy, source) || isQualified(source, copy)],
  referenced: [2, "the statement refers to this note", (_, { copy, source, notes }) => refersTo(source, notes.of(copy.table))],
  titled: [1, "the table is about the line", (_, { copy, source }) => source.own.length > 0 && source.own.every((word) => word.kind !== "name" || has(copy.setting, word))],
  otherBasis: [-9, "one table is restated, pro forma or adjusted", (_, { copy, source }) => BASES.some((cue) => shows(copy, cue) !== shows(source, cue))],
  otherView: [-4, "one table is of a segment or a parent", (_, { copy, source }) => VIEWS.some((cue) => shows(copy, cue) !== shows(source, cue))],
  otherColumn: [-2, "one of the lines is a column among others", (_, { copy, source }) => isColumn(copy, source) || isColumn(source, copy)],
  onFace: [1, "one line is in the balance sheet or the income statement", (_, { source }) => ["balance-sheet", "income-statement"].includes(source.table.statement.kind)],
  onSheet: [1, "it is a balance, which the notes break down", (_, { source }) => source.table.statement.kind === "balance-sheet"],
  breakdown: [3.5, "the note breaks down a line of the balance sheet, and only this year's differs", isStaleBreakdown],
  severalSheets: [-2, "the document has the statements of several entities", ({ ledger }, { source }) => source.table.primary && ledger.tables.filter(({ statement }) => statement.kind === source.table.statement.kind).length > 2],
  bothOnFace: [-3, "one name may mean different things in two of the statements", (_, { copy }) => copy.table.primary],
  isTotal: [1, "the line is a total in its note", ({ ledger, relation }) => ledger.footed.has(relation.total)],
  weakWitness: [-3, "the figures that agree are small enough to do so by chance", (_, { digits }) => digits > 0 && digits < 2.5],
  strongWitness: [2, "the figures that agree have many digits", (_, { digits }) => digits > 3.5],
  tablesAgree: [2, "the two tables agree on other lines", (_, { beside }) => beside.filter(({ differing }) => differing.length === 0).length > 1],
  tablesDiffer: [-3, "the two tables differ on several other lines", (_, { beside }) => beside.filter(({ differing }) => differing.length > 0).length > 2],

  // Could both figures be right?
  latest: [1, "it is the latest period that differs", ({ relation }, { copy }) => copy.entries[0]?.of === relation.total],
  bothRecur: [-6, "each of the two figures is printed in other places too", (failure, each) => recurs(failure, each, "copy") && recurs(failure, each, "source")],
  sourceAlone: [1, "the statement's figure is printed nowhere else", (failure, each) => each.source.table.primary && !recurs(failure, each, "source")],
  sourceRecurs: [-3, "the figure that it differs from is in the same note too", (failure, each) => placesOf(failure, each, "source").some(({ line }) => line.table === each.copy.table || (!!line.heading && line.heading === each.copy.heading))],
  carried: [3, "the notes repeat the line's other period, and not this one", (failure, each) => each.agreeing.length === 0 && !recurs(failure, each, "source") && each.source.entries.some((entry) => each.places.of(entry).some(({ line }) => !line.table.primary))],
  gapPrinted: [-4, "the difference is printed elsewhere", isGapPrinted],
  footnoted: [-3, "a footnote qualifies the line", (_, { copy }) => /\((?:\d|[a-h])\)$/.test(copy.entries[0]?.of.row.label ?? "")],
  nil: [-4, "one of the two is nil", ({ relation: { total, terms } }) => !total.amount || !terms[0]?.figure.amount],
  rounder: [-1, "the two are printed to different precision", ({ relation: { total, terms } }) => terms.some(({ figure, weight }) => Math.abs(Math.log10(Math.abs(weight) * figure.slack / total.slack)) > 0.5)],
  padded: [-8, "it agrees if its last zeros only pad it", ({ relation, gap }) => 2 * stepsOf(relation.total, gap) <= 10 ** Math.min(zerosIn({ total: relation.total, terms: [] })[0] ?? 0, 2)],
  offset: [5, "another line of the statement is off by as much the other way", isOffset],
};

const COMMON = {
  vouched: 0,
  footsOtherwise: 0,
  gapElsewhere: 0,
  extraLine: 0,
  otherSign: 0,
  flippedSign: 0,
  incomplete: 0,
  holdsElsewhere: 0,
  misheaded: -8,
  crossed: 1,
  printedMended: 1,
};

/** Two lines that agree in another period. */
const COPY: ClaimKind<Mismatch> = { name: "copy", bits: -9, clues: CLUES, common: { ...COMMON, failsAgain: -3 } };
/** Two lines that only their names join. */
const NAMESAKE: ClaimKind<Mismatch> = {
  name: "namesake",
  bits: -12,
  clues: CLUES,
  common: { ...COMMON, failsAgain: -3 },
};
/** Accruals and capitalised amounts may set these apart, though seldom in one period alone. */
const FLOW: ClaimKind<Mismatch> = { ...COPY, name: "flow", leastRuling: "warning", mostRuling: "warning" };

/** The total of a schedule by year, against the total that it spreads. */
const SCHEDULE: ClaimKind<Mismatch> = {
  ...NAMESAKE,
  name: "schedule",
  bits: -3,
  clues: {
    ...CLUES,
    amongOthers: [-5, "it is one column of the schedule", (_, { copy, source }) => isColumn(copy, source)],
    adjusted: [
      -8,
      "interest, discounts or leases may set the two apart",
      (_, { copy, source }) => [copy, source].some(({ table }) => table.says("adjustsDebt")),
    ],
  },
};

const FLOWS: readonly (Role | undefined)[] = ["stockCompensation", "dividends", "shareRepurchases"];

export function kindOfMismatch({ copy, source, agreeing, differing, digits }: Mismatch): ClaimKind<Mismatch> {
  const isLater = ({ label }: Row): boolean =>
    Number(/\b20\d\d\b/.exec(label)?.[0]) > (copy.entries[0]?.when.year ?? 0);
  const byYear =
    copy.table.statement.rows.filter(isLater).length > 2 && says(copy.entries[0]?.of.row.label ?? "", "total");
  if (agreeing.length === 0) return byYear && copy.bare && !source.table.primary ? SCHEDULE : NAMESAKE;
  const isFlow = copy.table.primary && FLOWS.includes(roleOfLine(source));
  return isFlow && differing.length === 1 && digits > 2.5 ? FLOW : COPY;
}

function isStaleBreakdown(failure: Failure, mismatch: Mismatch): boolean {
  const { copy, source, digits } = mismatch;
  const { total } = failure.relation;
  const isLine = says(total.row.label, "total") || labelOfLine(copy) === labelOfLine(source);
  const isLatest = source.table.statement.kind === "balance-sheet" && copy.entries[0]?.of === total;
  return isLine && isLatest && digits >= 3 && shareIn(source.own, copy) > 0.65 && !recurs(failure, mismatch, "source");
}

function isSame(a: Name, b: Name): boolean {
  return a.length > 0 && a.length === b.length && a.every((word) => has(b, word));
}

function isQualified({ own, titled }: Quantity, other: Quantity): boolean {
  return !titled && own.some((word) => word.kind === "basis" && shareIn([word], other) === 0);
}

function shows({ table, heading, entries }: Quantity, cue: Cue): boolean {
  const column = table.statement.columns[entries[0]?.of.ref.column ?? -1]?.label ?? "";
  return [table.statement.title, heading?.text ?? "", column].some((text) => says(text, cue));
}

/** Whether a line is one column among others that are no periods, and neither their total nor named as `other` is. */
function isColumn({ table, entries }: Quantity, other: Quantity): boolean {
  const { columns } = table.statement;
  const heading = columns[entries[0]?.of.ref.column ?? -1]?.label ?? "";
  if (columns.length <= 2 * new Set(entries.map(({ of }) => of.ref.column)).size) return false;
  return !says(heading, "totalColumn") && shareFound(other.own, nameOf(heading)) < 0.65;
}

function meetingOf({ relation }: Failure, { differing }: Pair): Meeting {
  return differing.find(({ copy }) => copy.of === relation.total) as Meeting;
}

function placesOf(failure: Failure, mismatch: Mismatch, side: "copy" | "source"): ReturnType<Places["of"]> {
  return mismatch.places.of(meetingOf(failure, mismatch)[side]);
}

function recurs(failure: Failure, mismatch: Mismatch, side: "copy" | "source"): boolean {
  return placesOf(failure, mismatch, side).some(({ entry }) => stepsOf(entry.of) >= SURE_STEPS);
}

/** In a table, or in a sentence, which gives it in rounder figures. */
function isGapPrinted({ ledger, relation, gap }: Failure, { copy, source }: Mismatch): boolean {
  const isNear = (index: number): boolean => index === source.index || Math.abs(index - copy.index) <= 1;
  const steps = stepsOf(relation.total, gap);
  const isIt = (figure: Figure): boolean =>
    isNear(figure.ref.statement) || (steps >= SURE_STEPS && sameEnd(figure, relation.total));
  if (steps >= 30 && ledger.printedAs(gap).some(isIt)) return true;
  const text = textOf(ledger);
  return [...text.figuresAfter(copy.index), ...text.figuresAfter(copy.index + 1)].some(
    ({ amount, slack }) => Math.abs(amount - Math.abs(gap)) <= Math.min(slack, amount / 20),
  );
}

function isOffset(failure: Failure, mismatch: Mismatch): boolean {
  const shiftOf = ({ copy, source, factor }: Meeting): number => source.of.amount - copy.of.amount / factor;
  const own = meetingOf(failure, mismatch);
  const cancels = (other: Meeting): boolean =>
    other.source.of.ref.column === own.source.of.ref.column &&
    shiftOf(other) * shiftOf(own) < 0 &&
    isGap(shiftOf(other), failure);
  return stepsOf(own.source.of, failure.gap) >= 10 && mismatch.others.some(({ differing }) => differing.some(cancels));
}
