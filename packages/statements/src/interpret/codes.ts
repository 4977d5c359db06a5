import { hasFigures, type TableRow } from "./table.js";

/**
 * A chart of accounts nests by its codes, whatever its indents: 1105 is a part of 1100 or 11, and 1.1.05 of 1.1.
 * Gives such rows their depths. A heading account is no total of the rows above it, though it is set as one.
 */
export function nestByCode(rows: readonly TableRow[]): void {
  const codes = rows.map(({ label }) => /^(\d[\d.]{0,14}) \p{L}/u.exec(label)?.[1]?.replace(/\.$/, ""));
  const coded = rows.filter((row, index) => codes[index] && hasFigures(row));
  if (coded.length < 6 || coded.length < rows.filter(hasFigures).length * 0.6) return;
  const open: { stem: string; row: TableRow }[] = [];
  const heads = new Set<TableRow>();
  const depths = rows.map((row, index) => {
    const code = codes[index] ?? "";
    while (open.length > 0 && !code.startsWith(open.at(-1)?.stem ?? "")) open.pop();
    const [depth, head] = [open.length, open.at(-1)?.row];
    if (head) heads.add(head);
    if (code) open.push({ stem: code.includes(".") ? `${code}.` : code.replace(/(?<=\d\d)(?:00)+$|000+$/, ""), row });
    return code ? depth + 1 : 0;
  });
  if (heads.size < 2) return;
  rows.forEach((row, index) => {
    row.indent = depths[index] ?? 0;
    if (codes[index]) delete row.total;
  });
}
