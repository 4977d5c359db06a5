import type { TaggedCell } from "@fvb/statements/inline";
import { groupBy, measureOf, scalesStated } from "@fvb/taxonomy";
import { maxBy } from "../max-by.js";
import { membersKey } from "../xbrl/facts.js";
import { Labels } from "../xbrl/labels.js";
import { periodKey } from "../xbrl/periods.js";
import { admits, type Presentation } from "../xbrl/presentation.js";
import { showsFigures, type TaggedTable } from "../xbrl/printed-table.js";
import { markTaggedBalances } from "./balances.js";
import { describeColumns } from "./columns.js";
import { type FactLine, gridOf, type Tabulated } from "./grid.js";
import type { TablesOfRole } from "./match.js";

/** A table's caption on its units is no heading of the rows below it. */
function isCaption(label: string): boolean {
  return label.startsWith("(") || scalesStated(label).length > 0;
}

/** A table whose columns are named by what they hold, so that the next page's can be joined to them. */
interface TablePage {
  lines: FactLine[];
  /** By column, from left to right. */
  headings: Map<string, string>;
}

/** The rows and columns as printed. Pages are joined unless they have no column in common. */
export function layOutPrinted({ role, tables }: TablesOfRole): Tabulated[] {
  // The print has its own words for nearly everything, which spares reading the label linkbase.
  const labels = new Labels();
  const joined: TablePage[] = [];
  for (const page of tables.map((table) => pageOf(table, role, labels, tables.length > 1))) {
    const last = joined.at(-1);
    if (last && [...page.headings.keys()].some((column) => last.headings.has(column))) join(last, page);
    else joined.push(page);
  }
  const totals = new Set(role?.lines.filter((line) => /total/i.test(line.preferred)).map((line) => line.concept));
  return joined.map(({ lines, headings }) => {
    const grid = gridOf(lines, headings, labels);
    markTaggedBalances(grid);
    for (const row of grid.rows) if (!row.members && !row.balance && totals.has(row.concept ?? "")) row.total = true;
    return grid;
  });
}

/** A column that is new on a page goes after the one that it follows there. */
function join(first: TablePage, next: TablePage): void {
  const order = [...first.headings];
  let at = 0;
  for (const entry of next.headings) {
    const known = order.findIndex(([column]) => column === entry[0]);
    if (known < 0) order.splice(at++, 0, entry);
    else at = known + 1;
  }
  first.headings = new Map(order);
  first.lines = first.lines.concat(next.lines);
}

function pageOf(table: TaggedTable, role: Presentation | undefined, labels: Labels, several: boolean): TablePage {
  const rows = table.rows.filter((row) => showsFigures(row) || !isCaption(row.label));
  const byColumn = groupBy(several ? rows.flatMap((row) => row.figures) : [], (figure) => figure.column);
  const names = several
    ? columnNames(table.headings.map((_, column) => byColumn.get(column)?.map(({ tags }) => choose(tags, role)) ?? []))
    : table.headings.map((_, column) => `${column}`);
  const lines = rows.map(({ label, figures, untagged, unread }): FactLine => {
    const cells = figures.map(({ column, tags }) => ({ column: names[column] ?? "", cell: choose(tags, role) }));
    const concept = cells[0]?.cell.fact.concept ?? "";
    return {
      label: label || labels.of(concept),
      cells,
      untagged: untagged.map(({ column, cell }) => ({ column: names[column] ?? "", cell })),
      unread: unread.map((each) => ({ column: names[each.column] ?? "", unread: each })),
      depth: role?.concepts.get(concept)?.depth,
    };
  });
  return { lines, headings: new Map(names.map((name, column) => [name, table.headings[column] ?? ""])) };
}

/** Of the tags on one figure, the one that the statement has most use for. */
function choose(tags: readonly TaggedCell[], role: Presentation | undefined): TaggedCell {
  if (tags.length === 1 || !role) return tags[0] as TaggedCell;
  const isSummed = (concept: string): boolean =>
    role.sums.some((sum) => sum.total === concept || sum.parts.some((part) => part.line === concept));
  return maxBy(tags, ({ fact }) => Number(admits(role, fact)) + Number(isSummed(fact.concept))) as TaggedCell;
}

function columnNames(columns: readonly TaggedCell[][]): string[] {
  const described = describeColumns(columns);
  const across = new Set(described.flatMap(({ period }) => (period ? periodKey(period) : []))).size > 1;
  const seen = new Map<string, number>();
  return described.map(({ period, members }, index) => {
    const counts = columns[index]?.every((cell) => measureOf(cell.unit) === "shares");
    const name = `${across && period ? periodKey(period) : ""} ${membersKey(members)} ${!across && counts}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}
