/** What a label says of its line. A cue only sets the odds; the figures decide. */
export type Cue =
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

const TOTAL = /\b(?:sub-?)?totals?\b|^(?:summe|gesamt|totale|totaal)\b/;
const ROW_TOTAL = /^\W*(?:grand |net |sub-?)?total|\b(?:sub-?)?totals?\W*$|^(?:summe|gesamt|totaal)\b/;
const COLUMN_TOTAL = /\b(?:consolidated|combined|full year|year to date|ytd)\b/;
const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DATE = `(?:${MONTH} \\d+,?|\\d+ ${MONTH}) \\d{4}`;
const BALANCE = new RegExp(
  [
    `^(?:\\w+ )?balances?\\b(?! sheet| due)`,
    `\\bbalances?,? (?:at|as of|as at|${MONTH} \\d)`,
    "\\b(?:beginning|end|start) of (?:the )?(?:fiscal )?(?:year|period|quarter|month)",
    `^\\D{0,50}, ${MONTH} (?:1|30|31)$`,
    "\\b(?:beginning|ending|opening|closing)\\b(?! costs)",
    `^(?:\\D{0,50}(?:\\b(?:at|as of) |[,—–-] ?))?${DATE}\\W*$`,
  ].join("|"),
);
const ONLY_DATE = new RegExp(`^${DATE}\\W*$`);
const OPENING = /\b(?:beginning|opening|start)\b|\bjan(?:uary|\.)? 1\b|\b1 january\b/;
const RESULT =
  /\b(?:total|net|gross|income|earnings|profit|loss|margin|ebitd?a?|adjusted|activities|funds|surplus|operations|equity|change|increase|decrease|variance|difference|diluted|present value|fair value|carrying|cash flows?|liabilit(?:y|ies)|revenues?)\b/;
const ACTIVITY = /\b(operating|investing|financing)(?: activit|:?$)/;
const MEMO = /^\W*(?:of which|exercisable|vested and|thereof|including|includes|memo)\b/;
const LESS = /^\W*(?:less|deduct|minus)\b(?! than)|^\(-\)/;
const COST =
  /\b(?:costs?|expenses?|tax|taxes|provision|depreciation|amorti[sz]ation|impairments?|research|selling|marketing|administrative|restructuring|non-?controlling|minority|dividends|allowance|losses|cogs)\b/;
const NOT_COST = /\bbefore\b|^(?:other |interest )*income\b(?! tax)|\bnet of tax/;
const CHANGE = /\b(?:change|vs|versus|variance|increase|decrease|growth|better|worse|favou?rable)\b/;
const DATES = new RegExp(`\\b${MONTH}|\\b(?:q\\d|three|six|nine|twelve)\\b|[^\\p{L}]`, "gu");
const REMAINDER = /\b(?:others?|thereafter|miscellaneous|sundry)\b/;
const UNADDABLE =
  /%|\b(?:average|avg|percent(?:age)?|rate$|rates? \(|ratios?|yields?|price|per|eps|in years|life|lives|basis points|bps)\b|\(years/;

/** Each function takes a label as this returns it. */
export function foldLabel(label: string): string {
  const words = label.includes(" ") ? label : label.replace(/([a-z])([A-Z])|_/g, "$1 $2");
  return words.toLowerCase().trim();
}

export function cueOfRow(label: string): Cue {
  if (MEMO.test(label)) return "memo";
  if (BALANCE.test(label)) return OPENING.test(label) ? "opening" : "balance";
  if (label === "" || ROW_TOTAL.test(label)) return "total";
  return RESULT.test(label) ? "result" : "item";
}

export function cueOfColumn(label: string): Cue {
  if (TOTAL.test(label) || COLUMN_TOTAL.test(label)) return "total";
  return RESULT.test(label) || /\b(?:balance|ending|closing|fy)/.test(label) ? "result" : "item";
}

export const isDate = (label: string): boolean => ONLY_DATE.test(label);
export const saysPosition = (label: string): boolean => /\b(?:assets|liabilities|equity)$/.test(label);
export const saysRemainder = (label: string): boolean => REMAINDER.test(label);
export const saysChange = (label: string): boolean => CHANGE.test(label);
export const saysTotalFirst = (label: string): boolean => label.startsWith("total");
export const saysLess = (label: string): boolean => LESS.test(label);
export const saysCost = (label: string): boolean => COST.test(label) && !NOT_COST.test(label);
/** Averages, rates and prices, which a total does not add up. */
export const saysUnaddable = (label: string): boolean => UNADDABLE.test(label);

export function withoutDates(label: string): string {
  return label.replace(DATES, "");
}

/** What is left of a label without "total", asides and punctuation, to match a total with its heading. */
export function subjectOf(label: string): string {
  return ACTIVITY.exec(label)?.[1] ?? label.replace(/\([^()]*\)|\b(?:sub-?)?totals?\b|s\b|[^\p{L}]/gu, "");
}
