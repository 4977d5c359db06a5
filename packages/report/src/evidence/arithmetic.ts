import { type Check, exactSum, formatFigure, roundTo } from "@fvb/taxonomy";
import { details } from "../words.js";
import { amountLike, columnName, denomination, exact, placeOf, rowName, tableName } from "./figures.js";
import type { Figure, Workpaper } from "./workpaper.js";

export interface TapeLine {
  sign: string;
  figure: Figure;
  name: string;
  /** Whatever of its table, column and scale differs from the total's. */
  where: string;
  amount: string;
}

/** One check, set out as it would be on an adding machine's tape. */
export interface Tape {
  outcome: string;
  basis: string;
  terms: TapeLine[];
  /** Absent where one figure stands against another, which needs no working. */
  computed: string | undefined;
  total: TapeLine;
  /** Absent where there is none. */
  difference: string | undefined;
  tolerance: string;
}

const BASES: Readonly<Record<Check["basis"], string>> = {
  declared: "Declared by the source",
  accounting: "An accounting rule",
  inferred: "Inferred from the layout",
};

/** Enough places beyond the printed ones to see how a quotient was rounded. */
const EXTRA_PLACES = 3;

export function tapeOf(paper: Workpaper, check: Check): Tape | undefined {
  const total = paper.figure(check.total);
  if (!total) return undefined;
  const places = Math.max(total.cell.decimals, 0) + (check.operation === "sum" ? 0 : EXTRA_PLACES);
  const terms = check.terms.flatMap(({ cell, weight }, index) => {
    const figure = paper.figure(cell);
    return figure ? lineOf(figure, total, operator(check, index, weight)) : [];
  });
  const finest = terms.reduce(
    (most, { figure: { cell } }) => Math.max(most, cell.decimals + (total.cell.scale ?? 0) - (cell.scale ?? 0)),
    places,
  );
  const computed = roundTo(check.computed, finest);
  const difference = roundTo(exactSum([total.cell.value, -check.computed]), finest);
  const [only, other] = terms;
  const isCopy = only && !other && roundTo(only.figure.cell.value, finest) === computed;
  const [fails, holds] = check.kind === "foot" ? ["Does not foot", "Foots"] : ["Does not tie", "Ties"];
  return {
    outcome: check.holds ? `${holds}${difference === 0 || check.operation !== "sum" ? "" : " within rounding"}` : fails,
    basis: BASES[check.basis],
    terms,
    computed: isCopy ? undefined : amountLike(computed, total.cell),
    total: lineOf(total, terms.find(({ where }) => where)?.figure ?? total, ""),
    difference: difference === 0 ? undefined : amountLike(difference, total.cell),
    tolerance: formatFigure(roundTo(check.tolerance, finest + 1)),
  };
}

/** More terms than this are counted in a sentence. */
const MOST_SPELLED_OUT = 12;

/** "Foots: 12,480 + 8,352 = 20,832 (Total)", for a comment. */
export function tapeText({ outcome, terms, computed, total }: Tape): string {
  const named = ({ amount, name, where }: TapeLine): string => `${amount} (${details(name, where)})`;
  const lines = terms.map((line) => `${line.sign} ${line.where || !computed ? named(line) : line.amount}`.trim());
  const working = terms.length > MOST_SPELLED_OUT ? `${terms.length} lines` : lines.join(" ");
  if (computed === total.amount) return `${outcome}: ${working} = ${named(total)}`;
  return `${outcome}: ${working}${computed ? ` = ${computed}` : ""}, against ${named(total)}`;
}

function operator(check: Check, index: number, weight: number): string {
  if (check.operation === "quotient" && index === check.terms.length - 1) return "÷";
  if (Math.abs(weight) !== 1) return `${weight < 0 ? "−" : "+"}${Math.abs(weight)}×`;
  if (weight < 0) return "−";
  return index === 0 ? "" : "+";
}

function lineOf(figure: Figure, beside: Figure, sign: string): TapeLine {
  const elsewhere = figure.table !== beside.table;
  const where = details(
    elsewhere && figure.table.statement.filing !== beside.table.statement.filing && figure.table.statement.filing,
    elsewhere && tableName(figure.table),
    (elsewhere || figure.ref.column !== beside.ref.column) && columnName(figure),
    elsewhere && placeOf(figure),
    (figure.cell.scale ?? 0) !== (beside.cell.scale ?? 0) && (denomination(figure.cell) || "units"),
  );
  return { sign, figure, name: rowName(figure), where, amount: exact(figure.cell) };
}
