import { type CellRef, type Check, cellAt, exactSum, formatFigure, roundTo } from "@fvb/taxonomy";
import { html, type Markup } from "../html/markup.js";
import { details } from "../words.js";
import { denomination, figure, rowName } from "./figures.js";
import type { Workpaper } from "./workpaper.js";

const BASES: Readonly<Record<Check["basis"], string>> = {
  declared: "Declared by the source",
  accounting: "An accounting rule",
  inferred: "Inferred from the layout",
};

/** Enough places beyond the printed ones to see how a quotient or a change of scale was rounded. */
const EXTRA_PLACES = 3;

function operator(check: Check, index: number, weight: number): string {
  if (check.operation === "quotient" && index === check.terms.length - 1) return "÷";
  if (Math.abs(weight) !== 1) return `${weight < 0 ? "−" : "+"}${Math.abs(weight)}×`;
  if (weight < 0) return "−";
  return index === 0 ? "" : "+";
}

/** A line's name, with whatever of its table, column and scale differs from the total's. */
function termName(paper: Workpaper, ref: CellRef, total: CellRef): Markup {
  const statement = paper.set.statements[ref.statement];
  const cell = cellAt(paper.set, ref);
  const elsewhere = ref.statement !== total.statement;
  const rescaled = cell && (cell.scale ?? 0) !== (cellAt(paper.set, total)?.scale ?? 0);
  const where = details(
    elsewhere && statement?.filing !== paper.set.statements[total.statement]?.filing && statement?.filing,
    elsewhere && statement?.title,
    (elsewhere || ref.column !== total.column) && statement?.columns[ref.column]?.label,
    rescaled && (denomination(cell) || "units"),
  );
  return html`<a href="#${paper.cellId(ref)}">${rowName(statement, ref.row)}</a>${where && html`<small>${where}</small>`}`;
}

function line(kind: string, sign: string, name: Markup | string, amount: Markup | string): Markup {
  return html`<tr${kind && html` class="${kind}"`}><td>${sign}<td>${name}<td>${amount}`;
}

/** One check, set out as it would be on an adding machine's tape. */
export function arithmetic(paper: Workpaper, check: Check): Markup {
  const total = cellAt(paper.set, check.total);
  const statement = paper.set.statements[check.total.statement];
  const places = Math.max(total?.decimals ?? 0, 0) + EXTRA_PLACES;
  const computed = roundTo(check.computed, places);
  const difference = exactSum([total?.value ?? 0, -computed]);
  const terms = check.terms.map(({ cell: ref, weight }, index) => {
    const cell = cellAt(paper.set, ref);
    return line(
      "",
      operator(check, index, weight),
      termName(paper, ref, check.total),
      cell ? figure(cell.value, cell) : "?",
    );
  });
  const outcome = { foot: ["Does not foot", "Foots"], tie: ["Does not tie", "Ties"] }[check.kind][Number(check.holds)];
  // One figure against another needs no working, only the two side by side.
  const only = check.terms.length === 1 ? check.terms[0]?.cell : undefined;
  const copy = only && cellAt(paper.set, only)?.value === computed ? only : undefined;
  const printed = copy ? termName(paper, check.total, copy) : html`<a href="#${paper.cellId(check.total)}">Printed</a>`;
  const where = !copy && details(statement?.title, statement?.columns[check.total.column]?.label);
  const allowance = html`Difference<small>rounding explains up to ${formatFigure(roundTo(check.tolerance, places))}</small>`;
  return html`<div class="check ${check.holds ? "good" : "bad"}">
<h4><span class="tag">${outcome}</span> ${rowName(statement, check.total.row)}</h4>
<p class="soft">${details(where, BASES[check.basis])}</p>
<table>${terms}${[
    !copy && line("computed", "=", "Computed", figure(computed, total)),
    line("printed", "", printed, figure(total?.value ?? 0, total)),
    difference !== 0 && line("difference", "", allowance, figure(difference, total)),
  ]}</table></div>`;
}
