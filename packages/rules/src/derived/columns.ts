import { says } from "@fvb/taxonomy";
import type { Figure, Table } from "../ledger.js";
import { monthsOf } from "../periods.js";
import { isYearBefore, whenOf } from "../prose/when.js";
import type { Relation } from "../relation.js";
import { isRatio, wholeOf } from "./formula.js";
import type { KeyLines } from "./key-lines.js";
import { type Recipe, seriesRelations } from "./series.js";

/** How many columns to the left and to the right of a change its two amounts are looked for. */
const [LEFT, RIGHT] = [9, 2];

interface Column {
  index: number;
  label: string;
  figures: Figure[];
  /** Most of its figures are percentages. */
  percent: boolean;
  /** Its heading says that it compares others. */
  change: boolean;
}

function columnsOf({ statement, figures: rows }: Table): Column[] {
  return statement.columns.map(({ label }, index) => {
    const figures = rows.flatMap((row) => row[index] ?? []);
    // A percentage among amounts is its row's own, and says nothing of the column.
    const beside = (figures.some(isRatio) ? figures : []).filter(({ ref }) =>
      rows[ref.row]?.some((each) => each?.amount && !isRatio(each)),
    );
    const percent = 2 * beside.filter(isRatio).length > beside.length || says(label, "percentColumn");
    return { index, label, figures, percent, change: says(label, "comparison") && !says(label, "shareOf") };
  });
}

/** Columns of changes, rates of change and shares of a total. */
export function columnRelations(table: Table, lines: KeyLines): Relation[] {
  const columns = columnsOf(table);
  return columns.flatMap((column) => {
    if (!column.percent && !column.change) return [];
    const near = columns.slice(Math.max(0, column.index - LEFT), column.index + RIGHT + 1);
    const amounts = near.filter((each) => !each.percent && each !== column);
    const recipes = changeRecipes(table, column, amounts, near);
    if (column.percent) recipes.push(...shareRecipes(table, column, amounts, lines));
    const signed = !says(column.label, "welcomeChange");
    return seriesRelations(column.figures, recipes, signed);
  });
}

function changeRecipes(table: Table, column: Column, amounts: readonly Column[], near: readonly Column[]): Recipe[] {
  const usual = usualPair(table, column, amounts, near);
  // A rate may be of a fraction, as a data frame writes it.
  const kinds = column.percent ? ["rate"] : isChange(column) ? ["difference", "fraction"] : [];
  return amounts.flatMap((now) =>
    amounts.flatMap((before) =>
      kinds.flatMap((kind): Recipe[] => {
        if (
          now === before ||
          (kind === "difference" && (isEarlier(table, now, before) || (now.change && before.change)))
        )
          return [];
        const formulaOf: Recipe["formulaOf"] = (figure) => {
          const row = table.figures[figure.ref.row];
          const [of, less] = [row?.[now.index], row?.[before.index]];
          if (!of || !less || isRatio(of) !== isRatio(less)) return undefined;
          if (isRatio(of)) return { of, less, times: wholeOf(figure) / wholeOf(of) };
          if (kind !== "difference") return { of, less, over: less, times: kind === "rate" ? wholeOf(figure) : 1 };
          // A reader cannot always tell that the change in a line of shares, or of cents, is in that line's scale.
          return isRatio(figure)
            ? undefined
            : { of, less, times: 10 ** ((figure.cell.scale ?? 0) - (of.cell.scale ?? 0)) };
        };
        const isUsual = kind === "rate" && isPlainChange(column) && follows(table, now, before);
        return [{ formulaOf, usual: isUsual, named: kind !== "fraction" && now === usual?.[0] && before === usual[1] }];
      }),
    ),
  );
}

function isChange({ label }: Column): boolean {
  return says(label, "change") || says(label, "welcomeChange");
}

function isPlainChange(column: Column): boolean {
  return isChange(column) && !says(column.label, "otherChange");
}

/** Whether one column is for the year after another's. */
function follows({ statement: { columns } }: Table, now: Column, before: Column): boolean {
  const [later, earlier] = [columns[now.index]?.period, columns[before.index]?.period];
  return !!later && !!earlier && isYearBefore(whenOf(earlier), whenOf(later));
}

/** Undated columns are taken to run backwards in time. */
function isEarlier({ statement: { columns } }: Table, a: Column, b: Column): boolean {
  const [first, second] = [columns[a.index]?.period?.end, columns[b.index]?.period?.end];
  return first && second && first !== second ? first < second : a.index > b.index;
}

/** The later and the earlier column that a change's heading and place point to. */
function usualPair(
  table: Table,
  column: Column,
  amounts: readonly Column[],
  near: readonly Column[],
): Column[] | undefined {
  if (!isPlainChange(column)) return undefined;
  const periodOf = ({ index }: Column) => table.statement.columns[index]?.period;
  const dated = amounts.filter((each) => periodOf(each) && !isChange(each));
  const years = column.label.match(/\b(?:19|20)\d\d\b/g) ?? [];
  const left = dated.filter(({ index }) => index < column.index);
  const isTwin = (each: Column): boolean => each.percent === column.percent && isChange(each);
  const since = near.findLast((each) => each.index < (left.at(-1)?.index ?? 0) && isTwin(each))?.index ?? -1;
  const run = left.filter(({ index }) => index > since);
  // Three years are followed by two changes, in the same order.
  const nth = near.filter(
    (each) => each.index > (run.at(-1)?.index ?? 0) && each.index < column.index && isTwin(each),
  ).length;
  const inYears = dated.filter((each) => years.some((year) => each.label.includes(year)));
  const between = [run[0], dated.find(({ index }) => index > column.index)];
  const [a, b] = years.length === 2 && inYears.length === 2 ? inYears : run.length === 1 ? between : run.slice(nth);
  if (
    !a ||
    !b ||
    run.length > 3 ||
    periodOf(a)?.end === periodOf(b)?.end ||
    monthsOf(periodOf(a)) !== monthsOf(periodOf(b))
  )
    return undefined;
  return isEarlier(table, a, b) ? [b, a] : [a, b];
}

/** A share is of the next 100% below or above it, of the first or the last line, or of revenue. */
function shareRecipes(table: Table, column: Column, amounts: readonly Column[], lines: KeyLines): Recipe[] {
  const isWhole = (figure: Figure): boolean => figure.amount === wholeOf(figure);
  const nearestWhole = (figures: readonly Figure[]): Map<Figure, number | undefined> => {
    const rows = new Map<Figure, number | undefined>();
    let row: number | undefined;
    for (const figure of figures) {
      if (isWhole(figure)) row = figure.ref.row;
      rows.set(figure, row);
    }
    return rows;
  };
  const wholes = column.figures.some(isWhole) ? [column.figures.toReversed(), column.figures].map(nearestWhole) : [];
  return amounts.flatMap(({ index, figures }) => {
    const [first, last] = [figures[0], figures.findLast((each) => !isRatio(each))];
    const revenue = first && lines.figureFor("revenue", first);
    const bases = [
      ...wholes.map((rows) => (figure: Figure) => table.figures[rows.get(figure) ?? -1]?.[index]),
      ...[...new Set([first, last, revenue])].map((base) => () => base),
    ];
    return bases.map((baseOf, at) => ({
      usual: at === 0 && wholes.length > 0 && index === column.index - 1,
      formulaOf(figure: Figure) {
        const [of, over] = [table.figures[figure.ref.row]?.[index], baseOf(figure)];
        if (!of || !over || of.amount === over.amount || isRatio(of) || of.measure !== over.measure) return undefined;
        return { of, over, times: wholeOf(figure) };
      },
    }));
  });
}
