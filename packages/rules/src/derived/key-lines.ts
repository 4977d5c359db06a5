import { type Cue, type Role, says } from "@fvb/taxonomy";
import type { Figure, Ledger, Table } from "../ledger.js";
import { only, samePeriod } from "../periods.js";

/** The ratios that go by a name of their own, each one line over another. A sentence may `also` use these words. */
export const RATIOS: readonly { cue: Cue; name: string; also: string; of: Role; over: Role }[] = [
  { cue: "grossMargin", name: "Gross margin", also: "profit percentage of sales", of: "grossProfit", over: "revenue" },
  {
    cue: "operatingMargin",
    name: "Operating margin",
    also: "profit percentage of sales",
    of: "operatingIncome",
    over: "revenue",
  },
  { cue: "netMargin", name: "Net margin", also: "profit percentage of sales", of: "netIncome", over: "revenue" },
  { cue: "taxRate", name: "Effective tax rate", also: "income", of: "incomeTax", over: "pretaxIncome" },
];

export const SHARE = { name: "of revenue", also: "percentage of net" };

export function ratioNamed(label: string): (typeof RATIOS)[number] | undefined {
  return says(label, "nonGaap") ? undefined : RATIOS.find(({ cue }) => says(label, cue));
}

/** The rows with a role that hold amounts, since "Gross margin" may also label a percentage. */
export function amountRows(table: Table, role: Role): number[] {
  return table.rowsWith(role).filter((row) => table.figures[row]?.some((figure) => figure?.measure === "money"));
}

export function rowWith(table: Table, role: Role): number | undefined {
  return amountRows(table, role).at(-1);
}

/** A wider table is no income statement that a percentage elsewhere rests on. */
const MOST_COLUMNS = 24;

/** The lines of the income statement, on which percentages in other tables rest. */
export class KeyLines {
  readonly table: Table | undefined;
  #rows: ReadonlyMap<string, number> | undefined;

  constructor({ tables }: Ledger) {
    this.table = tables.find(
      ({ statement: { kind, columns } }) => kind === "income-statement" && columns.length <= MOST_COLUMNS,
    );
  }

  rowLabelled(label: string): number | undefined {
    this.#rows ??= new Map(this.table?.labels.map((each, row) => [each, row] as const).reverse());
    return this.#rows.get(label);
  }

  /** A line's figure for the same period as another. */
  figureFor(line: Role | number, other: Figure): Figure | undefined {
    const { table } = this;
    if (!table || !other.period) return undefined;
    const row = table.figures[(typeof line === "number" ? line : rowWith(table, line)) ?? -1] ?? [];
    return only(
      row.flatMap((figure) => figure ?? []),
      (figure) => samePeriod(figure, other),
    );
  }
}
