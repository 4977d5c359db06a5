import type { TitledTable } from "./join.js";
import { hasFigures, type TableRow } from "./table.js";

/** The corner of a sheet in EDGAR's `Financial_Report.xlsx`: "Debt (Details) - USD ($) $ in Millions". */
const CORNER = /^(.+?)(?: - (?:[A-Z]{3} \(|shares\b|\S{1,3} \/ shares)|(?<=\(Details?\))(?: |$))/;

/**
 * EDGAR's workbooks are laid out from XBRL facts and not from print. One sheet stacks the same lines for each member
 * of an axis, so each stack becomes a table.
 */
export function splitEdgarReport(table: TitledTable): TitledTable[] {
  const title = table.name === undefined ? undefined : CORNER.exec(table.corner)?.[1];
  if (title === undefined) return [table];
  const stacks: { member: string; rows: TableRow[] }[] = [{ member: "", rows: [] }];
  table.rows.forEach((row, index) => {
    if (isMember(row, table.rows[index + 1])) stacks.push({ member: row.label, rows: [] });
    else if (hasFigures(row) || !isAbstract(row)) stacks.at(-1)?.rows.push(row);
  });
  return stacks
    .filter(({ rows }) => rows.some(hasFigures))
    .map(({ member, rows }) => ({
      ...table,
      rows,
      title: member
        ? { text: `${title}: ${member}`, primary: false, part: true }
        : { text: title, primary: table.title.primary, part: !table.title.primary },
    }));
}

function isAbstract(row: TableRow): boolean {
  return /\[(?:Abstract|Line Items|Roll Forward)\]$/i.test(row.label);
}

function isMember(row: TableRow, next: TableRow | undefined): boolean {
  return (
    !hasFigures(row) &&
    !isAbstract(row) &&
    !row.label.endsWith(":") &&
    next !== undefined &&
    !hasFigures(next) &&
    isAbstract(next)
  );
}
