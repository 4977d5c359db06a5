import type { StatementKind } from "@fvb/taxonomy";
import type { SearchContext } from "../methods/method.js";
import { passageOf } from "../methods/method.js";
import { searchStatement } from "../methods/statements.js";
import type { IndexedFiling } from "../routing/companies.js";
import { figuresId, filingKey } from "../store/indexed-form.js";
import { headingsAt } from "../text/passages.js";
import { rowsOf, type StoredRow, storedRows } from "./stored.js";

const KINDS: readonly StatementKind[] = ["income-statement", "balance-sheet", "cash-flow"];

/** A filing's figures: those kept when it was indexed or, for a corpus of plain records, those that its pages print. */
export async function rowsOfFiling({ doc, key }: IndexedFiling, { store }: SearchContext): Promise<StoredRow[]> {
  const [stored] = doc ? await store.get([figuresId(doc)]) : [];
  if (stored) return storedRows(stored);
  const { readStatements } = await import("@fvb/statements");
  const rows: StoredRow[] = [];
  for (const kind of KINDS) {
    const [match] = await searchStatement(kind, { name: "", filings: new Map([[key, 1]]) }, [], store);
    if (!match || filingKey(match.chunk.metadata) !== key) continue;
    const { id, text, metadata } = match.chunk;
    const printed = [...headingsAt(text, match.start), passageOf(match)].join("\n\n");
    const set = await readStatements(printed, { name: printed.includes("\n|") ? "page.md" : "page.txt" }).catch(
      () => undefined,
    );
    const place = metadata.page === undefined ? id : `page ${metadata.page}`;
    for (const row of rowsOf(set?.statements.filter((statement) => statement.kind === kind) ?? [])) {
      rows.push({ ...row, figures: row.figures.map((figure) => ({ ...figure, place })) });
    }
  }
  return rows;
}
