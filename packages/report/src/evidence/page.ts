import { sum } from "@fvb/stats";
import { FvbError, formatFigure, type Report, type Verdict } from "@fvb/taxonomy";
import { type Content, html, type Markup } from "../html/markup.js";
import { page } from "../html/page.js";
import { counted, details, fileName } from "../words.js";
import { arithmetic } from "./arithmetic.js";
import { findingsSection } from "./findings.js";
import { EVIDENCE_SCRIPT } from "./script.js";
import { statementsSection } from "./statements.js";
import { EVIDENCE_STYLE } from "./style.js";
import { type VerifiedDocument, Workpaper } from "./workpaper.js";

/** About 200 MB of HTML, which is more than a browser opens with ease. A large 10-K makes under 10 MB. */
const MAX_FIGURES = 500_000;

const VERDICTS: Readonly<Record<Verdict, { name: string; tone: string; meaning: string }>> = {
  consistent: { name: "Consistent", tone: "good", meaning: "No checked figure contradicts another." },
  inconsistent: { name: "Inconsistent", tone: "bad", meaning: "Some figures contradict each other." },
  insufficient: { name: "Insufficient", tone: "warn", meaning: "Nothing could be checked. This is not a pass." },
  unreadable: { name: "Unreadable", tone: "bad", meaning: "The document could not be read." },
};

function severities({ findings }: Report): { errors: number; warnings: number } {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return { errors, warnings: findings.length - errors };
}

function verdictBanner(report: Report): Markup {
  const { name, tone, meaning } = VERDICTS[report.verdict];
  const { errors, warnings } = severities(report);
  const tally = (label: string, count: number, total?: number): Markup =>
    html`<div><dt>${label}<dd>${formatFigure(count)}${total !== undefined && html` <span class="soft">of ${formatFigure(total)}</span>`}</div>`;
  return html`<div class="verdict ${tone}"><div><strong>${name}</strong><p>${meaning}</p></div>
<dl>${
    report.verdict !== "unreadable" && [
      tally("Errors", errors),
      tally("Warnings", warnings),
      tally("Checks that hold", report.checks.filter(({ holds }) => holds).length, report.checks.length),
      tally("Figures checked", report.coverage.checked, report.coverage.cells),
    ]
  }</dl></div>`;
}

/** The one copy of each check's arithmetic, which the script shows beside a figure. */
function allChecks(paper: Workpaper): Content {
  const { checks } = paper.report;
  return (
    checks.length > 0 &&
    html`<details class="appendix"><summary>The arithmetic of ${counted(checks.length, "check")}
<span class="soft screen-only">(printed if open)</span></summary><div class="checks">${checks.map(
      (check, index) => html`<div id="${paper.checkId(index)}">${arithmetic(paper, check)}</div>`,
    )}</div></details>`
  );
}

function documentArticle(paper: Workpaper): Markup {
  const { company, form, periodEnd } = paper.set;
  const title = company?.name ?? fileName(paper.source);
  return html`<article id="${paper.id}">
<header><p class="kicker">Verification of financial statements</p><h1>${title}</h1>
<p class="soft">${details(form, periodEnd && `Period ended ${periodEnd}`, company?.cik && `CIK ${company.cik}`, title !== paper.source && paper.source)}</p></header>
${verdictBanner(paper.report)}${findingsSection(paper)}${statementsSection(paper)}${allChecks(paper)}</article>`;
}

function overview(papers: Workpaper[]): Markup {
  const rows = papers.map(({ id, source, report }) => {
    const { errors, warnings } = severities(report);
    const { name, tone } = VERDICTS[report.verdict];
    return html`<tr><td><a href="#${id}">${source}</a><td><span class="tag ${tone}">${name}</span>
<td class="number">${errors}<td class="number">${warnings}
<td class="number">${formatFigure(report.coverage.checked)} of ${formatFigure(report.coverage.cells)}`;
  });
  return html`<nav class="overview"><h1>${counted(papers.length, "document")} verified</h1><table class="listing">
<thead><tr><th>Document<th>Verdict<th class="number">Errors<th class="number">Warnings<th class="number">Figures checked</thead>
<tbody>${rows}</tbody></table></nav>`;
}

export interface VerificationPageOptions {
  /** Says in the footer what made the page, and when: "fvb 1.2.0 on 2025-03-14". */
  producedBy?: string;
}

/** One self-contained HTML page of evidence: verdicts, findings, and every figure with its mark and arithmetic. */
export function verificationPage(
  documents: readonly VerifiedDocument[],
  options: VerificationPageOptions = {},
): string {
  const figures = sum(documents.map(({ report }) => report.coverage.cells));
  if (figures > MAX_FIGURES) {
    const excess = `A page holds up to ${counted(MAX_FIGURES, "figure")}, and these documents have ${formatFigure(figures)}`;
    throw new FvbError("limit", `${excess}. Give fewer documents to each page, or use another format`);
  }
  const papers = documents.map((document, index) => new Workpaper(document, index));
  const only = papers.length === 1 ? papers[0] : undefined;
  const body = html`<main>${!only && overview(papers)}${papers.map(documentArticle)}
<footer><p class="soft">Produced by ${options.producedBy ?? "fvb"}. The checks compare the figures with each other,
allowing for rounding. They do not compare them with the books, and say nothing of an unchecked figure.</p>
<p class="sign-off"><span>Prepared by</span><span>Reviewed by</span><span>Date</span></p></footer></main>
<aside id="inspector" class="screen-only idle" aria-label="Arithmetic of the selected figure">
<button class="action" id="close">Close</button><div aria-live="polite"></div>
<p class="soft hint">Select a figure to see its arithmetic. In a table, arrow keys move between figures and Enter selects.</p>
</aside>`;
  const title = `Verification of ${only?.source ?? counted(papers.length, "document")}`;
  return page({ title, body, style: EVIDENCE_STYLE, script: EVIDENCE_SCRIPT });
}
