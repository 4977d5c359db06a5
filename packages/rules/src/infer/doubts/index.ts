import type { Relation } from "../../relation.js";
import { hasSlip } from "../../slips.js";
import { isCued } from "../grid.js";
import { mayBeAbridged } from "./abridged.js";
import { failsOften, mayBeChance } from "./chance.js";
import { columnsAddUp, mayDifferInKind, mayNotAdd } from "./lanes.js";
import { isRollForward, type Miss } from "./miss.js";
import { mayBeMisaligned, mayLackFigure } from "./missing.js";
import { readsOtherwise } from "./readings.js";

export type Verdict = Pick<Relation, "ifBroken" | "ifVouched" | "caveat">;

export const UNCHECKED: Verdict = { ifBroken: "unchecked" };

/** The reasons why a miss may be no error. It is one only if none of them applies. */
const DOUBTS: readonly ((miss: Miss) => boolean)[] = [
  failsOften,
  mayBeChance,
  mayNotAdd,
  mayDifferInKind,
  columnsAddUp,
  mayLackFigure,
  mayBeMisaligned,
  readsOtherwise,
  mayBeAbridged,
];

export function verdictOn(miss: Miss): Verdict {
  const { sum, held, onFace, survey } = miss;
  const doubt = DOUBTS.find((applies) => applies(miss));
  // Where all else in a statement adds up, a line left out and a wrong figure are about as likely.
  if (doubt === mayBeAbridged && onFace && survey.isOnlyFault(miss)) {
    // A missing line seldom happens to equal what two swapped digits make.
    return hasSlip(miss.trial, "digits")
      ? {}
      : { ifBroken: "warning", caveat: "Unless a line was left out, one of these figures is wrong." };
  }
  if (doubt) return UNCHECKED;
  // A statement's total must add up even if no one figure is at fault: a line is lost, or an error carried through.
  const binding = onFace && (isRollForward(sum) || (isCued(sum.total) && held > 0));
  return binding ? {} : { ifVouched: "unchecked" };
}
