/** FinVerBench's error taxonomy: Tables 2 and 13 of the paper. */

export const ERROR_CATEGORIES = {
  AE: "Arithmetic",
  CL: "Cross-statement linkage",
  YoY: "Year over year",
  MR: "Magnitude and rounding",
} as const;
export type ErrorCategory = keyof typeof ERROR_CATEGORIES;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface ErrorSubtypeDefinition {
  category: ErrorCategory;
  difficulty: Difficulty;
  description: string;
  /** In percent, for a subtype that is defined by its size. The others take each of `MAGNITUDES`. */
  magnitude?: number;
}

// biome-ignore format: a table reads best with a row to a line
export const ERROR_SUBTYPES = {
  "AE-Row": { category: "AE", difficulty: "easy", description: "Lines do not add up to their subtotal" },
  "AE-Col": { category: "AE", difficulty: "easy", description: "Subtotals do not add up to their total" },
  "CL-NI/RE": { category: "CL", difficulty: "medium", description: "Net income differs from what flows to retained earnings" },
  "CL-NI/CFS": { category: "CL", difficulty: "medium", description: "The cash flow statement starts from another net income" },
  "CL-Cash": { category: "CL", difficulty: "medium", description: "Ending cash differs from the balance sheet's cash" },
  // The paper leaves this one out and so gives it no difficulty. It takes that of its category.
  "CL-D&A": { category: "CL", difficulty: "medium", description: "Depreciation differs between two statements" },
  "YoY-Open": { category: "YoY", difficulty: "medium", description: "A prior closing balance differs from the opening balance" },
  "YoY-Chg": { category: "YoY", difficulty: "medium", description: "A stated change differs from the change between periods" },
  "MR-Minor": { category: "MR", difficulty: "hard", description: "A figure is off by less than 1%", magnitude: 0.5 },
  "MR-Mod": { category: "MR", difficulty: "medium", description: "A figure is off by 1 to 5%", magnitude: 2 },
  "MR-Sig": { category: "MR", difficulty: "easy", description: "A figure is off by 5 to 20%", magnitude: 10 },
  "MR-Ext": { category: "MR", difficulty: "easy", description: "A figure is off by more than 20%", magnitude: 25 },
} as const satisfies Record<string, ErrorSubtypeDefinition>;
export type ErrorSubtype = keyof typeof ERROR_SUBTYPES;

/** Algorithm 1's sizes of error, in percent of the true value. */
export const MAGNITUDES: readonly number[] = [0.5, 1, 2, 5, 10, 20];

export const MAGNITUDE_BANDS = ["<1%", "1-5%", "5-20%", ">=20%"] as const;
type MagnitudeBand = (typeof MAGNITUDE_BANDS)[number];

/** The ranges of Tables 3 and 8. Each includes its lower end, which the paper's counts show. */
export function magnitudeBand(percent: number): MagnitudeBand {
  if (percent < 1) return "<1%";
  if (percent < 5) return "1-5%";
  return percent < 20 ? "5-20%" : ">=20%";
}
