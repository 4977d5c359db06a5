import { type Cell, measureOf } from "@fvb/taxonomy";
import { type Scales, scalesOf } from "./scale-note.js";
import { hasFigures, type Table, type TableRow } from "./table.js";

const PER_SHARE =
  /\bper[ -](?:(?:basic|diluted|common|ordinary|class [a-c]|weighted|average|and|equivalent|preferred)[ -])*(?:share|unit|ads)\b|\bper (?:\S+ ){1,4}share$|\b[ed]ps\b|\b(?:exercise|share|stock) price\b|\bgrant[ -]date fair value\b/i;
const SHARES =
  /\bin shares\b|\(shares\)|\b(?:weighted|average)\b(?!.*\b(?:price|value)\b).*\b(?:shares|units)\b|^(?:total |number of |basic |diluted |common |ordinary |treasury |dilutive )*shares?(?: (?:used|outstanding|issued$|number)|$| ?\((?:basic|diluted))|^(?:\S+ ){0,4}number of (?:\S+ )?(?:shares|options|units)\b|\bshares? outstanding$|\bshares used\b/i;
const RATIO =
  /^%|\(%\)|[ ,]%$|\bas a (?:%|percent)|\bpercent(?:age)?\b(?! of completion)|% (?:of|change|growth)|\b(?:tax|growth|average interest|discount|effective) rate(?: for calcs)?$|\b(?:(?:revenue|sales|income|eps|flow|dividend|cash) growth|ratio|yield)(?: \(\w+\))?$/i;

/** A par value or a count of shares in a label describes the stock; the figures are still money. */
const DESCRIBES_STOCK = /par value|\bauthorized\b|[\p{Sc}(] ?\d*\.\d|\d,\d{3}|\d (?:cents )?per\b|\bat cost\b/iu;

function unitOfLabel(label: string): string | undefined {
  const text = label.includes(" ") ? label : label.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  if (/\(in (?:\w+ )?per\b/i.test(text)) return "/shares";
  if (
    !/share|unit|ads|ps\b|price|value|%|percent|rate|growth|ratio|yield|options/i.test(text) ||
    DESCRIBES_STOCK.test(text)
  )
    return undefined;
  const subject = text.replace(/,? ?\bexcept\b[^)]*/i, "");
  if (SHARES.test(subject)) return "shares";
  if (PER_SHARE.test(subject))
    return /^(?:numerator|net (?:income|loss|earnings)\b.*\b(?:for|used))\b/i.test(subject) ? undefined : "/shares";
  return RATIO.test(subject) ? "pure" : undefined;
}

function unitOfHeading(headings: readonly string[]): string | undefined {
  const last = headings.at(-1) ?? "";
  if (/%|\bpercent/i.test(last) && !/\d ?%/.test(last)) return "percent";
  if (/^(?:amount|\p{Sc}|total|par value)$/iu.test(last)) return undefined;
  if (
    /\b(?:shares|units|options)(?: ?\(.*\))?$|^shares\b/i.test(last) &&
    ((/^shares$/i.test(last) && headings.length > 1 && /stock/i.test(headings.join(" "))) ||
      !/\b(?:common|treasury|ordinary|preferred) shares$/i.test(headings.join(" ")))
  )
    return "shares";
  const unit = unitOfLabel(headings.join(" "));
  return unit === "/shares" || /\bnumber\b|\bin shares\b/i.test(headings.join(" ")) ? unit : undefined;
}

/** Gives each untagged figure its unit and scale, from its tagged neighbours or else from the labels and notes. */
export function assignUnits(table: Table, scales: Scales | undefined): void {
  const columnUnits = table.headings.map(unitOfHeading);
  const currencies = currenciesOf(table.headings);
  const columnScales = table.headings.map((headings) => scalesOf(headings.join(" ")));
  const rowUnits = unitsOfRows(table.rows);
  for (const column of table.headings.keys())
    if (!isPercentColumn(table.rows, column)) carryPercent(table.rows, column, rowUnits);
    else columnUnits[column] = "percent";
  const tagged = taggedMeasures(table.rows);
  table.rows.forEach((row, index) => {
    const rowScales = /\(.*\bin\b/.test(row.label) ? scalesOf(row.label) : undefined;
    row.cells.forEach((cell, column) => {
      if (!cell || cell.fact) return;
      const unit = cell.unit ?? columnUnits[column] ?? rowUnits[index] ?? currencies[column];
      const like = cell.unit ? undefined : tagged(row, column, unit);
      if (like?.unit ?? unit) cell.unit = like?.unit ?? unit;
      const note = rowScales ?? columnScales[column] ?? scales;
      const measure = measureOf(cell.unit);
      const scale = like ? like.scale : measure === "money" || measure === "shares" ? note?.[measure] : 0;
      if (scale) cell.scale ??= scale;
    });
  });
  unscaleShares(table.rows);
}

/** "Basic" and "Diluted" take their unit from the heading above, for as long as their figures fit it. */
function unitsOfRows(rows: readonly TableRow[]): (string | undefined)[] {
  let section: string | undefined;
  const units: (string | undefined)[] = [];
  const unitOf = (row: TableRow): string | undefined => {
    const own = unitOfLabel(row.label);
    if (!hasFigures(row)) {
      if (own || !/^(?:basic|diluted|class)\b/i.test(row.label)) section = own;
      return undefined;
    }
    const small = row.cells.every(
      (cell) => !cell || cell.value === 0 || (Math.abs(cell.value) < 1000 && cell.decimals > 0),
    );
    const dependent = /^(?:basic|diluted|assuming dilution)\b/i.test(row.label);
    if (own === "/shares" && !small && !/\bper[ -]share\W*$|eps/i.test(row.label))
      return section === "shares" ? section : undefined;
    if (own === "pure" && (row.signed?.includes(true) || row.cells.some((cell) => Math.abs(cell?.value ?? 0) >= 1000)))
      return undefined;
    // Between basic and diluted shares stands the effect of dilution.
    if (!own && !section && /\bdilut/i.test(row.label) && units.at(-1) === "shares") return "shares";
    if ((own && own !== section && !dependent) || row.cells.some((cell) => cell?.unit === "percent"))
      section = undefined;
    if (own) return own;
    if (section === "shares" ? row.signed?.includes(true) : !small && !dependent) section = undefined;
    if (section === "/shares" && !small && !row.signed?.includes(true)) return "shares";
    return section;
  };
  for (const row of rows) units.push(unitOf(row));
  return units;
}

/** A `%` beside amounts belongs to its column, unless the column has amounts of its own. */
function isPercentColumn(rows: readonly TableRow[], column: number): boolean {
  const isAmount = (cell: Cell | null | undefined): boolean =>
    !!cell && cell.unit !== "percent" && Math.abs(cell.value) >= 1000;
  if (rows.some(({ cells, signed }) => signed?.[column] || isAmount(cells[column]))) return false;
  return rows.some(
    ({ cells, signed }) => cells[column]?.unit === "percent" && (signed?.includes(true) || cells.some(isAmount)),
  );
}

/** A note such as "in thousands" often leaves out that shares are counted singly. No company has this many. */
const MAX_SHARES = 5e10;

function unscaleShares(rows: readonly TableRow[]): void {
  const shares = rows.flatMap(({ cells }) =>
    cells.filter((cell): cell is Cell => cell?.unit === "shares" && !cell.fact),
  );
  if (shares.some(({ value, scale = 0 }) => value * 10 ** scale > MAX_SHARES))
    for (const cell of shares) delete cell.scale;
}

/** Print puts `%` on the first and last figure of a column only, as it does `$`. */
function carryPercent(rows: readonly TableRow[], column: number, rowUnits: readonly (string | undefined)[]): void {
  let between: Cell[] | undefined;
  let first = true;
  for (const [index, row] of rows.entries()) {
    const cell = row.cells[column];
    if (!cell) {
      first ||= row.label.endsWith(":");
      continue;
    }
    if (cell.unit === "percent") {
      for (const each of between ?? []) each.unit ??= "percent";
      between = first || between ? [] : undefined;
    } else if (row.signed?.[column] || rowUnits[index] || Math.abs(cell.value) >= 1000) between = undefined;
    else between?.push(cell);
    first = false;
  }
}

/** Only where columns are in different currencies does the currency matter. */
function currenciesOf(headings: readonly string[][]): (string | undefined)[] {
  const codes = headings.map((texts) => {
    const [code] = /\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|RMB|CNY|HKD|INR|BRL|KRW|TWD)\b|US\$/.exec(texts.join(" ")) ?? [];
    return code === "US$" ? "USD" : code === "RMB" ? "CNY" : code;
  });
  return new Set(codes.filter(Boolean)).size > 1 ? codes : [];
}

/** Finds a tagged figure that an untagged one must be like: one of the same measure in its row, or else its column. */
function taggedMeasures(
  rows: readonly TableRow[],
): (row: TableRow, column: number, unit: string | undefined) => Cell | undefined {
  const byColumn = new Map<string, Cell>();
  for (const { cells } of rows) {
    cells.forEach((cell, column) => {
      if (cell?.fact && cell.value !== 0) byColumn.set(`${column} ${measureOf(cell.unit)}`, cell);
    });
  }
  return (row, column, unit) => {
    if (byColumn.size === 0) return undefined;
    const inRow = row.cells.find(
      (cell) => cell?.fact && cell.value !== 0 && byColumn.has(`${column} ${measureOf(cell.unit)}`),
    );
    const like = inRow && (unit === undefined || measureOf(unit) === measureOf(inRow.unit)) ? inRow : undefined;
    if (like) return like;
    const measures = [measureOf(unit), ...(unit === undefined ? ["shares", "per-share"] : [])];
    return measures.map((measure) => byColumn.get(`${column} ${measure}`)).find(Boolean);
  };
}
