import { meaningOf, parsePeriod } from "@fvb/taxonomy";
import { type ClaimKind, claimOf } from "../judge/claim.js";
import type { Figure, Ledger, Table } from "../ledger.js";
import { opens } from "../periods.js";
import { holds, type Relation, type Rule } from "../relation.js";
import { claimed, seriesOf } from "./series.js";

type FigureRow = readonly (Figure | undefined)[];

/** The rows under each heading of a schedule of fixed assets. Depreciation and impairment may each have their own. */
interface Schedule {
  cost: FigureRow[];
  writtenOff: FigureRow[][];
  net: FigureRow[];
}

const NET: ClaimKind = { name: "net-book-value", bits: -3, common: { failsInPart: -1 } };

export const netBookValue: Rule = {
  name: "net-book-value",
  description: "In a schedule of fixed assets, net book value is cost less depreciation at the same date.",
  *relations({ tables }: Ledger): Iterable<Relation> {
    for (const table of tables) {
      for (const { cost, writtenOff, net } of schedulesOf(table)) {
        for (const row of net) {
          const [gross, ...deducted] = [cost, ...writtenOff].map((section) => balanceAt(section, row));
          if (!gross || deducted.length === 0 || deducted.includes(undefined)) continue;
          const columns = row.map((total) => (total ? readingsOf(total, gross, deducted as FigureRow[]) : []));
          yield* claimed(seriesOf(columns), claimOf(NET, undefined));
        }
      }
    }
  },
};

function schedulesOf({ statement, figures }: Table): Schedule[] {
  const schedules: Schedule[] = [];
  let section: FigureRow[] | undefined;
  for (let index = 0; index < figures.length; index++) {
    const row = figures[index] as FigureRow;
    if (schedules.length === 0 && row.some(Boolean)) continue;
    const label = meaningOf(statement.rows[index]?.label ?? "");
    const last = schedules.at(-1);
    if (row.some(Boolean)) {
      const isNet = last && label.says("balance") && label.says("net");
      (isNet ? last.net : section)?.push(row);
      continue;
    }
    section = [];
    if (label.roles.includes("assetCost")) schedules.push({ cost: section, writtenOff: [], net: [] });
    else if (label.says("writtenOff")) last?.writtenOff.push(section);
    else if (label.roles.includes("netBookValue")) section = last?.net;
  }
  return schedules;
}

function dateOf(row: FigureRow): ReturnType<typeof parsePeriod> {
  return parsePeriod(row.find(Boolean)?.row.label ?? "");
}

/** The balance on the same day as a net book value, or on the next, which opens the following year. */
function balanceAt(section: readonly FigureRow[], net: FigureRow): FigureRow | undefined {
  const date = dateOf(net);
  return date?.end.length === 10 ? section.findLast((row) => opens(dateOf(row), date, 0)) : undefined;
}

function readingsOf(total: Figure, gross: FigureRow, deducted: readonly FigureRow[]): Relation[] {
  const cost = gross[total.ref.column];
  if (!cost) return [];
  const figures = deducted.flatMap((row) => row[total.ref.column] ?? []);
  const reading = (weightOf: (figure: Figure) => number): Relation => ({
    kind: "foot",
    basis: "accounting",
    total,
    terms: [{ figure: cost, weight: 1 }, ...figures.map((figure) => ({ figure, weight: weightOf(figure) }))],
  });
  return [reading(({ amount }) => (amount < 0 ? 1 : -1)), ...[reading(() => -1), reading(() => 1)].filter(holds)];
}
