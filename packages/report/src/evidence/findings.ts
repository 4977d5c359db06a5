import { cellAt, type Finding, type Suspect } from "@fvb/taxonomy";
import { type Content, html, type Markup } from "../html/markup.js";
import { counted, details } from "../words.js";
import { arithmetic } from "./arithmetic.js";
import { figure } from "./figures.js";
import type { Workpaper } from "./workpaper.js";

/** The suspects in view at first. The rest are a click away, and are printed. */
const LEADING_SUSPECTS = 3;

function suspectRow(paper: Workpaper, suspect: Suspect): Markup {
  const cell = cellAt(paper.set, suspect.cell);
  return html`<tr>
<td><a href="#${paper.cellId(suspect.cell)}">${suspect.label || "(no label)"}</a>
${suspect.evidence && html`<span class="evidence">${suspect.evidence}</span>`}
<small>${details(suspect.statement, suspect.column || suspect.period, suspect.place)}</small>
<td class="number">${figure(suspect.value, cell)}
<td class="number">${suspect.suggested !== undefined && figure(suspect.suggested, cell)}`;
}

function suspectTable(paper: Workpaper, heading: string, suspects: Suspect[]): Markup {
  return html`<table class="listing suspects">
<thead><tr><th>${heading}<th class="number">Printed<th class="number">Suggested</thead>
<tbody>${suspects.map((suspect) => suspectRow(paper, suspect))}</tbody></table>`;
}

function suspectList(paper: Workpaper, { suspects, severity }: Finding): Content {
  if (suspects.length === 0) return undefined;
  const heading = severity === "error" && suspects.length > 1 ? "Suspects, most likely first" : "Figure";
  const rest = suspects.slice(LEADING_SUSPECTS);
  return [
    suspectTable(paper, heading, suspects.slice(0, LEADING_SUSPECTS)),
    rest.length > 0 &&
      html`<details><summary>${counted(rest.length, "more figure")}</summary>${suspectTable(paper, "Figure", rest)}</details>`,
  ];
}

function finding(paper: Workpaper, found: Finding, index: number): Markup {
  const checks = found.checks.flatMap((check) => paper.report.checks[check] ?? []);
  const error = found.severity === "error";
  return html`<li class="finding ${error ? "bad" : "warn"}" id="${paper.findingId(index)}">
<p class="message"><span class="tag">${error ? "Error" : "Warning"} ${index + 1}</span> ${found.message}</p>
${suspectList(paper, found)}
${
  checks.length > 0 &&
  html`<details><summary>The arithmetic of ${counted(checks.length, "check")}</summary>
<div class="checks">${checks.map((check) => arithmetic(paper, check))}</div></details>`
}</li>`;
}

export function findingsSection(paper: Workpaper): Content {
  const { findings } = paper.report;
  return (
    findings.length > 0 &&
    html`<h2>Findings</h2><ol class="findings">${findings.map((each, index) => finding(paper, each, index))}</ol>`
  );
}
