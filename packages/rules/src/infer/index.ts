import type { Ledger, Table } from "../ledger.js";
import type { Relation, Rule } from "../relation.js";
import { DOUBTS, mayBeAbridged } from "./doubts.js";
import { mustAdd, type Trial } from "./evidence.js";
import { type Footing, footingsOf } from "./footing.js";
import { isCued } from "./grid.js";
import { isRollForward, type Miss, missesOf } from "./miss.js";
import { Survey } from "./survey.js";

export const inferredSum: Rule = {
  name: "inferred-sum",
  description: "Totals equal the lines that a table's labels, layout and other columns show them to add up.",
  *relations(ledger: Ledger): Iterable<Relation> {
    for (const table of ledger.tables) {
      if (table.statement.kind !== "narrative") yield* relationsOf(table, ledger);
    }
  },
};

type Verdict = Pick<Relation, "ifBroken" | "ifVouched">;

const UNCHECKED: Verdict = { ifBroken: "unchecked" };

function relationOf({ total, terms }: Trial, verdict: Verdict): Relation {
  return { kind: "foot", basis: "inferred", total, terms, ...verdict };
}

function* relationsOf(table: Table, { footed }: Ledger): Iterable<Relation> {
  const footings = footingsOf(table);
  let survey: Survey | undefined;
  for (const footing of footings) {
    const wanted = ({ total }: Trial): boolean => footing.grid.direction === "across" || !footed.has(total);
    for (const trial of footing.held)
      if (wanted(trial) && isTelling(footing, trial)) yield relationOf(trial, UNCHECKED);
    if (table.statement.complete === false || footing.missed.length === 0) continue;
    survey ??= new Survey(footings);
    for (const miss of missesOf(footing, survey)) if (wanted(miss.trial)) yield relationOf(miss.trial, verdictOn(miss));
  }
}

/** A rate that equals the one above it, or a line that happens to, would not be wrong if it differed. */
function isTelling({ grid, sum }: Footing, { lane, total }: Trial): boolean {
  return sum.evidence.proofs > 0 || (isCued(sum.total) && mustAdd(grid, lane, total));
}

function verdictOn(miss: Miss): Verdict {
  const doubt = DOUBTS.find((applies) => applies(miss));
  // Where all else in a statement adds up, a line left out and a wrong figure are about as likely.
  if (doubt === mayBeAbridged && miss.onFace && miss.survey.isOnlyFault(miss)) return { ifBroken: "warning" };
  if (doubt) return UNCHECKED;
  // A statement's total must add up even if no one figure is at fault: a line is lost, or an error carried through.
  return miss.onFace && (isRollForward(miss.sum) || (isCued(miss.sum.total) && miss.held > 0))
    ? {}
    : { ifVouched: "unchecked" };
}
