import { says } from "@fvb/taxonomy";
import { agreementOf, agrees, isRatio, resultOf, type Working, wholeOf } from "../derived/formula.js";
import type { Figure } from "../ledger.js";
import type { Assertion } from "./assertions.js";
import { type Entry, latestFirst, type Quantity } from "./lines.js";
import { DIRECTIONS, type Said } from "./said.js";
import { timesOf } from "./scale.js";
import { isYearBefore, type When } from "./when.js";

/** A figure of a sentence beside what a line makes of it. */
export interface Reckoning {
  said: Said;
  formula: Working;
  /** The entry that it is for, and that which a change is measured from. */
  entry: Entry;
  before?: Entry | undefined;
  /** In size, whatever its direction. */
  agrees: boolean;
  /** How unlikely that is by chance. */
  bits: number;
  /** It rests on an earlier level that is not written, but follows from the change. */
  implied?: boolean;
}

/** More agreeing digits than this say no more. */
const MOST_BITS = 12;
/** A figure that agrees by this much has found its period itself. */
const SURE_BITS = 5;

/** Sets each figure of an assertion beside the line's, where the line has its period. */
export function compare({ said }: Assertion, line: Quantity): Reckoning[] {
  // Beside an amount, a percentage is that amount's rate of change.
  const isOfAmounts = said.some(({ role }) => role === "rate") && said.some(({ quoted }) => !isRatio(quoted.figure));
  if (isOfAmounts && isRatio((line.entries[0] as Entry).of)) return [];
  const found = compareAll(said, line, 0);
  // A retailer's "fiscal 2023" ends early in 2024.
  const isEarly = (line.entries[0]?.when.month ?? 12) <= 3;
  const shifted = isEarly ? compareAll(said, line, 1) : [];
  return bitsIn(shifted) > bitsIn(found) ? shifted : found;
}

export function bitsIn(comparisons: readonly Reckoning[]): number {
  return comparisons.reduce((sum, { bits }) => sum + bits, 0);
}

function compareAll(all: readonly Said[], line: Quantity, shift: number): Reckoning[] {
  const { entries } = line;
  let found = all.map((said) => closest(said, line, entriesFor(said, entries, shift), shift));
  if (!all.every((said) => isDated(said) && said.whens.length === 1)) {
    // Figures that leave their period open are for the one that the surest of them is for, or else the latest.
    let surest: Reckoning | undefined;
    for (const next of found) if (next && next.bits > (surest?.bits ?? 0) && !next.said.compared) surest = next;
    const latest = entries.find((entry) => all.some((said) => !said.compared && isFor(said, entry, shift)));
    const anchor = surest?.entry ?? latest ?? entries[0];
    found = all.map((said, at) =>
      found[at] && found[at].bits < SURE_BITS
        ? closest(said, line, entriesFor(said, entries, shift, anchor), shift)
        : found[at],
    );
  }
  // A line's figure is given once. Another amount beside the right one is something else: a part, or a translation.
  const isTaken = ({ entry, said }: Reckoning): boolean =>
    found.some((other) => other?.agrees && other.entry === entry && other.said.role === said.role);
  // A line that is itself the change has no rate to give.
  const isChange = found.some((next) => next?.agrees && next.said.role === "change" && !next.before);
  return found.filter(
    (next): next is Reckoning => !!next && (next.agrees || !(next.said.loose || isChange || isTaken(next))),
  );
}

export function isDated({ whens }: Said): boolean {
  return whens[0]?.year !== undefined;
}

function isFor({ whens }: Said, entry: Entry, shift: number): boolean {
  return whens.length === 0 || whens.some((when) => fits(when, entry.when, shift));
}

function fits(said: When, printed: When, shift: number): boolean {
  if (said.year && printed.year && said.year + (said.month ? 0 : shift) !== printed.year) return false;
  if (said.month && printed.month && said.month !== printed.month) return false;
  if (!said.months || said.months === printed.months) return true;
  // A column that gives no length is for a year, unless it is a balance at the date named.
  return printed.months === undefined && (said.months === 12 || (!!said.month && !!printed.month));
}

function entriesFor(said: Said, entries: readonly Entry[], shift: number, anchor?: Entry): readonly Entry[] {
  const fitting = entries.filter((entry) => isFor(said, entry, shift));
  if (!anchor || isDated(said)) {
    return anchor && said.whens.length > 1 && fitting.includes(anchor) && !said.listed ? [anchor] : fitting;
  }
  if (said.compared || said.whens[0]?.earlier) return earlierThan(anchor, fitting, said.whens);
  return said.listed
    ? fitting
    : fitting.filter(
        (entry) =>
          latestFirst(entry, anchor) === 0 && (said.whens[0]?.months || entry.when.months === anchor.when.months),
      );
}

/** The period just before, and the same one a year before. A sentence's own earlier level is its second. */
export function earlierThan(now: Entry, entries: readonly Entry[], [said]: readonly When[] = []): Entry[] {
  if (!now.when.year) return now.of.row.quote ? entries.slice(1) : [];
  const earlier = entries.filter((each) => latestFirst(now, each) < 0 && each.when.months === now.when.months);
  return earlier.filter(
    (each) => isYearBefore(each.when, now.when) || (!said?.byYear && latestFirst(each, earlier[0] as Entry) === 0),
  );
}

/** Of the entries that a figure may be for, one that it agrees with, or else the one that it is nearest to. */
export function closest(
  said: Said,
  line: Quantity,
  entries: readonly Entry[],
  shift: number = 0,
): Reckoning | undefined {
  const { figure } = said.quoted;
  let best: Reckoning | undefined;
  let least = Infinity;
  const consider = (entry: Entry, before?: Entry): void => {
    const formula = formulaOf(said, entry, before);
    if (!formula) return;
    const agreeing = agrees(figure, formula);
    // A table may print a change as a line of its own, and a change in a percentage may be meant in points.
    if (!agreeing && said.role !== "level" && (!before || (said.role === "rate" && isRatio(entry.of)))) return;
    const distance = agreeing ? -1 : Math.abs(Math.log(Math.abs(resultOf(formula) / figure.amount)));
    if (best && !(distance < least)) return;
    const bits = agreeing ? Math.min(agreementOf(figure, formula), MOST_BITS) : 0;
    [best, least] = [{ said, formula, entry, before, agrees: agreeing, bits }, distance];
  };
  for (const entry of entries) {
    consider(entry);
    if (said.role !== "level") for (const before of sinceOf(said, entry, line.entries, shift)) consider(entry, before);
  }
  return best;
}

function sinceOf({ since }: Said, now: Entry, entries: readonly Entry[], shift: number): Entry[] {
  if (!since[0]?.year) return earlierThan(now, entries, since);
  const isNamed = (each: Entry): boolean => since.some((when) => fits(when, each.when, shift));
  return entries.filter((each) => latestFirst(now, each) < 0 && each.when.months === now.when.months && isNamed(each));
}

function formulaOf({ role, quoted: { figure } }: Said, { of, over }: Entry, before?: Entry): Working | undefined {
  if (role !== "level" && !before && of.row.quote) return undefined;
  if (over) return role === "level" && isRatio(figure) ? { of, over, times: wholeOf(figure) } : undefined;
  const less = before?.of;
  if (role === "rate" && !isRatio(of)) {
    return less && less.amount * of.amount > 0 ? { of, less, over: less, times: wholeOf(figure) } : undefined;
  }
  if (isRatio(figure) !== isRatio(of)) return undefined;
  return { of, less, times: timesOf(figure, of, of.amount - (less?.amount ?? 0)) };
}

/** 1 if the line rose in the sense of the sentence, -1 if it fell, and 0 if that cannot be told. */
export function directionOf({ subject, said, sentence }: Assertion, now: Figure, before: Figure): number {
  // "The net position fell to a deficit of" and "the deficit rose to" say the same.
  const adverse = sentence.tokens.findIndex(({ kind }) => kind === "adverse");
  const verb = sentence.tokens.findIndex(({ kind }) => kind in DIRECTIONS);
  if (adverse > verb && verb >= 0 && adverse < (said.at(-1)?.at ?? 0) && subject.some(({ kind }) => kind === "adverse"))
    return 0;
  const change = Math.sign(now.amount - before.amount);
  if (now.amount > 0 && before.amount > 0) return change;
  // A loss or a cost that is printed as a negative grows as it falls. Other income that is negative may do either.
  const isCost =
    subject.some(({ kind }) => kind === "adverse") ||
    (says(now.row.label, "cost") && !says(now.row.label, "remainder"));
  return now.amount < 0 && before.amount < 0 && isCost ? -change : 0;
}
