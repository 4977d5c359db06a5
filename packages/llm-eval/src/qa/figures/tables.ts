import { checkText, type TextFigure } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { cellAt, FvbError, formatFigure, groupBy, type StatementSet } from "@fvb/taxonomy";
import type { Fitted } from "../fit.js";
import type { CheckedFigure } from "./check.js";
import { citationsIn, splitClaims } from "./citations.js";
import { lineCheck } from "./lines.js";

/** What the tables of one filing's passages make of an answer. */
interface Comparison {
  /** The passages, counted from 1. */
  numbers: number[];
  otherLineOf: ReturnType<typeof lineCheck>;
  set: StatementSet;
  figures: TextFigure[];
}

/**
 * Holds an answer's figures against the line and period that their sentences name, in the tables of the filings that
 * they cite. Looking a figure up cannot tell that it is another year's, nor work out a margin.
 */
export async function checkAgainstTables(
  answer: string,
  figures: readonly CheckedFigure[],
  evidence: readonly Fitted[],
): Promise<CheckedFigure[]> {
  const numbered = evidence.map((passage, at) => ({ ...passage, number: at + 1 }));
  const filings = groupBy(numbered, ({ evidence: { id, metadata } }) => metadata?.doc ?? id);
  // Citations are blanked, so that offsets stay and no number of theirs is taken for a figure.
  const text = answer.replace(/\[[\d,; –-]+\]/g, (citation) => " ".repeat(citation.length));
  const comparisons = await Promise.all([...filings.values()].map((passages) => compare(text, passages)));
  const claims = splitClaims(answer);
  return figures.map((figure) => {
    const { start: from = 0, end: to, cites: own = [] } = claims.find(({ end }) => figure.start < end) ?? {};
    const cites = own.length > 0 ? own : citationsIn(answer);
    const verdicts = comparisons
      .filter(({ numbers }) => numbers.some((number) => cites.includes(number)))
      .map(({ set, figures, otherLineOf }): Partial<TextFigure> & { set: StatementSet } => {
        const checked = figures.find(({ start, end }) => start < figure.end && figure.start < end);
        const isOpen = figure.status === "found" && checked?.verdict !== "contradicts";
        const message = isOpen && otherLineOf(text.slice(from, to), figure.start - from);
        return message ? { set, verdict: "contradicts", message } : { set, ...checked };
      });
    const agreeing = verdicts.find(({ verdict }) => verdict === "agrees");
    if (agreeing && figure.status === "unsupported") {
      return {
        ...figure,
        status: "derived",
        calculation: `worked out from ${cellsText(agreeing.set, agreeing.cells)}`,
      };
    }
    // A sentence about two companies contradicts the tables of one with each figure of the other.
    const isContradicted = verdicts.length > 0 && verdicts.every(({ verdict }) => verdict === "contradicts");
    return isContradicted
      ? {
          ...figure,
          status: "contradicted",
          calculation: undefined,
          reason: verdicts[0]?.message?.replace(/ +(?=[ .,])/g, ""),
        }
      : figure;
  });
}

async function compare(text: string, passages: readonly (Fitted & { number: number })[]): Promise<Comparison> {
  const sets = await Promise.all(passages.map(tablesOf));
  const set = { company: { name: passages[0]?.evidence.metadata?.company }, statements: sets.flat() };
  const figures = set.statements.length > 0 ? checkText(text, set) : [];
  const printed = passages.map((passage) => passage.text).join("\n\n");
  return { numbers: passages.map(({ number }) => number), otherLineOf: lineCheck(text, set, printed), set, figures };
}

async function tablesOf({ evidence: { headings = [] }, text }: Fitted): Promise<StatementSet["statements"]> {
  const name = /^\|/m.test(text) ? "passage.md" : "passage.txt";
  try {
    const { statements } = await readStatements([...headings, text].join("\n\n"), { name });
    // A line's number within a passage would help nobody.
    return statements.map((statement) => ({ ...statement, place: undefined }));
  } catch (error) {
    if (error instanceof FvbError) return [];
    throw error;
  }
}

function cellsText(set: StatementSet, cells: TextFigure["cells"] = []): string {
  const named = cells.map((ref) => {
    const { value = 0, decimals } = cellAt(set, ref) ?? {};
    return `${set.statements[ref.statement]?.rows[ref.row]?.label} ${formatFigure(value, decimals)}`;
  });
  return named.join(" and ");
}
