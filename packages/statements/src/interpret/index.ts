import { decimalMarkOf, type Statement, type StatementKind, type StatementSet } from "@fvb/taxonomy";
import { type Grid, type Layout, LINES_ABOVE } from "../grid.js";
import { toBlocks } from "./blocks.js";
import { missingStatements, readCover } from "./cover.js";
import { splitEdgarReport } from "./edgar-report.js";
import { joinTables, type TitledTable } from "./join.js";
import { kindsOf } from "./kinds.js";
import { toLines } from "./lines.js";
import { alignFiscalYears, sharePeriod } from "./periods.js";
import { reshape } from "./reshape.js";
import { statedScales, toStatement } from "./statement.js";
import type { Table } from "./table.js";
import { toTable } from "./tabulate.js";
import { upright } from "./upright.js";

/** Turns what a format found into statements. */
export function interpret({ grids, cover = [], statements: extra = [], ...given }: Layout): StatementSet {
  const tables = joinTables(tablesOf(grids)).flatMap(splitEdgarReport);
  const kinds = kindsOf(tables);
  const statements = toStatements(tables, kinds);
  const details = { ...readCover(cover), ...given };
  const periodEnd = details.periodEnd ?? latestEnd(statements);
  const notices = [
    ...(details.notices ?? []),
    ...missingStatements(details.form, kinds),
    ...tables.flatMap(({ unread }, index) => (unread && kinds[index] !== "other" ? [unread] : [])),
  ];
  return {
    ...details,
    ...(periodEnd && { periodEnd }),
    ...(notices.length > 0 && { notices }),
    statements: [...statements, ...extra],
  };
}

function toStatements(tables: readonly TitledTable[], kinds: readonly StatementKind[]): Statement[] {
  const scales = tables.map(statedScales);
  // The primary statements share one scale, though only one of them may say so.
  const shared = scales.find((each, index) => each && kinds[index] !== "other");
  const statements = tables.map((table, index) => {
    const kind = kinds[index] ?? "other";
    const inherited = kind === "other" || !shared ? undefined : { money: shared.money, shares: 0 };
    return toStatement(table, kind, scales[index] ?? inherited, index + 1);
  });
  sharePeriod(statements);
  alignFiscalYears(statements);
  return statements;
}

function tablesOf(grids: readonly Grid[]): Table[] {
  const mark = decimalMarkOf(printedTexts(grids));
  const tables: Table[] = [];
  let carried: string[] = [];
  for (const grid of grids.flatMap((each) => reshape(each, mark))) {
    // Titles are often set in tables of their own, so the text of one without figures passes to the next.
    const above = [...(grid.name === undefined ? carried.slice(-LINES_ABOVE) : []), ...(grid.above ?? [])];
    const { blocks, rest } = toBlocks(toLines(grid, mark), { ...grid, above });
    carried = [];
    for (const block of blocks) {
      const table = toTable({ ...block, above: [...carried.slice(-LINES_ABOVE), ...block.above] }, grid);
      if (table) tables.push(upright(table));
      carried = table ? [] : [...carried.slice(-LINES_ABOVE), ...block.above];
    }
    carried = carried.concat(rest);
  }
  return tables;
}

/** This many cells are enough to show how a document writes its numbers. */
const SAMPLE = 5000;

function* printedTexts(grids: readonly Grid[]): Generator<string> {
  let count = 0;
  for (const { rows } of grids) {
    for (const { cells } of rows) {
      for (const cell of cells.slice(1)) if (!cell.figure || cell.figure.fact) yield cell.text;
      count += cells.length;
      if (count > SAMPLE) return;
    }
  }
}

function latestEnd(statements: readonly Statement[]): string | undefined {
  return statements
    .filter(({ kind }) => kind !== "other")
    .flatMap(({ columns }) => columns.flatMap(({ period }) => (period?.end.length === 10 ? [period.end] : [])))
    .sort()
    .at(-1);
}
