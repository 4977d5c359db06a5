import { type Role, says } from "@fvb/taxonomy";
import { type Figure, headingOf, type Table } from "../ledger.js";
import { only, samePeriod } from "../periods.js";
import { has, nameOf } from "../prose/names.js";
import { isYearBefore, whenOf } from "../prose/when.js";
import type { Relation } from "../relation.js";
import { isRatio, wholeOf } from "./formula.js";
import { amountRows, type KeyLines, ratioNamed, rowWith } from "./key-lines.js";
import { type Recipe, seriesRelations } from "./series.js";

/** How many rows of amounts above a percentage may be its numerator, and how many its denominator. */
const [NUMERATORS, DENOMINATORS] = [3, 16];
/** How far from a period's column the one before it is looked for. */
const REACH = 8;

/** Gives a line's figure for the column, or the period, of another. */
type FigureFor = (figure: Figure) => Figure | undefined;

/** Rows of margins, tax rates, shares of another line and rates of growth. The `taken` columns follow from others. */
export function rowRelations(table: Table, lines: KeyLines, taken: ReadonlySet<number>): Relation[] {
  if (!table.figures.some((row) => row.some((figure) => figure && isRatio(figure)))) return [];
  const amounts: number[] = [];
  const byLabel = new Map<string | undefined, number>();
  const own =
    (row: number | undefined): FigureFor =>
    ({ ref }) =>
      table.figures[row ?? -1]?.[ref.column];
  const dated = table.statement.columns.some(({ period }) => period);
  const isOwn = (figure: Figure): boolean =>
    !taken.has(figure.ref.column) && !says(headingOf(figure), "change") && (!dated || !!figure.period);
  return table.figures.flatMap((row, index) => {
    const label = table.statement.rows[index]?.label ?? "";
    if (row.some((figure) => figure?.amount && !isRatio(figure))) {
      amounts.push(index);
      byLabel.set(table.labels[index], index);
      return [];
    }
    const figures = row.filter((figure): figure is Figure => !!figure && isRatio(figure) && isOwn(figure));
    if (figures.length === 0) return [];
    const [twin, stated] = [byLabel.get(table.labels[index]), lines.rowLabelled(table.labels[index] ?? "")];
    // A percentage that has the label of an amount is about that amount.
    const tops = (twin === undefined ? amounts.slice(-NUMERATORS).reverse() : [twin]).map(own);
    if (stated !== undefined) tops.push((figure) => lines.figureFor(stated, figure));
    const revenue: FigureFor = remembering((figure) => lines.figureFor("revenue", figure));
    const bases = [revenue, ...[...new Set([amounts[0], ...amounts.slice(-DENOMINATORS)])].map(own)];
    const recipes = tops.flatMap((top) => bases.map((base) => shareOf(top, base)));
    if (amounts.at(-1) === index - 1)
      recipes.push(growthOf(own(index - 1), isGrowthOf(label, table.labels[index - 1] ?? "")));
    else if (twin !== undefined) recipes.push(growthOf(own(twin), false));
    const ratio = ratioNamed(label);
    if (ratio) {
      const [of, over] = [rowWith(table, ratio.of), rowWith(table, ratio.over)];
      const once = [ratio.of, ratio.over].every((role) => amountRows(table, role).length === 1);
      recipes.push({ ...shareOf(own(of), own(over)), named: once });
      const onFace =
        (role: Role): FigureFor =>
        (figure) =>
          // Two columns for one period are of two entities, or on two bases.
          only(figures, (each) => samePeriod(each, figure)) && lines.figureFor(role, figure);
      recipes.push({ ...shareOf(onFace(ratio.of), onFace(ratio.over)), usual: true });
    }
    return seriesRelations(figures, recipes);
  });
}

function remembering(line: FigureFor): FigureFor {
  const known = new Map<Figure, Figure | undefined>();
  return (figure) => (known.has(figure) ? known : known.set(figure, line(figure))).get(figure);
}

function shareOf(top: FigureFor, base: FigureFor): Recipe {
  return {
    formulaOf(figure) {
      const [of, over] = [top(figure), base(figure)];
      if (!of || !over || of.amount === over.amount || isRatio(of) || isRatio(over)) return undefined;
      return { of, over, times: wholeOf(figure) };
    },
  };
}

/** "% change", or "Revenue growth" under "Revenue". */
function isGrowthOf(label: string, line: string): boolean {
  return (
    says(label, "change") &&
    nameOf(label).every((word) => has(nameOf(line), word) || word.kind === "basis") &&
    !says(label, "otherChange")
  );
}

function growthOf(line: FigureFor, named: boolean): Recipe {
  return {
    named,
    formulaOf(figure) {
      const of = line(figure);
      const now = of?.period && whenOf(of.period);
      const earlier = of?.table.figures[of.ref.row]
        ?.slice(Math.max(0, of.ref.column - REACH), of.ref.column + REACH)
        .filter((each) => now && each?.period && isYearBefore(whenOf(each.period), now));
      const less = earlier?.length === 1 ? earlier[0] : undefined;
      return of && less && { of, less, over: less, times: wholeOf(figure) };
    },
  };
}
