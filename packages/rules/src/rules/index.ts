import { derived } from "../derived/index.js";
import { inferredSum } from "../infer/inferred-sum.js";
import { prose } from "../prose/index.js";
import type { Rule } from "../relation.js";
import { prior } from "../ties/prior.js";
import { references } from "../ties/references.js";
import { repeated } from "../ties/repeated.js";
import { balance } from "./balance.js";
import { cash } from "./cash.js";
import { depreciation } from "./depreciation.js";
import { earningsPerShare } from "./earnings-per-share.js";
import { equity } from "./equity.js";
import { formula } from "./formula.js";
import { members } from "./members.js";
import { netAssets } from "./net-assets.js";
import { netBookValue } from "./net-book-value.js";
import { netIncome } from "./net-income.js";
import { parts } from "./parts.js";
import { retainedEarnings } from "./retained-earnings.js";
import { sameFact } from "./same-fact.js";
import { subtotal } from "./subtotal.js";
import { sum } from "./sum.js";
import { trialBalance } from "./trial-balance.js";

/** The built-in rules, in the order that they run. A rule sees which totals the earlier ones have footed. */
export const RULES: readonly Rule[] = [
  sum,
  inferredSum,
  members,
  balance,
  subtotal,
  parts,
  trialBalance,
  netBookValue,
  formula,
  netIncome,
  depreciation,
  cash,
  retainedEarnings,
  equity,
  netAssets,
  earningsPerShare,
  sameFact,
  repeated,
  references,
  prior,
  derived,
  prose,
];
