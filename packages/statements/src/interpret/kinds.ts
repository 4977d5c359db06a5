import { kindOfRows, kindOfTitle, type StatementKind, says } from "@fvb/taxonomy";
import type { TitledTable } from "./join.js";
import { hasFigures } from "./table.js";

/** Statements of a part of the company, or figures that are not its actual results. */
const NOT_THE_WHOLE = ["parentOnly", "segment", "proForma", "extract"] as const;

/** The primary statements stand together, with at most this many other tables between two of them. */
const MAX_BETWEEN = 2;
/** In a document with more tables than this, a table needs a title to count as a primary statement. */
const FEW_TABLES = 8;

/** A table with a smaller share of the lines of its neighbour of the same kind is an extract. */
const MIN_SHARE = 0.35;

interface Candidate {
  index: number;
  kind: StatementKind;
  rows: number;
}

/**
 * Each table's kind. A long document repeats its statements in part (summaries, the parent company alone), so
 * only the fullest run of them counts as primary.
 */
export function kindsOf(tables: readonly TitledTable[]): StatementKind[] {
  const runs = runsOf(tables).sort((a, b) => weightOf(b) - weightOf(a));
  const kinds = tables.map((): StatementKind => "other");
  const found = new Set<StatementKind>();
  for (const run of [runs[0] ?? [], untitledNear(runs[0] ?? [], tables), ...runs.slice(1)]) {
    if (found.has("income-statement") && found.has("cash-flow") && found.has("balance-sheet")) break;
    const longest = longestOf(run);
    const fresh = run.filter(
      ({ kind, rows }) => !found.has(kind) && (kind === "equity" || rows >= (longest.get(kind) ?? 0) * MIN_SHARE),
    );
    for (const { index, kind } of fresh) kinds[index] = kind;
    for (const { kind } of fresh) found.add(kind);
  }
  return kinds;
}

function runsOf(tables: readonly TitledTable[]): Candidate[][] {
  const needsTitle = tables.length > FEW_TABLES && tables.some((table) => table.title.primary);
  const runs: Candidate[][] = [];
  let between = Infinity;
  tables.forEach((table, index) => {
    const kind = claimedKind(table, !needsTitle || table.name !== undefined);
    if (kind === "other") {
      between += table.title.part ? 0 : 1;
      return;
    }
    if (between > MAX_BETWEEN) runs.push([]);
    runs.at(-1)?.push({ index, kind, rows: table.rows.length });
    between = 0;
  });
  return runs;
}

/** A statement whose title is garbled still stands beside the others. */
function untitledNear(run: readonly Candidate[], tables: readonly TitledTable[]): Candidate[] {
  const [first = Infinity, last = -Infinity] = [run[0]?.index, run.at(-1)?.index];
  return tables.flatMap((table, index) => {
    const near = index >= first - MAX_BETWEEN - 1 && index <= last + MAX_BETWEEN + 1;
    const kind = near ? claimedKind(table, true) : "other";
    return kind === "other" ? [] : [{ index, kind, rows: table.rows.length }];
  });
}

function longestOf(run: readonly Candidate[]): Map<StatementKind, number> {
  const longest = new Map<StatementKind, number>();
  for (const { kind, rows } of run) longest.set(kind, Math.max(rows, longest.get(kind) ?? 0));
  return longest;
}

/** More kinds count for most, and then more lines. */
function weightOf(run: readonly Candidate[]): number {
  return [...longestOf(run).values()].reduce((sum, rows) => sum + 20 + Math.min(rows, 60), 0);
}

function claimedKind(table: TitledTable, byContent: boolean): StatementKind {
  const { title, above, headings, name } = table;
  if (title.part || (!title.primary && !byContent) || table.rows.length < 3) return "other";
  const context = [title.text, ...above.slice(-5).filter((line) => line.length < 100), ...headings.flat()];
  if (context.some((text) => NOT_THE_WHOLE.some((cue) => says(text, cue)))) return "other";
  const named = title.primary || title.text === name ? kindOfTitle(title.text.replace(/[_-]+/g, " ")) : undefined;
  if (named && (title.primary || named === "other" || named === "equity")) {
    const combined = named === "comprehensive-income" && contentKind(table) === "income-statement";
    return combined ? "income-statement" : named;
  }
  const content = contentKind(table);
  return content === "other" && named && !table.resumes ? named : content;
}

/** Longer tables are ledgers or data sets. */
const MAX_STATEMENT_ROWS = 1000;

function contentKind({ rows, headings }: TitledTable): StatementKind {
  if (rows.length > MAX_STATEMENT_ROWS) return "other";
  const components = headings.some((texts) => says(texts.join(" "), "equityColumn"));
  return components && rows.some(({ label }) => says(label, "balance"))
    ? "equity"
    : kindOfRows(rows.filter(hasFigures));
}
