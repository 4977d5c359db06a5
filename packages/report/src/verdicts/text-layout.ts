import {
  type CellRef,
  type Check,
  cellAt,
  exactSum,
  formatFigure,
  type StatementSet,
  type Suspect,
  shortTitle,
} from "@fvb/taxonomy";
import { printable } from "../plain-text.js";

const LABEL_WIDTH = 56;
/** A longer sum is cut in the middle. */
const MOST_LINES = 40;

function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ");
}

export function shortened(label: string): string {
  return label.length > LABEL_WIDTH ? `${label.slice(0, LABEL_WIDTH - 1)}…` : label;
}

/** Rows of a label, a figure and a remark, with the figures aligned on their last digit. */
export function table(rows: readonly (readonly string[])[], indent: string): string[] {
  const cells = rows.map(([label = "", figure = "", remark = ""]) => ({
    label: printable(label).replace(/\s/g, " "),
    figure: figure.endsWith(")") ? figure : `${figure} `,
    remark: oneLine(remark),
  }));
  const labels = cells.reduce((most, { label }) => Math.max(most, label.length), 0);
  const figures = cells.reduce((most, { figure }) => Math.max(most, figure.length), 0);
  return cells.map(({ label, figure, remark }) =>
    `${indent}${label.padEnd(labels)}  ${figure.padStart(figures)}  ${remark}`.trimEnd(),
  );
}

/** A broken relation as an accountant would set it down, with the first suspect marked. */
export function layOut(check: Check, set: StatementSet, [first]: readonly Suspect[]): string[] {
  const crossFoot = check.kind === "foot" && check.terms.every(({ cell }) => cell.row === check.total.row);
  const line = (sign: string, ref: CellRef): string[] => {
    const statement = set.statements[ref.statement];
    const label = crossFoot ? statement?.columns[ref.column]?.label : statement?.rows[ref.row]?.label;
    const cell = cellAt(set, ref);
    const suspected =
      first?.cell.statement === ref.statement && first.cell.row === ref.row && first.cell.column === ref.column;
    const where = check.kind === "tie" ? shortTitle(statement?.title ?? "") : "";
    const remark = `${suspected ? "◀ " : ""}${where}`;
    return [`${sign} ${shortened(label ?? "")}`, cell ? formatFigure(cell.value, cell.decimals) : "", remark];
  };
  const divisor = check.operation === "quotient" ? check.terms.length - 1 : -1;
  const terms = check.terms.map(({ cell, weight }, index) =>
    line(index === divisor ? "÷" : weight < 0 ? "-" : index > 0 ? "+" : " ", cell),
  );
  if (terms.length > MOST_LINES) {
    const cut = terms.length - MOST_LINES + 1;
    terms.splice(MOST_LINES / 2, cut, [`  … ${cut} more lines`]);
  }
  const { value = 0, decimals = 0 } = cellAt(set, check.total) ?? {};
  const shown = (amount: number): string =>
    formatFigure(amount, divisor < 0 && !Number.isInteger(amount) ? Math.max(decimals, 2) : decimals);
  const computed = terms.length > 1 ? [["= Comes to", shown(check.computed)]] : [];
  return table(
    [...terms, ...computed, line(" ", check.total), ["  Difference", shown(exactSum([value, -check.computed]))]],
    "    ",
  );
}
