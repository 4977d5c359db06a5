import type { Cell, Statement, StatementSet } from "@fvb/taxonomy";
import { measureOf } from "@fvb/taxonomy";
import type { Tier } from "@fvb/taxonomy/records";
import { asPrinted, primaryStatements } from "../primary-statements.js";
import { sentenceFigures } from "./sentences.js";

/** What one tier shows of one filing. In a report, the last statement holds the figures of the prose. */
export interface Excerpt {
  tier: Tier;
  set: StatementSet;
}

/** The tiers that a document can fill, each with more in it than the one before. */
export function excerptsOf(document: StatementSet): Excerpt[] {
  const filings = primaryStatements(document);
  const excerpts = filings.map((set): Excerpt => ({ tier: "statements", set }));
  const [only] = filings;
  // Without its printed pages a note has only the lines that were tagged, and so could not be called clean.
  if (only && filings.length === 1 && document.prose?.length) {
    const tables = document.statements.filter(isTable).map(asPrinted);
    const tagged = tables.filter(({ rows }) => rows.some(({ cells }) => cells.some((cell) => cell?.fact)));
    if (tagged.some(({ kind }) => kind === "other"))
      excerpts.push({ tier: "notes", set: { ...only, statements: tagged } });
    const prose = document.prose.map(({ text, heading, after }) => ({
      text,
      heading,
      after: document.statements.slice(0, after).filter(isTable).length,
    }));
    excerpts.push({ tier: "report", set: { ...only, statements: [...tables, sentenceFigures(document)], prose } });
  }
  return excerpts.map(({ tier, set }) => ({ tier, set: { ...set, statements: set.statements.map(asDraft) } }));
}

function isTable({ kind, rows }: Statement): boolean {
  return kind !== "narrative" && rows.some(({ cells }) => cells.some(Boolean));
}

/** Rescaled figures are no longer exact, and a filer's own unit may carry its name. */
function asDraft(statement: Statement): Statement {
  const plain = ({ exact: _, ...cell }: Cell): Cell =>
    measureOf(cell.unit) === "other" ? { ...cell, unit: "count" } : cell;
  const rows = statement.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => cell && plain(cell)) }));
  return { ...statement, rows };
}
