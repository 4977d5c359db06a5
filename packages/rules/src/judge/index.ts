import type { StatementSet } from "@fvb/taxonomy";
import { checkLedger } from "../check.js";
import { ledgersOf } from "../ledger.js";
import { RULES } from "../rules/index.js";
import { type Judgement, judge } from "./judge.js";

export type { Judgement };

/** Every relation that fails, with the evidence and the ruling, also those that no report shows. For fitting. */
export function judgementsOf(set: StatementSet): Judgement[] {
  return ledgersOf(set).flatMap((ledger) => judge(ledger, checkLedger(ledger, RULES)));
}
