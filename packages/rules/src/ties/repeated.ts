import { groupBy } from "@fvb/taxonomy";
import { isTagged } from "../facts.js";
import { claimOf } from "../judge/claim.js";
import type { Ledger } from "../ledger.js";
import { linesIn, type Quantity } from "../prose/lines.js";
import type { Relation, Rule } from "../relation.js";
import { kindOfMismatch, type Mismatch } from "./claims.js";
import { staleHeadings } from "./headings.js";
import { pairsByName } from "./namesakes.js";
import { notesIn } from "./notes.js";
import { labelOfLine, likenessOf, type Meeting, type Pair, pairsByFigure, roleOfLine } from "./pairs.js";
import { inferredTie, Places } from "./places.js";
import { joinSiblings } from "./siblings.js";

/** Lines that agree in this many digits are one quantity whatever they are called, and in these if their names are alike. */
const [SURE_DIGITS, NAMED_DIGITS] = [5, 2];
/** A line is held against no more sources that differ from it. */
const MOST_MISMATCHES = 2;
/** Nor is more than this asked about the other lines of two tables. */
const MOST_BESIDE = 40;

/** docs/tie-out.md describes how it matches them. */
export const repeated: Rule = {
  name: "repeated",
  description:
    "A line that is printed in two tables is the same in both: a note and its statement, a summary and its source.",
  *relations(ledger: Ledger): Iterable<Relation> {
    if (ledger.tables.length < 2 || ledger.figures.every(isTagged)) return;
    const lines = joinSiblings(linesIn(ledger)).sort((a, b) => Number(b.table.primary) - Number(a.table.primary));
    const places = new Places(lines);
    const misdated = staleHeadings(lines, places);
    const isDated = ({ copy }: Pair): boolean => !misdated.some(({ figures }) => figures?.[0]?.table === copy.table);
    const pairs = [
      ...lines.flatMap((line) => pairsByFigure(line, places)),
      ...pairsByName(lines, places, ledger),
    ].filter((pair) => isUntagged(pair) && isDated(pair));
    const ties = pairs.filter((pair) => pair.differing.length === 0 && isTie(pair));
    for (const own of groupBy(ties, ({ copy }) => copy).values()) {
      // The first source that has a period speaks for the others, which are tied to it in their turn.
      const meetings = own.sort(likeliestFirst).flatMap(({ agreeing }) => agreeing);
      for (const [meeting] of groupBy(meetings, ({ copy }) => copy).values()) yield relationOf(meeting);
    }
    for (const mismatch of mismatchesAmong(pairs, places, ledger)) {
      const claim = claimOf(kindOfMismatch(mismatch), mismatch);
      const agreeing = isTie(mismatch) ? mismatch.agreeing : [];
      for (const meeting of [...agreeing, ...mismatch.differing]) yield { ...relationOf(meeting), claim };
    }
    ledger.notices.push(...misdated);
  },
};

function relationOf({ copy, source, factor }: Meeting): Relation {
  return inferredTie(copy.of, source.of, factor);
}

/** Tags say for themselves which figures are one fact. */
function isUntagged({ agreeing, differing }: Pair): boolean {
  return [...agreeing, ...differing].some(({ copy, source }) => !isTagged(copy.of) || !isTagged(source.of));
}

function isTie(pair: Pair): boolean {
  return pair.digits >= (likenessOf(pair) > 0.3 ? NAMED_DIGITS : SURE_DIGITS);
}

/** Whether there is reason enough to judge a difference. A balance and a year's movement agree where it began at nil. */
function mayBeOne(pair: Pair): boolean {
  const { copy, source, agreeing, differing, digits } = pair;
  const kinds = [copy, source].map(({ table }) => table.statement.kind);
  if (copy.table.primary)
    return !kinds.includes("balance-sheet") && !!roleOfLine(copy) && roleOfLine(copy) === roleOfLine(source);
  if (agreeing.length === 0) return true;
  if (differing[0]?.copy.of.measure !== "money" && labelOfLine(copy) !== labelOfLine(source)) return false;
  return digits >= NAMED_DIGITS && likenessOf(pair) > (digits < 3 ? 0.65 : 0.3);
}

function likeliestFirst(a: Pair, b: Pair): number {
  const rankOf = (pair: Pair): number => Number(pair.source.table.primary) + 2 * likenessOf(pair);
  return rankOf(b) - rankOf(a) || a.source.index - b.source.index;
}

/** The pairs that differ, unless either line has a partner in the other's table that agrees wherever they meet. */
function mismatchesAmong(pairs: readonly Pair[], places: Places, ledger: Ledger): Mismatch[] {
  const settled = new Map<Quantity, Set<number>>();
  const settle = (line: Quantity, { index }: Quantity): unknown =>
    settled.set(line, (settled.get(line) ?? new Set<number>()).add(index));
  for (const { copy, source, agreeing, differing } of pairs) {
    if (differing.length > 0 || agreeing.length < 2) continue;
    settle(copy, source);
    settle(source, copy);
  }
  const isOpen = ({ copy, source, differing }: Pair): boolean =>
    differing.length > 0 && !settled.get(copy)?.has(source.index) && !settled.get(source)?.has(copy.index);
  const open = pairs.filter((pair) => isOpen(pair) && mayBeOne(pair));
  const chosen = [...groupBy(open, ({ copy }) => copy).values()].flatMap((own) =>
    own.sort(likeliestFirst).slice(0, MOST_MISMATCHES),
  );
  const tablesOf = ({ copy, source }: Pair): number => copy.index * ledger.tables.length + source.index;
  const byTables = groupBy(
    [...pairs.filter((pair) => pair.differing.length === 0 && isTie(pair)), ...chosen],
    tablesOf,
  );
  const bySource = groupBy(chosen, ({ source }) => source.table);
  const notes = notesIn(ledger);
  return chosen.map((pair) => {
    const without = (others: readonly Pair[] = []): Pair[] =>
      others.slice(0, MOST_BESIDE).filter(({ source }) => source !== pair.source);
    return {
      ...pair,
      places,
      notes,
      beside: without(byTables.get(tablesOf(pair))),
      others: without(bySource.get(pair.source.table)),
    };
  });
}
