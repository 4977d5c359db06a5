import { isCued, isPrimary } from "../grid.js";
import { isNamed, isRollForward, type Miss } from "./miss.js";

/** The log-odds that a sum needs for its failure to count: where more speaks for it, as a rule, and where less does. */
const BACKED_BITS = 2;
const USUAL_BITS = 6;
const UNUSUAL_BITS = 16;
/** A subtotal that repeats its one line in this many lanes is meant to. */
const HABITUAL_LANES = 4;

/** The sum itself may be a coincidence. */
export function mayBeChance(miss: Miss): boolean {
  const { sum, held, onFace, corroboration } = miss;
  const { bits, evidence, total, departures } = sum;
  if (held === 0) return false;
  if (corroboration === "crossing" || (onFace && isCued(total))) return bits < BACKED_BITS;
  if (!isNamed(sum) && !isBorneOut(miss)) return true;
  if (corroboration) return bits < BACKED_BITS;
  const unusual = departures > 1 || (total.cue === "item" && evidence.proofs < 3);
  return bits < (unusual ? UNUSUAL_BITS : USUAL_BITS);
}

/** The less a label says, the more lanes must show the sum. Rows are many, so a sum across needs more of them. */
function isBorneOut({ grid, sum: { total, evidence }, trial, held }: Miss): boolean {
  // Figures that are nearly in proportion, as in a sensitivity table, nearly add up.
  if (Math.abs(trial.gap) <= 2 * trial.tolerance) return false;
  if (isCued(total) && held >= HABITUAL_LANES) return true;
  const plain = !isCued(total) && total.cue !== "result";
  return evidence.proofs >= (grid.direction === "across" ? 3 : 1) + Number(plain);
}

/** Wrong figures are rare. A sum that fails in many lanes lacks a line. */
export function failsOften({ grid, sum, held, failed, corroboration }: Miss): boolean {
  if (failed <= 1 || (corroboration === "crossing" && failed <= held)) return false;
  if (isRollForward(sum) && isPrimary(grid.table)) return failed > held;
  return grid.direction === "across" || !(sum.demanded || corroboration) || failed > held / 4;
}
