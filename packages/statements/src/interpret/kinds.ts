import { type Cue, kindOfRows, kindOfTitle, parsePeriod, roleOfLabel, type StatementKind, says } from "@fvb/taxonomy";
import type { TitledTable } from "./join.js";
import { hasFigures, type TableRow } from "./table.js";
import { isStatementTitle } from "./titles.js";

/** Statements of a part of the company, or figures that are not its actual results. */
const NOT_THE_WHOLE = ["segment", "proForma", "extract"] as const;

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
  /** It stands for its kind only if no other table does. */
  weak: boolean;
}

/**
 * Each table's kind. A long document repeats its statements in part (summaries, the parent company alone), so
 * only the fullest run of them counts as primary.
 */
export function kindsOf(tables: readonly TitledTable[]): StatementKind[] {
  const all = runsOf(tables);
  const strong = new Set(all.flat().flatMap(({ kind, weak }) => (weak ? [] : kind)));
  const counts = ({ kind, weak }: Candidate): boolean => !weak || !strong.has(kind);
  const runs = all.map((run) => run.filter(counts)).sort((a, b) => weightOf(b) - weightOf(a));
  const kinds = tables.map((): StatementKind => "other");
  const found = new Set<StatementKind>();
  for (const run of [runs[0] ?? [], untitledNear(runs[0] ?? [], tables).filter(counts), ...runs.slice(1)]) {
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
      const sharesPage = table.place?.startsWith("page") && table.place === tables[index - 1]?.place;
      between += table.title.part || sharesPage || standsAmongStatements(table) ? 0 : 1;
      return;
    }
    if (between > MAX_BETWEEN) runs.push([]);
    runs.at(-1)?.push(candidate(table, index, kind));
    between = 0;
  });
  return runs;
}

/** Budget comparisons and reconciliations are printed between a government's statements. */
function standsAmongStatements({ above }: TitledTable): boolean {
  return above.slice(-6).some((line) => line.length < 100 && (says(line, "reconciliation") || says(line, "budget")));
}

/** No statement compares this many years, unless it is a spreadsheet's. */
const YEARS_OF_A_SUMMARY = 5;
/** A shorter table needs a line that belongs in the statement that its title names. */
const FULL = 20;

function candidate(table: TitledTable, index: number, kind: StatementKind): Candidate {
  const { title, rows, headings, layout } = table;
  const years = new Set(headings.flatMap((texts) => parsePeriod(texts.join(" "))?.end.slice(0, 4) ?? []));
  const separate = [title.text, ...table.above.slice(-3)].some((text) => says(text, "separate"));
  const compares = kind === "balance-sheet" && headings.some((texts) => says(texts.at(-1) ?? "", "changeColumn"));
  const weak =
    (separate && !says(title.text, "group")) ||
    [table.corner, rows[0]?.label ?? ""].some((text) => text.length < 20 && says(text, "separate")) ||
    (layout !== "sheet" && (years.size >= YEARS_OF_A_SUMMARY || compares)) ||
    (kind !== "equity" && rows.length < FULL && !rows.some(({ label }) => roleOfLabel(label, kind)));
  return { index, kind, rows: rows.length, weak };
}

/** A statement whose title is garbled still stands beside the others. */
function untitledNear(run: readonly Candidate[], tables: readonly TitledTable[]): Candidate[] {
  const [first = Infinity, last = -Infinity] = [run[0]?.index, run.at(-1)?.index];
  return tables.flatMap((table, index) => {
    const near = index >= first - MAX_BETWEEN - 1 && index <= last + MAX_BETWEEN + 1;
    const kind = near ? claimedKind(table, true) : "other";
    return kind === "other" ? [] : [candidate(table, index, kind)];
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
  const { title, name } = table;
  if (title.part || (!title.primary && !byContent) || table.rows.length < 3 || !isOfTheWhole(table)) return "other";
  const named =
    title.primary || title.text === name
      ? (kindOfTitle(title.text) ?? kindOfTitle(title.text.replace(/[_-]+/g, " ")))
      : undefined;
  if (named && (title.primary || named === "other" || named === "equity")) {
    const combined =
      named === "comprehensive-income" && (contentKind(table) === "income-statement" || leadsToIncome(table));
    return combined ? "income-statement" : named;
  }
  const content = contentKind(table);
  return content === "other" && named && !table.resumes ? named : content;
}

/** Under IFRS one statement may arrive at the year's profit, and then go on to other comprehensive income. */
function leadsToIncome({ rows }: TitledTable): boolean {
  const lines = rows.filter(hasFigures).map(({ label }) => roleOfLabel(label, "income-statement"));
  return lines.some((role, index) => index > 1 && (role === "pretaxIncome" || role === "operatingIncome"));
}

/** Whether the title, the lines under it and the headings leave it the entity's own statement. */
function isOfTheWhole({ title, above, headings, rows }: TitledTable): boolean {
  // What is left of a paragraph above a statement's title is about something else.
  const isCaption = (line: string): boolean =>
    line.length < 100 && !(title.primary && /^\(?\p{Ll}.{40}|\p{L}{3}\)?\.$/u.test(line));
  const opening = rows.slice(0, 1).flatMap((row) => (hasFigures(row) ? [] : row.label));
  const context = [title.text, ...above.slice(-5).filter(isCaption), ...opening];
  const columns = headings.flat();
  const any = (texts: readonly string[], cue: Cue): boolean => texts.some((text) => says(text, cue));
  if (NOT_THE_WHOLE.some((cue) => any(context, cue) || any(columns, cue))) return false;
  // A note that gathers an amount from several statements, a trial balance, and a table of contents.
  if (rows.length < FULL && rows.slice(1).some((row) => !hasFigures(row) && isStatementTitle(row.label))) return false;
  if (any(columns, "debit") && any(columns, "credit")) return false;
  if (isContents(rows.slice(0, MAX_STATEMENT_ROWS))) return false;
  // The parent's columns may stand beside the group's. A government's funds are summed with eliminations.
  if (any(columns, "eliminations"))
    return rows.some(
      ({ label }) => roleOfLabel(label) === "fundBalances" || roleOfLabel(label) === "changeInNetAssets",
    );
  return (
    any(columns, "group") ||
    !(
      any(
        headings.map((texts) => texts.join(" ")),
        "parentOnly",
      ) || context.some((text) => says(text, "parentOnly") && !says(text, "group"))
    )
  );
}

function isContents(rows: readonly TableRow[]): boolean {
  const entries = rows.filter(({ label }) => says(label, "contentsEntry")).length;
  if (entries === 0) return false;
  const pages = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.value ?? []));
  const rise = pages.every((page, index) => Number.isInteger(page) && page < 1000 && page >= (pages[index - 1] ?? 1));
  return entries > (rise ? 0 : rows.length / 2);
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
