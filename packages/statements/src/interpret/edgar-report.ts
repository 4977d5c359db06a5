import { roleOfLabel, says } from "@fvb/taxonomy";
import type { TitledTable } from "./join.js";
import { hasFigures, type TableRow } from "./table.js";

/** The corner of a sheet in EDGAR's `Financial_Report.xlsx`: "Debt (Details) - USD ($) $ in Millions". */
const CORNER = /^(.+?)(?: - (?:[A-Z]{3} \(|shares\b|\S{1,3} \/ shares)|(?<=\(Details?\))(?: |$))/;
/** Where a sheet has several units, each label ends in its own. */
const UNIT = / \|(?: (?:\S{1,3}|shares|\S{1,3} \/ shares))?$/;

/** The lines of one member of an axis, or those of the whole. */
interface Stack {
  member: string;
  rows: TableRow[];
}

/**
 * EDGAR's workbooks are laid out from XBRL facts and not from print. One sheet stacks the same lines for each member
 * of an axis, so each stack becomes a table. Only a statement itself is tagged in full.
 */
export function splitEdgarReport(table: TitledTable): TitledTable[] {
  const title = table.name === undefined ? undefined : CORNER.exec(table.corner)?.[1];
  if (title === undefined) return [table];
  const [whole, ...members] = stacksOf(table.rows) as [Stack, ...Stack[]];
  // "Condensed Balance Sheet of the Debtors (Details)" is a note.
  const primary = table.title.primary && !says(title, "aside");
  // A line of a statement of equity that is tagged only for its components leaves the first column blank.
  const lacksTotals =
    says(table.headings[0]?.at(-1) ?? "", "bareTotal") && whole.rows.some((row) => hasFigures(row) && !row.cells[0]);
  const isWhole = primary && !members.map((stack) => restore(stack, whole)).includes(false) && !lacksTotals;
  return [whole, ...members]
    .filter(({ rows }) => rows.some(hasFigures))
    .map(({ member, rows }) => ({
      ...table,
      rows: rows.filter((row) => hasFigures(row) || !isAbstract(row)),
      ...((member !== "" || !isWhole) && { complete: false }),
      title: member
        ? { text: `${title}: ${member}`, primary: false, part: true }
        : { text: title, primary, part: !primary },
    }));
}

function stacksOf(rows: readonly TableRow[]): Stack[] {
  const stacks: Stack[] = [{ member: "", rows: [] }];
  const seen = new Set<string>();
  let ended = false;
  rows.forEach((given, index) => {
    const [row, next] = [{ ...given, label: given.label.replace(UNIT, "") }, rows[index + 1]];
    // Headings are bold. A member's name is not, and nor is a line with no figures, such as commitments.
    const named = !hasFigures(row) && !isAbstract(row) && !row.label.endsWith(":") && next !== undefined;
    const repeats = named && !row.bold && (ended || stacks.length > 1 || seen.has(next.label.replace(UNIT, "")));
    if (named && (repeats || (isAbstract(next) && !hasFigures(next))) && !seen.has(row.label))
      stacks.push({ member: row.label, rows: [] });
    else {
      stacks.at(-1)?.rows.push(row);
      seen.add(row.label);
    }
    ended ||= hasFigures(row) && roleOfLabel(row.label) === "liabilitiesAndEquity";
  });
  return stacks;
}

/**
 * A printed line that is tagged only with a member, such as each class of stock, is missing from the statement. This
 * puts it back under its heading, and says whether all such lines found their places.
 */
function restore(stack: Stack, whole: Stack): boolean {
  const lines = new Set(whole.rows.filter(hasFigures).map(({ label }) => label));
  let at = -1;
  let placed = true;
  stack.rows = stack.rows.filter((row) => {
    if (!hasFigures(row)) at = whole.rows.findIndex(({ label }) => label === row.label);
    if (!hasFigures(row) || lines.has(row.label)) return true;
    const fits = at >= 0 && !stack.member.includes(" | ") && !isAbstract(whole.rows[at] as TableRow);
    if (fits) whole.rows.splice(++at, 0, { ...row, label: `${row.label}: ${stack.member}` });
    placed &&= fits;
    return !fits;
  });
  return placed;
}

function isAbstract(row: TableRow): boolean {
  return /\[(?:Abstract|Line Items|Roll Forward)\]$/i.test(row.label);
}
