import type { CellRef, Quote, Statement, StatementSet } from "./statement.js";

export type Verdict = "consistent" | "inconsistent" | "insufficient" | "unreadable";

/** A cell that may hold the wrong number. */
export interface Suspect {
  statement: string;
  label: string;
  /** The last day of the cell's period, or its column's heading where it has none. */
  period: string;
  /** The column's heading. */
  column: string;
  /** As printed. */
  value: number;
  /** The value that would mend every relation that this cell breaks. */
  suggested?: number;
  /** Why it ranks where it does: "6,331 is printed in Note 4". */
  evidence?: string;
  place?: string;
  /** The name of its file, where a document is made of several. */
  file?: string;
  cell: CellRef;
  /** Set if it stands in a sentence. Its `label` is then the words around it. */
  quote?: Quote;
}

/** One relation between cells, and how it came out. */
export interface Check {
  rule: string;
  /** A sum within one table foots; figures in different places tie. */
  kind: "foot" | "tie";
  /** Who says that it must hold: the source, accounting, or the table's layout. */
  basis: "declared" | "accounting" | "inferred";
  /** A `quotient` is its first terms, added, over its last. */
  operation: "sum" | "quotient";
  holds: boolean;
  total: CellRef;
  /** A weight applies to the printed value. */
  terms: { cell: CellRef; weight: number }[];
  /** What the terms come to, in the total's scale. */
  computed: number;
  /** The difference that rounding can explain, in the total's scale. */
  tolerance: number;
}

/** Something that was weighed in judging a failed check. */
export interface Evidence {
  name: string;
  /** As a clause: "it holds in other columns". */
  says: string;
  /** Log-odds: each bit doubles the odds of a mistake, and each negative bit halves them. */
  bits: number;
}

export interface Finding {
  rule: string;
  /** Figures that contradict each other are an error. Faulty tags, restatements and unread parts are warnings. */
  severity: "error" | "warning";
  /** A sentence that can be checked with a calculator. */
  message: string;
  /** Most likely first. */
  suspects: Suspect[];
  /** The broken relations that this one cause explains, as indexes into the report's `checks`. */
  checks: number[];
  /** What decided its severity, the weightiest first. Absent where nothing was weighed. */
  evidence?: Evidence[];
  /** It is a warning about a total of the statements, which keeps them from being called consistent. */
  blocks?: true;
}

/** A line that is named as a total and does not foot, where more speaks for another cause than for a mistake. */
export interface Unresolved {
  rule: string;
  message: string;
  /** The total, in each column where it fails. */
  totals: Suspect[];
  evidence: Evidence[];
}

export interface Report {
  verdict: Verdict;
  /** The figures in tables and sentences, and how many of them some check constrains. */
  coverage: { cells: number; checked: number };
  findings: Finding[];
  unresolved: Unresolved[];
  /** How many sums and ties hold only within rounding. */
  rounded: number;
  /** Every relation that could be checked. A cell that is in none is unchecked. */
  checks: Check[];
  /** The amounts and percentages of the prose, a row each. References reach it through `referredTo`. */
  text?: Statement;
}

/** What a report's references count through: a document's tables, the earlier filing's, and the figures of its prose. */
export function referredTo(set: StatementSet, { text }: Report, prior?: StatementSet): StatementSet {
  return { ...set, statements: set.statements.concat(prior?.statements ?? [], text ?? []) };
}
