import { kindOfTitle, meaningOf, parsePeriod, type Role, roleOfLabel, says } from "@fvb/taxonomy";
import { LINES_ABOVE } from "../grid.js";
import { isScaleNote } from "./scale-note.js";
import { hasFigures, type Table, type TableRow } from "./table.js";
import { isFurniture, isNoteHeading, isStatementTitle, type Title, titleOf } from "./titles.js";

export interface TitledTable extends Table {
  title: Title;
}

/** Titles the tables, and joins those that a page break or a repeated header has split. */
export function joinTables(tables: readonly Table[]): TitledTable[] {
  const joined: TitledTable[] = [];
  for (const table of tables) {
    const last = joined.at(-1);
    const title = titleOf(table);
    if (last && (continues(last, table, title) || isOtherSide(last, table, title)))
      append(last, withMarginOf(last, underColumnsOf(last, table)));
    else if (last && last.name === table.name && !title.primary && (table.resumes || isSequel(last, table)))
      joined.push(resumed(last, table));
    else joined.push({ ...table, title });
  }
  return joined;
}

/** In points. A table that starts further in than this has a margin of its own. */
const DEEPEST_INDENT = 60;

/** The side that is printed on the right is no deeper for that. */
function withMarginOf(first: Table, second: Table): Table {
  const [left = 0, right = 0] = [first, second].map(({ rows }) =>
    rows.reduce((least, { label, indent }) => (label === "" ? least : Math.min(least, indent)), Infinity),
  );
  const shift = right - left;
  if (second.layout !== "page" || !Number.isFinite(shift) || Math.abs(shift) < DEEPEST_INDENT) return second;
  return { ...second, rows: second.rows.map((row) => ({ ...row, indent: row.indent - shift })) };
}

function append(first: Table, second: Table): void {
  // Markdown and print often give each section a heading and a table of its own.
  const label = second.above.at(-1) ?? "";
  if ((says(label, "section") || says(label, "side")) && !isStatementTitle(label)) {
    first.rows.push({ label, cells: first.headings.map(() => null), indent: second.rows[0]?.indent ?? 0 });
  }
  for (const row of second.rows) first.rows.push(row);
  first.complete ??= second.complete;
}

function continues(first: TitledTable, second: Table, title: Title): boolean {
  if (first.headings.length !== second.headings.length || first.name !== second.name) return false;
  const unheaded = second.headings.every((headings) => headings.length === 0);
  const between = second.above.filter(
    (line) => !isFurniture(line) && !isScaleNote(line) && !first.above.includes(line),
  );
  const mayDiffer = (title.primary || between.length === 0) && hasLikeHeadings(first, second);
  if (!unheaded && headingKey(first) !== headingKey(second) && !mayDiffer) return false;
  if (!first.title.primary && second.layout === "page" && isCarriedOver(first, second, between)) return true;
  if (!first.title.primary)
    return (
      second.layout === "page" &&
      between.length === 0 &&
      (second.above.length > 0 || !second.resumes) &&
      !isNoteHeading(second.corner) &&
      !repeats(first, second)
    );
  if (title.primary && (kindOfTitle(title.text) !== kindOfTitle(first.title.text) || says(title.text, "aside")))
    return false;
  if (
    !title.primary &&
    (isFinished(first) ||
      between.length > 2 ||
      between.some((line) => line.length > 60 || line.endsWith(":") || isNoteHeading(line)))
  )
    return false;
  return !repeats(first, second);
}

const ASSETS: readonly Role[] = ["totalAssets", "assetsLessCurrentLiabilities", "fixedAssets", "currentAssets"];
const CLAIMS: readonly Role[] = [
  "liabilitiesAndEquity",
  "totalEquity",
  "equity",
  "netPosition",
  "fundBalances",
  "totalFunds",
];

/** A balance sheet's sides are often two tables, each with its own title or headings. */
function isOtherSide(first: TitledTable, second: Table, title: Title): boolean {
  const beyond = endsOf(first.headings.slice(0, -second.headings.length));
  if (first.headings.length < second.headings.length || first.name !== second.name) return false;
  if (first.headings.length > second.headings.length && (beyond !== "" || endsOf(second.headings) === "")) return false;
  if ([first.title, title].some(({ text, primary }) => primary && kindOfTitle(text) !== "balance-sheet")) return false;
  const isHeadedAlike =
    endsOf(second.headings) === ""
      ? first.title.primary && (second.headings.flat().length === 0 || headingKey(first) === headingKey(second))
      : endsOf(first.headings) === endsOf(second.headings);
  if (!isHeadedAlike) return false;
  const has = ({ rows }: Table, side: readonly Role[]): boolean =>
    rows.some(({ label }) => meaningOf(label).roles.some((role) => side.includes(role)) && !says(label, "balance"));
  const isOnly = (table: Table, side: readonly Role[]): boolean =>
    has(table, side) && !has(table, side === ASSETS ? CLAIMS : ASSETS);
  return (
    (isOnly(first, ASSETS) && isOnly(second, CLAIMS)) ||
    (first.title.primary && isOnly(first, CLAIMS) && isOnly(second, ASSETS))
  );
}

function endsOf(headings: Table["headings"]): string {
  const named = (texts: readonly string[]): string | undefined =>
    (["priorPeriod", "currentPeriod"] as const).find((cue) => texts.some((text) => says(text, cue)));
  return headings.map((texts) => parsePeriod(texts.join(" "))?.end ?? named(texts) ?? "").join("");
}

/** The assets may have columns for cost and depreciation before those that the other side shares. */
function underColumnsOf(first: Table, second: Table): Table {
  const extra = first.headings.length - second.headings.length;
  if (extra === 0) return second;
  const rows = second.rows.map(({ cells, signed, unread, ...row }) => ({
    ...row,
    cells: [...Array<null>(extra).fill(null), ...cells],
    signed: signed && [...Array<boolean>(extra).fill(false), ...signed],
    ...(unread && { unread: unread.map((each) => ({ ...each, column: each.column + extra })) }),
  }));
  return { ...second, rows };
}

/** A table straight after a statement, under the same headings, gives its other periods. */
function isSequel(first: TitledTable, second: Table): boolean {
  const lowest = ({ headings }: Table): string => headings.map((texts) => texts.at(-1)).join();
  return (
    first.title.primary &&
    first.name === second.name &&
    !isFinished(first) &&
    second.above.every(isFurniture) &&
    lowest(first) === lowest(second)
  );
}

/** A note's table that a page cuts off before its total goes on overleaf, though its labels come again. */
function isCarriedOver(first: Table, second: Table, between: readonly string[]): boolean {
  const isTotal = (row: TableRow | undefined): boolean =>
    !!row && (!!row.total || row.label === "" || says(row.label, "total") || says(row.label, "balance"));
  const [ends, goesOn] = [isTotal(first.rows.findLast(hasFigures)), second.rows.filter(hasFigures).some(isTotal)];
  if (ends || first.place === second.place || !first.place?.startsWith("page")) return false;
  return between.every((line) => says(line, "continued")) && (goesOn || !repeats(first, second));
}

/** A statement's next page may leave out some words of its headings, or wrap them differently. */
function hasLikeHeadings(first: TitledTable, second: Table): boolean {
  if (!first.title.primary || first.layout !== "page" || first.place === second.place) return false;
  const wordsOf = (texts: readonly string[] = []): string[] =>
    texts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return first.headings.every((texts, column) => {
    const [fewer = [], more = []] = [texts, second.headings[column]].map(wordsOf).sort((a, b) => a.length - b.length);
    return fewer.every((word) => more.includes(word));
  });
}

export function headingKey({ headings }: Table): string {
  return headings.map((texts) => texts.join("").replace(/\W/g, "").toLowerCase()).join();
}

/** The same lines again are another statement: another period's, or another company's. */
function repeats(first: Table, second: Table): boolean {
  const labels = second.rows.filter(hasFigures).map((row) => row.label);
  const opening = new Set(first.rows.slice(0, 400).map((row) => row.label));
  return labels.filter((label) => opening.has(label)).length > labels.length / 2;
}

/** What follows a balance sheet's last line is a table of its own, such as the assets of consolidated entities. */
function isFinished({ rows }: Table): boolean {
  return roleOfLabel(rows.at(-1)?.label ?? "") === "liabilitiesAndEquity";
}

/** A table under new headings keeps its title. If they only name another period, it keeps its columns too. */
function resumed(first: TitledTable, second: Table): TitledTable {
  const table = {
    ...second,
    title: first.title,
    above: [...first.above, ...second.above].slice(-LINES_ABOVE),
    corner: second.corner || first.corner,
  };
  if ((!second.above.every(isFurniture) || isNoteHeading(second.corner)) && second.layout !== "table")
    table.title = titleOf(second);
  const fresh = [...new Set(second.headings.flat())];
  if (fresh.length !== 1 || first.headings.length !== second.headings.length || first.headings.length === 1)
    return table;
  const shared = (text: string): boolean => first.headings.every((headings) => headings.includes(text));
  const isReplaced = (text: string): boolean => shared(text) && !parsePeriod(text) === !parsePeriod(fresh[0] ?? "");
  return {
    ...table,
    headings: first.headings.map((headings) => [...fresh, ...headings.filter((text) => !isReplaced(text))]),
  };
}
