import { type Meaning, without } from "@fvb/taxonomy";

/** What a label says of its line's part in sums. It only sets the odds; the figures decide. */
export type LineCue =
  /** Says that it is a total, or has no label. */
  | "total"
  /** Starts a roll-forward. */
  | "opening"
  /** Ends a roll-forward, and may start the next. */
  | "balance"
  /** A result that accounting defines, or one with a rule above it. */
  | "subtotal"
  /** Often computed from other lines: "Gross profit", "Net cash used in investing activities". */
  | "result"
  /** Repeats part of another line: "of which secured". */
  | "memo"
  | "item";

export function cueOfRow(label: Meaning): LineCue {
  if (label.says("memo")) return "memo";
  if (label.says("balance")) return label.says("opening") ? "opening" : "balance";
  if (label.text === "" || label.says("total")) return "total";
  return label.says("result") ? "result" : "item";
}

export function cueOfColumn(label: Meaning): LineCue {
  if (label.says("totalColumn")) return "total";
  return label.says("result") || label.says("resultColumn") ? "result" : "item";
}

/** What is left of a heading without its period. */
export function withoutDates({ text }: Meaning): string {
  return without(text, "periodWord").replace(/\P{L}/gu, "");
}
