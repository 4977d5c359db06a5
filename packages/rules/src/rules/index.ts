import { inferredSum } from "../infer/index.js";
import type { Rule } from "../relation.js";
import { balance } from "./balance.js";
import { cash } from "./cash.js";
import { earningsPerShare } from "./earnings-per-share.js";
import { equity } from "./equity.js";
import { lostLine } from "./lost-line.js";
import { members } from "./members.js";
import { depreciation, netIncome } from "./net-income.js";
import { prior } from "./prior.js";
import { repeated } from "./repeated.js";
import { retainedEarnings } from "./retained-earnings.js";
import { sameFact } from "./same-fact.js";
import { subtotal } from "./subtotal.js";
import { sum } from "./sum.js";

/** The built-in rules, in the order that they run. A rule sees which totals the earlier ones have footed. */
export const RULES: readonly Rule[] = [
  sum,
  inferredSum,
  members,
  balance,
  subtotal,
  lostLine,
  netIncome,
  depreciation,
  cash,
  retainedEarnings,
  equity,
  earningsPerShare,
  sameFact,
  repeated,
  prior,
];
