import { decimalMarkOf, type Paragraph, type Statement, type StatementKind, type StatementSet } from "@fvb/taxonomy";
import { type Grid, type Layout, LINES_ABOVE, type TextBlock } from "../grid.js";
import { toBlocks } from "./blocks.js";
import { missingStatements, readCover } from "./cover.js";
import { dayOrderOf } from "./day-order.js";
import { splitEdgarReport } from "./edgar-report.js";
import { toLines } from "./figures.js";
import { headingKey, joinTables, type TitledTable } from "./join.js";
import { kindsOf } from "./kinds.js";
import type { Line } from "./lines.js";
import { alignFiscalYears, sharePeriod } from "./periods.js";
import { addParagraphs, tidyProse } from "./prose.js";
import { reshape } from "./reshape.js";
import { statedScales, toStatement } from "./statement.js";
import type { Table } from "./table.js";
import { toTable } from "./tabulate.js";
import { leadOf } from "./titles.js";
import { upright } from "./upright.js";
import { withYearsAcross } from "./year-rows.js";

/** Turns what a format found into statements. */
export function interpret({
  grids,
  below = [],
  cover = [],
  dei: _,
  statements: extra = [],
  ...given
}: Layout): StatementSet {
  const found = tablesOf(grids, below);
  const tables = joinTables(found.tables).flatMap(splitEdgarReport);
  const prose = tidyProse(proseAmong(tables, found.texts));
  const kinds = kindsOf(tables);
  const { dayFirst, doubts = [] } = dayOrderOf(tables, prose);
  const statements = toStatements(tables, kinds, dayFirst);
  const details = { ...readCover(cover), ...given };
  const periodEnd = details.periodEnd ?? latestEnd(statements);
  const notices = [...(details.notices ?? []), ...missingStatements(details.form, kinds), ...doubts];
  return {
    ...details,
    ...(periodEnd && { periodEnd }),
    ...(notices.length > 0 && { notices }),
    statements: [...statements, ...extra],
    ...(prose.length > 0 && { prose }),
  };
}

/** `texts` has the text before each table as it was found, and then what follows the last. */
function proseAmong(tables: readonly Table[], texts: readonly TextBlock[][]): Paragraph[] {
  let after = 0;
  return texts.flatMap((blocks, order) => {
    while ((tables[after]?.order ?? Infinity) < order) after++;
    // A spread that adds a field gives each copy a shape of its own, and slows all the code that reads it.
    return blocks.map((block) => Object.assign({}, block, { after }));
  });
}

function toStatements(tables: readonly TitledTable[], kinds: readonly StatementKind[], dayFirst?: true): Statement[] {
  const scales = tables.map(statedScales);
  tables.forEach((table, index) => {
    const previous = tables[index - 1];
    const isSequel = previous && table.layout === "page" && table.place === previous.place;
    if (isSequel && headingKey(table) === headingKey(previous)) scales[index] ??= scales[index - 1];
  });
  // The primary statements share one scale, though only one of them may say so.
  const shared = scales.find((each, index) => each && kinds[index] !== "other");
  const statements = tables.map((table, index) => {
    const kind = kinds[index] ?? "other";
    const inherited = kind === "other" || !shared ? undefined : { money: shared.money, shares: 0 };
    return toStatement(table, kind, scales[index] ?? inherited, index + 1, dayFirst);
  });
  sharePeriod(statements);
  alignFiscalYears(statements);
  return statements;
}

function tablesOf(grids: readonly Grid[], below: readonly TextBlock[]): { tables: Table[]; texts: TextBlock[][] } {
  const mark = decimalMarkOf(printedTexts(grids));
  const tables: Table[] = [];
  const texts: TextBlock[][] = [[]];
  const keep = (blocks: readonly TextBlock[]): void => {
    for (const block of blocks) texts.at(-1)?.push(block);
  };
  let carried: string[] = [];
  for (const grid of grids.flatMap((each) => reshape(each, mark))) {
    keep(grid.above ?? []);
    if (grid.taken) {
      carried = [];
      continue;
    }
    // Titles are often set in tables of their own, so the text of one without figures passes to the next.
    const above = [
      ...(grid.name === undefined ? carried.slice(-LINES_ABOVE) : []),
      ...(grid.above ?? []).slice(-LINES_ABOVE).map(({ text }) => text),
    ];
    const lines = toLines(grid, mark);
    const { blocks, rest } = toBlocks(lines, grid.layout, above);
    carried = [];
    let next = 0;
    for (const block of blocks) {
      const table = toTable({ ...block, above: [...carried.slice(-LINES_ABOVE), ...block.above] }, grid, tables.length);
      carried = table ? [] : [...carried.slice(-LINES_ABOVE), ...block.above];
      if (!table) continue;
      const top = lines.indexOf((block.top ?? block.body[0]) as Line, next);
      addParagraphs(texts.at(-1) ?? [], grid.rows.slice(next, top), grid.layout);
      next = lines.indexOf(block.body.at(-1) as Line, top) + 1;
      if (grid.layout !== "sheet") table.lead = leadOf(texts);
      tables.push(upright(withYearsAcross(table)));
      texts.push([]);
    }
    addParagraphs(texts.at(-1) ?? [], grid.rows.slice(next), grid.layout);
    carried = carried.concat(rest);
  }
  keep(below);
  return { tables, texts };
}

/** This many cells are enough to show how a document writes its numbers. */
const SAMPLE = 5000;

function printedTexts(grids: readonly Grid[]): string[] {
  const [texts, stored]: [string[], string[]] = [[], []];
  for (const { rows } of grids) {
    for (const { cells } of rows) {
      if (texts.length + stored.length > SAMPLE) break;
      for (const { figure, text } of cells.slice(1)) (figure && !figure.fact ? stored : texts).push(text);
    }
  }
  // Of figures pasted with points for thousands, a spreadsheet stores as numbers only those below a thousand.
  return stored.every((text) => /^-?\d{1,3}$|^20\d\d$/.test(text)) ? [...texts, ...stored] : texts;
}

function latestEnd(statements: readonly Statement[]): string | undefined {
  return statements
    .filter(({ kind }) => kind !== "other")
    .flatMap(({ columns }) => columns.flatMap(({ period }) => (period?.end.length === 10 ? [period.end] : [])))
    .sort()
    .at(-1);
}
