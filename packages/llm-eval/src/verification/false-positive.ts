import type { FalsePositivePattern } from "@fvb/taxonomy/records";

/** In order, because a complaint about a result also names the lines that lead to it. */
const TOPICS: readonly (readonly [FalsePositivePattern, RegExp])[] = [
  ["retained-earnings", /retained earnings|accumulated deficit/i],
  [
    "balance-equation",
    /liabilities\b.{0,60}\bequity|equity\b.{0,60}\bliabilities|(?:accounting|balance sheet) equation/i,
  ],
  ["net-income", /net (?:income|earnings|loss)|before (?:income )?tax|pre-?tax/i],
  ["operating-income", /operating (?:income|profit|loss)|income from operations/i],
  ["revenue-cost", /gross (?:profit|margin)|cost of (?:goods|sales|revenue)|\bcogs\b/i],
  ["incomplete-subtotal", /total (?:current |non-?current )?(?:assets|liabilities)|\bsum(?:s|med)?\b|subtotal|add up/i],
];

const CASH_FLOW_TOTAL = /cash (?:flows? )?(?:from|provided|used)|(?:operating|investing|financing) activities/i;
export const COMPLAINT =
  /\b(?:not|but|however|versus|vs|instead|off|than)\b|n't\b|≠|inconsisten|mismatch|discrepan|differ/i;

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s|\n/);
}

/**
 * Sorts a false alarm into the paper's Table 10 by the first thing that it complains of. Models often list checks that
 * pass before the one that fails, and put the first line that they looked at as the location.
 */
export function falsePositivePattern(explanation: string = "", location: string = ""): FalsePositivePattern {
  const complaints = sentencesOf(explanation).filter((sentence) => COMPLAINT.test(sentence));
  for (const text of [...complaints, location.replaceAll("_", " ")]) {
    // These sums start from net income, but are not about how it is derived.
    if (CASH_FLOW_TOTAL.test(text)) return "incomplete-subtotal";
    const topic = TOPICS.find(([, pattern]) => pattern.test(text));
    if (topic) return topic[0];
  }
  return "other";
}
