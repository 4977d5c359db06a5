import { meaningOf } from "./meaning.js";
import type { Role } from "./roles.js";
import type { Row } from "./statement.js";

type Roles = (Role | undefined)[];

/** Sections whose total is often printed with no label, or with "Total" alone. */
const SECTIONS: ReadonlySet<Role | undefined> = new Set<Role>([
  "fixedAssets",
  "noncurrentAssets",
  "currentAssets",
  "currentLiabilities",
  "noncurrentLiabilities",
  "creditorsWithinOneYear",
  "creditorsAfterOneYear",
  "provisions",
  "equity",
  "totalEquity",
]);
/** Headings that may open the side of liabilities and equity. */
const CLAIMS: ReadonlySet<Role | undefined> = new Set<Role>([
  "liabilitiesAndEquity",
  "totalLiabilities",
  "currentLiabilities",
  "equity",
  "totalEquity",
]);

/** Gives a balance sheet's totals the roles that their labels leave open, from where they stand and what they equal. */
export function settleSides(rows: readonly Row[], roles: Roles): void {
  nameSectionTotals(rows, roles);
  tellSidesApart(rows, roles);
  nameNetAssets(rows, roles);
  nameSideTotals(rows, roles);
}

const isHeading = (row: Row): boolean => row.cells.every((cell) => cell === null);
const isBare = (row: Row): boolean => !isHeading(row) && meaningOf(row.label).says("bareTotal");
const mayBe = (row: Row, role: Role): boolean => meaningOf(row.label).roles.includes(role);

/** For each column in which `total` has a figure, whether the parts come to it, allowing for rounding. */
function footings(total: Row, parts: readonly (Row | undefined)[]): boolean[] {
  return total.cells.flatMap((cell, column) => {
    if (!cell?.value) return [];
    const sum = parts.reduce((sum, part) => sum + (part?.cells[column]?.value ?? 0), 0);
    return Math.abs(sum - cell.value) <= (parts.length / 2) * 10 ** -cell.decimals;
  });
}

function nameSectionTotals(rows: readonly Row[], roles: Roles): void {
  let start = -1;
  rows.forEach((row, index) => {
    if (isHeading(row)) start = index;
    if (start < 0 || roles[index] || !isBare(row)) return;
    const [role] = meaningOf(rows[start]?.label ?? "").roles;
    const foots = SECTIONS.has(role) && footings(row, rows.slice(start + 1, index)).includes(true);
    start = -1;
    if (!foots || roles.includes(role)) return;
    // Where other owners' interests follow, this is the parent's equity, and the whole comes after them.
    const shared = role === "totalEquity" && roles[index + 1] === "noncontrollingInterest";
    roles[index] = shared ? "equity" : role;
    const whole = rows[index + 2];
    if (shared && whole && isBare(whole)) roles[index + 2] ??= "totalEquity";
  });
}

/** "Bilanzsumme" ends both sides. "Passif" and "pasivo" are a whole side in some formats, and in others its debts. */
function tellSidesApart(rows: readonly Row[], roles: Roles): void {
  const first = roles.indexOf("totalAssets");
  rows.forEach((row, index) => {
    if (index > first && roles[index] === "totalAssets" && mayBe(row, "liabilitiesAndEquity"))
      roles[index] = "liabilitiesAndEquity";
  });
  const isOpen = (row: Row, index: number): boolean =>
    roles[index] !== undefined && !row.role && mayBe(row, "totalLiabilities") && mayBe(row, "liabilitiesAndEquity");
  const open = rows.flatMap((row, index) => (isOpen(row, index) ? index : []));
  for (const index of open) roles[index] = "totalLiabilities";
  const last = roles.lastIndexOf("totalLiabilities");
  const [total, assets] = [rows[last], rows[first]];
  if (!total || total.role || roles.includes("liabilitiesAndEquity")) return;
  const equity = roles.findLastIndex((role) => role === "totalEquity" || role === "equity" || role === "netAssets");
  const follows = equity >= 0 && equity < last;
  const equal = assets ? footings(total, [assets]) : [];
  const beside = assets !== undefined && footings(assets, [total, rows[equity]]).includes(true);
  // Funds and translations print "Total liabilities" for the whole side too.
  const isWhole = open.includes(last)
    ? equal.includes(true) || ((follows || open.length > 1) && !beside)
    : follows && equal.length > 0 && !equal.includes(false);
  if (isWhole) roles[last] = "liabilitiesAndEquity";
}

/** The vertical format may leave net assets unnamed, as the last total above capital and reserves. */
function nameNetAssets(rows: readonly Row[], roles: Roles): void {
  const start = Math.max(roles.lastIndexOf("assetsLessCurrentLiabilities"), roles.lastIndexOf("netCurrentAssets"));
  if (start < 0 || roles.includes("netAssets")) return;
  const index = rows.findIndex((row, at) => at > start && mayBe(row, "totalEquity")) - 1;
  const total = rows[index];
  if (index > start && total && isBare(total)) roles[index] ??= "netAssets";
}

/** With no heading, the other side starts after a total with no name that follows the current assets' own. */
function unheadedClaims(rows: readonly Row[], roles: Roles): number {
  const [current, claim] = [roles.indexOf("currentAssets"), roles.findIndex((role) => CLAIMS.has(role))];
  const total = rows.findIndex((row, index) => index > current && index < claim && !isHeading(row) && isBare(row));
  return current < 0 || total < 0 ? -1 : total + 1;
}

/** Many formats end each side in a total with no name. */
function nameSideTotals(rows: readonly Row[], roles: Roles): void {
  if (roles.includes("netAssets") || roles.includes("netCurrentAssets")) return;
  const headings = rows.map((row) => (isHeading(row) ? meaningOf(row.label).roles[0] : undefined));
  const headed = headings.findIndex((role) => CLAIMS.has(role));
  const [claims, assets] = [headed < 0 ? unheadedClaims(rows, roles) : headed, headings.indexOf("totalAssets")];
  const lastBefore = (end: number): number =>
    rows.findLastIndex((row, index) => index < end && !isHeading(row) && !meaningOf(row.label).says("memo"));
  const ends = [lastBefore(Math.max(claims, assets)), lastBefore(rows.length)];
  if (claims < 0 || ends[0] === ends[1]) return;
  if (assets > claims) ends.reverse();
  const sides = (["totalAssets", "liabilitiesAndEquity"] as const).map((role, side) => {
    const index = roles.includes(role) ? roles.lastIndexOf(role) : (ends[side] ?? -1);
    return { role, index, row: rows[index] };
  });
  const [one, other] = sides.map(({ row }) => row);
  if (!one || !other || sides.some(({ role, index, row }) => roles[index] !== role && !isBare(row as Row))) return;
  // A section's total is also the side's only if the other side agrees.
  const agree = footings(one, [other]).includes(true);
  if (agree || sides.every(({ role, index }) => (roles[index] ?? role) === role))
    for (const { role, index } of sides) roles[index] = role;
}
