import type { FilingDescription } from "@fvb/retrieval";

/** One filing of an index, with what `fvb index --remove` takes: its id and its file. */
export function filingLine({ company, ticker, year, quarter, form, doc, source }: FilingDescription): string {
  const name = [company, ticker && `(${ticker})`, year, quarter && `Q${quarter}`, form].filter(Boolean).join(" ");
  return [name || "No company", doc && `[${doc}]`, source].filter(Boolean).join("  ");
}
