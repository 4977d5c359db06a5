import { type Meaning, meaningOf, meaningsFor, says, without } from "@fvb/taxonomy";
import { hasFigures, type TableRow } from "./table.js";

function unitOfLabel(label: string, meaning: Meaning = meaningOf(label)): string | undefined {
  if (meaning.says("statesPerShare")) return "/shares";
  const subject = meaning.says("exception") ? meaningOf(without(label, "exception")) : meaning;
  const unit = subject.says("shareCount")
    ? "shares"
    : subject.says("perShare")
      ? "/shares"
      : subject.says("ratio")
        ? "pure"
        : undefined;
  if (!unit || meaning.says("describesStock")) return undefined;
  return unit === "/shares" && subject.says("numerator") ? undefined : unit;
}

/** The unit that a column's headings name. */
export function unitOfHeading(headings: readonly string[]): string | undefined {
  const [last, whole] = [meaningOf(headings.at(-1) ?? ""), meaningOf(headings.join(" "))];
  if (last.says("percentColumn") && !/\d ?%/.test(last.text)) return "percent";
  if (last.says("amountColumn")) return undefined;
  if (last.says("countColumn") && !whole.says("shareAccount")) return "shares";
  if (whole.says("numberOfShares") && !whole.says("perShare")) return "shares";
  const unit = unitOfLabel(whole.text);
  return unit === "/shares" || whole.says("number") ? unit : undefined;
}

/** Each row's unit. "Basic" and "Diluted" take theirs from the heading above, for as long as their figures fit it. */
export function unitsOfRows(rows: readonly TableRow[]): (string | undefined)[] {
  const units: (string | undefined)[] = [];
  let headed: string | undefined;
  let section: string | undefined;
  const read = meaningsFor(rows.length);
  for (const row of rows) {
    const named = unitOfLabel(row.label, read(row.label));
    if (!hasFigures(row)) {
      if (named || !(says(row.label, "basicOrDiluted") || says(row.label, "shareClass"))) headed = named;
      section = headed;
      units.push(undefined);
      continue;
    }
    const own = named && fits(row, named) ? named : undefined;
    if (section && !continuesSection(row, own, section)) section = undefined;
    units.push(own ?? inheritedUnit(row, section, units.at(-1)));
    if (own === "shares" && /\bdilut/i.test(row.label)) fillDilution(units, rows);
  }
  return units;
}

/** So many lines may stand between basic and diluted shares. */
const MOST_DILUTIVE = 8;

/** Options, awards and convertibles are counted in shares, whatever they are called. */
function fillDilution(units: (string | undefined)[], rows: readonly TableRow[]): void {
  const end = units.length - 1;
  const from = Math.max(0, end - MOST_DILUTIVE);
  const basic = from + units.slice(from, end).findLastIndex(Boolean);
  const between = rows.slice(basic + 1, end);
  if (basic < from || units[basic] !== "shares" || between.some(hasCurrency)) return;
  between.forEach((row, at) => {
    if (hasFigures(row)) units[basic + 1 + at] = "shares";
  });
}

function isSmall({ cells }: TableRow): boolean {
  return cells.every((cell) => !cell || cell.value === 0 || (Math.abs(cell.value) < 1000 && cell.decimals > 0));
}

function hasCurrency(row: TableRow): boolean {
  return row.signed?.includes(true) ?? false;
}

/** A label may mention a rate or a price per share while its figures are amounts. */
function fits(row: TableRow, unit: string): boolean {
  if (unit === "/shares") return isSmall(row) || says(row.label, "endsPerShare");
  return unit !== "pure" || (!hasCurrency(row) && row.cells.every((cell) => Math.abs(cell?.value ?? 0) < 1000));
}

function continuesSection(row: TableRow, own: string | undefined, section: string): boolean {
  if (row.cells.some((cell) => cell?.unit === "percent")) return false;
  if (own) return own === section || says(row.label, "basicOrDiluted");
  return section === "shares" ? !hasCurrency(row) : isSmall(row) || says(row.label, "basicOrDiluted");
}

function inheritedUnit(row: TableRow, section: string | undefined, previous: string | undefined): string | undefined {
  if (section === "/shares" && !isSmall(row) && !hasCurrency(row)) return "shares";
  // Between basic and diluted shares stands the effect of dilution.
  return section ?? (previous === "shares" && says(row.label, "dilution") ? previous : undefined);
}

/** Only where columns are in different currencies does the currency matter. */
export function currenciesOf(headings: readonly string[][]): (string | undefined)[] {
  const codes = headings.map((texts) => {
    const [code] = /\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|RMB|CNY|HKD|INR|BRL|KRW|TWD)\b|US\$/.exec(texts.join(" ")) ?? [];
    return code === "US$" ? "USD" : code === "RMB" ? "CNY" : code;
  });
  return new Set(codes.filter(Boolean)).size > 1 ? codes : [];
}
