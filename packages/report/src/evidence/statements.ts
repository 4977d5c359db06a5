import { type Cell, type CellRef, formatFigure, type Row, type Statement } from "@fvb/taxonomy";
import { type Content, html, type Markup } from "../html/markup.js";
import { counted, details } from "../words.js";
import { denomination, figure, usualDenomination } from "./figures.js";
import type { Mark, Standing, Workpaper } from "./workpaper.js";

/** Auditors' tick marks. Each has its own sign, so that none depends on colour. */
const MARKS: Readonly<Record<Mark, { sign: string; name: string; meaning?: string }>> = {
  footed: { sign: "F", name: "Footed", meaning: "in a sum that holds" },
  tied: { sign: "T", name: "Tied", meaning: "agrees elsewhere" },
  "footed-tied": { sign: "FT", name: "Footed and tied" },
  unchecked: { sign: "○", name: "Unchecked", meaning: "in no check" },
  suspect: { sign: "!", name: "Suspect", meaning: "the likeliest is boxed" },
  warning: { sign: "W", name: "Warning", meaning: "see the finding" },
};

/** A statement that has more columns than this prints on its side. */
const PORTRAIT_COLUMNS = 6;

interface MarkedStatement {
  index: number;
  statement: Statement;
  standings: (Standing | undefined)[][];
  figures: number;
  checked: number;
  suspects: number;
}

function markStatement(paper: Workpaper, statement: Statement, index: number): MarkedStatement {
  const standings = statement.rows.map(({ cells }, row) =>
    cells.map((cell, column) => (cell ? paper.standing({ statement: index, row, column }) : undefined)),
  );
  const all = standings.flat().filter((standing) => standing !== undefined);
  const checked = all.filter((standing) => standing.checks.length > 0).length;
  const suspects = all.filter((standing) => standing.mark === "suspect").length;
  return { index, statement, standings, figures: all.length, checked, suspects };
}

function tick(mark: Mark): Markup {
  return html`<i class="tick ${mark}" role="img" aria-label="${MARKS[mark].name}">${MARKS[mark].sign}</i>`;
}

function figureButton(paper: Workpaper, ref: CellRef, cell: Cell, standing: Standing): Markup {
  const { mark, prime, checks, findings } = standing;
  const about = details(denomination(cell), cell.place, cell.fact?.concept);
  return html`<button id="${paper.cellId(ref)}" class="figure ${mark}${prime && " prime"}" tabindex="-1"${[
    checks.length > 0 && html` data-checks="${checks.map((check) => paper.checkId(check)).join(" ")}"`,
    findings.length > 0 && html` data-findings="${findings.map((finding) => paper.findingId(finding)).join(" ")}"`,
    about && html` data-about="${about}"`,
  ]}>${figure(cell.value, cell)}${tick(mark)}</button>`;
}

/** The rows that a sum down the statement ends in, which print with a rule above. */
function totalRows(paper: Workpaper): Set<string> {
  const sums = paper.report.checks.filter(
    ({ kind, operation, total, terms }) =>
      kind === "foot" &&
      operation === "sum" &&
      terms.length > 1 &&
      terms.every(({ cell }) => cell.statement === total.statement && cell.row !== total.row),
  );
  return new Set(sums.map(({ total }) => paper.cellId({ ...total, column: 0 })));
}

function statementTable(paper: Workpaper, marked: MarkedStatement, totals: Set<string>): Markup {
  const { index, statement, standings } = marked;
  const usual = usualDenomination(statement);

  function tableRow({ label, cells, depth, total }: Row, row: number): Content {
    const first = cells.find((cell) => cell !== null);
    // Running text holds hundreds of figures. Only those that a table was compared with are evidence.
    if (statement.kind === "narrative" && standings[row]?.every((each) => !each || each.mark === "unchecked")) return;
    const summed = total || totals.has(paper.cellId({ statement: index, row, column: 0 }));
    const unit = first && denomination(first) !== usual && denomination(first);
    const figures = statement.columns.map((_, column) => {
      const [cell, standing] = [cells[column], standings[row]?.[column]];
      return html`<td>${cell && standing && figureButton(paper, { statement: index, row, column }, cell, standing)}`;
    });
    return html`<tr${first ? summed && html` class="total"` : html` class="heading"`}><th scope="row"${
      depth ? html` style="--depth:${depth}"` : ""
    }>${label}${unit && html` <span class="soft">${unit}</span>`}</th>${figures}\n`;
  }

  const wide = statement.columns.length > PORTRAIT_COLUMNS;
  return html`<section class="statement${wide && " wide"}" id="${paper.statementId(index)}"
 style="--rows:${statement.rows.length};--columns:${statement.columns.length}">
<header><h3>${statement.title || "Untitled table"}</h3>
<span class="soft">${details(statement.filing, statement.place, `${formatFigure(marked.checked)} of ${counted(marked.figures, "figure")} checked`)}</span></header>
<div class="scroll"><table>
<thead><tr><td class="soft">${usual && `In ${usual}`}${statement.columns.map(({ label }) => html`<th scope="col">${label}`)}</thead>
<tbody>${statement.rows.map(tableRow)}</tbody></table></div></section>`;
}

function legend(paper: Workpaper): Markup {
  const warned = paper.report.findings.some(({ severity }) => severity === "warning");
  const shown: Mark[] = ["footed", "tied", "unchecked", "suspect", ...(warned ? ["warning" as const] : [])];
  return html`<ul class="legend">${shown.map(
    (mark) => html`<li>${tick(mark)} <b>${MARKS[mark].name}</b> ${MARKS[mark].meaning}`,
  )}</ul>`;
}

function contents(paper: Workpaper, statements: MarkedStatement[]): Markup {
  const rows = statements.map(
    ({ index, statement, figures, checked, suspects }) => html`<tr>
<td><a href="#${paper.statementId(index)}">${statement.title || "Untitled table"}</a>
<span class="soft">${details(statement.filing, statement.place)}</span>
<td class="number">${formatFigure(figures)}<td class="number">${formatFigure(checked)}
<td class="number">${suspects > 0 && html`<span class="tag bad">${suspects}</span>`}`,
  );
  return html`<details class="contents"><summary>Index of ${counted(statements.length, "table")}</summary>
<table class="listing"><thead><tr><th>Table<th class="number">Figures<th class="number">Checked<th class="number">Suspect</thead>
<tbody>${rows}</tbody></table></details>`;
}

export function statementsSection(paper: Workpaper): Content {
  const isEarlier = ({ index, statement }: MarkedStatement): boolean =>
    index >= paper.ownStatements && statement !== paper.report.text;
  // Running text and the earlier filing are here only for the figures that were compared with them.
  const statements = paper.set.statements
    .map((statement, index) => markStatement(paper, statement, index))
    .filter(
      ({ index, statement, checked }) => checked > 0 || (statement.kind !== "narrative" && index < paper.ownStatements),
    )
    .sort((a, b) => Number(isEarlier(a)) - Number(isEarlier(b)));
  if (statements.length === 0) return undefined;
  const totals = totalRows(paper);
  const firstEarlier = statements.find(isEarlier);
  const earlierHeading = html`<h2>The earlier filing</h2><p class="soft">Only its ties to this filing were checked.</p>`;
  return html`<h2>Statements</h2>${legend(paper)}${statements.length > 3 && contents(paper, statements)}
${statements.map((marked) => [marked === firstEarlier && earlierHeading, statementTable(paper, marked, totals)])}`;
}
