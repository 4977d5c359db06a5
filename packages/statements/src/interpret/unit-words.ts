import { hasFigures, type TableRow } from "./table.js";

const PER_SHARE =
  /\bper[ -](?:(?:basic|diluted|common|ordinary|class [a-c]|weighted|average|and|equivalent|preferred)[ -])*(?:share|unit|ads)\b|\bper (?:\S+ ){1,4}share$|\b[ed]ps\b|\b(?:exercise|share|stock) price\b|\bgrant[ -]date fair value\b/i;
const SHARES =
  /\bin shares\b|\(shares\)|\b(?:weighted|average)\b(?!.*\b(?:price|value)\b).*\b(?:shares|units)\b|^(?:total |number of |basic |diluted |common |ordinary |treasury |dilutive )*shares?(?: (?:used|outstanding|issued$|number)|$| ?\((?:basic|diluted))|^(?:\S+ ){0,4}number of (?:\S+ )?(?:shares|options|units)\b|\bshares? outstanding$|\bshares used\b/i;
const RATIO =
  /^%|\(%\)|[ ,]%$|\bas a (?:%|percent)|\bpercent(?:age)?\b(?! of completion)|% (?:of|change|growth)|\b(?:tax|growth|average interest|discount|effective) rate(?: for calcs)?$|\b(?:(?:revenue|sales|income|eps|flow|dividend|cash) growth|ratio|yield)(?: \(\w+\))?$/i;

/** A par value or a count of shares in a label describes the stock; the figures are still money. */
const DESCRIBES_STOCK = /par value|\bauthorized\b|[\p{Sc}(] ?\d*\.\d|\d,\d{3}|\d (?:cents )?per\b|\bat cost\b/iu;

const MAY_NAME_A_UNIT = /share|unit|ads|ps\b|price|value|%|percent|rate|growth|ratio|yield|options/i;
const NUMERATOR = /^(?:numerator|net (?:income|loss|earnings)\b.*\b(?:for|used))\b/i;
const DEPENDENT = /^(?:basic|diluted|assuming dilution)\b/i;

function unitOfLabel(label: string): string | undefined {
  const text = label.includes(" ") ? label : label.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  if (/\(in (?:\w+ )?per\b/i.test(text)) return "/shares";
  if (!MAY_NAME_A_UNIT.test(text) || DESCRIBES_STOCK.test(text)) return undefined;
  const subject = text.replace(/,? ?\bexcept\b[^)]*/i, "");
  if (SHARES.test(subject)) return "shares";
  if (PER_SHARE.test(subject)) return NUMERATOR.test(subject) ? undefined : "/shares";
  return RATIO.test(subject) ? "pure" : undefined;
}

/** The unit that a column's headings name. */
export function unitOfHeading(headings: readonly string[]): string | undefined {
  const [last, whole] = [headings.at(-1) ?? "", headings.join(" ")];
  if (/%|\bpercent/i.test(last) && !/\d ?%/.test(last)) return "percent";
  if (/^(?:amount|\p{Sc}|total|par value)$/iu.test(last)) return undefined;
  // "Treasury shares" is an amount, but "Treasury stock, Shares" is a count.
  const isAccount = /\b(?:common|treasury|ordinary|preferred) shares$/i.test(whole) && !/stock/i.test(whole);
  if (/\b(?:shares|units|options)(?: ?\(.*\))?$|^shares\b/i.test(last) && !isAccount) return "shares";
  if (/\bnumber of shares\b/i.test(whole) && !PER_SHARE.test(whole)) return "shares";
  const unit = unitOfLabel(whole);
  return unit === "/shares" || /\bnumber\b|\bin shares\b/i.test(whole) ? unit : undefined;
}

/** Each row's unit. "Basic" and "Diluted" take theirs from the heading above, for as long as their figures fit it. */
export function unitsOfRows(rows: readonly TableRow[]): (string | undefined)[] {
  const units: (string | undefined)[] = [];
  let headed: string | undefined;
  let section: string | undefined;
  for (const row of rows) {
    const named = unitOfLabel(row.label);
    if (!hasFigures(row)) {
      if (named || !/^(?:basic|diluted|class)\b/i.test(row.label)) headed = named;
      section = headed;
      units.push(undefined);
      continue;
    }
    const own = named && fits(row, named) ? named : undefined;
    if (section && !continuesSection(row, own, section)) section = undefined;
    units.push(own ?? inheritedUnit(row, section, units.at(-1)));
  }
  return units;
}

function isSmall({ cells }: TableRow): boolean {
  return cells.every((cell) => !cell || cell.value === 0 || (Math.abs(cell.value) < 1000 && cell.decimals > 0));
}

function hasCurrency(row: TableRow): boolean {
  return row.signed?.includes(true) ?? false;
}

/** A label may mention a rate or a price per share while its figures are amounts. */
function fits(row: TableRow, unit: string): boolean {
  if (unit === "/shares") return isSmall(row) || /\bper (?:\S+ ){0,4}share\W*$|eps/i.test(row.label);
  return unit !== "pure" || (!hasCurrency(row) && row.cells.every((cell) => Math.abs(cell?.value ?? 0) < 1000));
}

function continuesSection(row: TableRow, own: string | undefined, section: string): boolean {
  if (row.cells.some((cell) => cell?.unit === "percent")) return false;
  if (own) return own === section || DEPENDENT.test(row.label);
  return section === "shares" ? !hasCurrency(row) : isSmall(row) || DEPENDENT.test(row.label);
}

function inheritedUnit(row: TableRow, section: string | undefined, previous: string | undefined): string | undefined {
  if (section === "/shares" && !isSmall(row) && !hasCurrency(row)) return "shares";
  // Between basic and diluted shares stands the effect of dilution.
  return section ?? (previous === "shares" && /\bdilut/i.test(row.label) ? previous : undefined);
}

/** Only where columns are in different currencies does the currency matter. */
export function currenciesOf(headings: readonly string[][]): (string | undefined)[] {
  const codes = headings.map((texts) => {
    const [code] = /\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|RMB|CNY|HKD|INR|BRL|KRW|TWD)\b|US\$/.exec(texts.join(" ")) ?? [];
    return code === "US$" ? "USD" : code === "RMB" ? "CNY" : code;
  });
  return new Set(codes.filter(Boolean)).size > 1 ? codes : [];
}
