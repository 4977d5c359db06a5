import type { Block, Chart, ItemList, Section, Table } from "../blocks/block.js";
import { cellParts, cellValue, columnHeading, isNumeric } from "../blocks/cell-text.js";
import { chartToSvg } from "../blocks/chart-svg.js";
import { ITEM_LIST_SCRIPT, ITEM_LIST_STYLE, itemListHtml } from "../blocks/item-list.js";
import { cellClass, SORTING_SCRIPT, SORTING_STYLE, sortableHeading } from "../blocks/sorting.js";
import { type Content, html, Markup } from "../html/markup.js";
import { page } from "../html/page.js";
import { counted } from "../words.js";
import { tableFiles } from "./files.js";
import type { Analysis } from "./task.js";

const STYLE = `
body { max-width: 1240px; }
nav { display: flex; flex-wrap: wrap; gap: 4px 20px; margin-top: 12px; }
h2 { margin-top: 36px; padding-bottom: 6px; border-bottom: 2px solid var(--ink); }
.blocks { display: flex; flex-wrap: wrap; gap: 22px 48px; align-items: start; }
.blocks > * { width: 100%; min-width: 0; margin: 0; }
.blocks > .chart { width: auto; max-width: 100%; break-inside: avoid; }
.blocks header { display: flex; gap: 6px; align-items: baseline; margin-bottom: 6px; }
.blocks header h3 { margin-right: auto; }
.chart svg { display: block; }
.row-names { position: absolute; width: 120px; background: #fff; font-size: 10px; line-height: 10px; pointer-events: none; }
.row-names span { position: absolute; right: 4px; max-height: 20px; overflow: hidden; translate: 0 -50%; text-align: right; }
.chart .caption { contain: inline-size; }
.caption { margin-top: 6px; max-width: 900px; }
.note.warn { padding: 8px 12px; border-radius: 4px; background: var(--warn-wash); }
.blocks > :is(.note + .note, details + details) { margin-top: -14px; }
.listing { font-size: 13px; }
.listing small { display: inline-block; min-width: 5.8em; text-align: left; color: var(--soft); font-size: 11px; }
.listing.dense small { display: block; text-align: right; }
summary { color: var(--link); }
details[open] > summary { margin-bottom: 8px; }
@media print { .chart svg { max-width: 100%; height: auto; } details:not([open]) { display: none; } .listing { font-size: 9.5px; } .listing small { display: block; font-size: 8px; text-align: right; } }
`;

const SAVE_SCRIPT = `
for (const button of document.querySelectorAll("[data-file]")) {
  button.addEventListener("click", () => {
    const svg = button.closest("figure").querySelector("svg");
    const content = svg ? new XMLSerializer().serializeToString(svg) : JSON.parse(button.dataset.content);
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
  });
}
`;

/** A chart keeps its size in a narrow window. Once it is scrolled, a strip over its left edge repeats its rows' names. */
const ROW_NAMES_SCRIPT = `
for (const pane of document.querySelectorAll(".chart .scroll")) {
  const names = pane.querySelectorAll('[aria-label^="Y-axis for a discrete"] .role-axis-label text');
  if (names.length === 0) continue;
  const strip = Object.assign(document.createElement("div"), { className: "row-names screen-only", hidden: true });
  pane.before(strip);
  pane.addEventListener("scroll", () => {
    const { top, height } = pane.getBoundingClientRect();
    strip.hidden = pane.scrollLeft === 0;
    strip.style.height = height + "px";
    const copies = [...names].map((name) => {
      const box = name.getBoundingClientRect();
      const style = "top: " + (box.top + box.height / 2 - top) + "px";
      return Object.assign(document.createElement("span"), { textContent: name.textContent, style });
    });
    strip.replaceChildren(...copies);
  });
}
`;

/** Past this many columns an interval goes under its figure, not beside it. */
const ROOMY_COLUMNS = 9;

function figure(block: Table | Chart | ItemList, actions: Content, content: Content): Markup {
  return html`<figure class="${block.kind}" id="${block.id}"><header><h3>${block.title}</h3>${actions}</header>
${content}${block.caption && html`<figcaption class="soft caption">${block.caption}</figcaption>`}</figure>`;
}

function tableHtml(table: Table): Markup {
  const { columns, rows } = table;
  const names = Math.max(
    columns.findIndex(({ label }) => /^(?:Run|Group)\b/.test(label)),
    0,
  );
  const looks = columns.map((column, index) => ({ numeric: isNumeric(column), names: index === names }));
  const hasIntervals = columns.map((_, index) => rows.some((row) => typeof row[index] === "object"));
  const body = rows.map((row) => {
    const cells = columns.map((column, index) => {
      const { figure, interval } = cellParts(row[index], column);
      const value = cellValue(row[index]);
      const key = isNumeric(column) && html` data-value="${Number.isNaN(value) ? "" : value}"`;
      return html`<td${cellClass(looks[index] ?? {})}${key}>${figure}${hasIntervals[index] && html` <small>${interval}</small>`}`;
    });
    return html`<tr>${cells}\n`;
  });
  const saves = tableFiles(table).map(
    ({ name, content }) =>
      html`<button class="action" data-file="${name}" data-content="${JSON.stringify(content)}">${name.endsWith(".md") ? "Markdown" : "CSV"}</button>`,
  );
  const content = html`<div class="scroll"><table class="listing${columns.length > ROOMY_COLUMNS && " dense"}">
<thead><tr>${columns.map((column, index) => sortableHeading(columnHeading(column), looks[index]))}</thead><tbody>${body}</tbody></table></div>`;
  const whole = figure(table, saves, content);
  return table.secondary ? html`<details><summary>Table: ${table.title}</summary>${whole}</details>` : whole;
}

async function blockHtml(block: Block): Promise<Markup> {
  switch (block.kind) {
    case "note":
      return html`<p class="note ${block.warning ? "warn" : "soft"}">${block.text}</p>`;
    case "table":
      return tableHtml(block);
    case "list":
      return figure(block, undefined, itemListHtml(block));
    case "chart": {
      const save = html`<button class="action" data-file="${block.id}.svg">SVG</button>`;
      return figure(block, save, html`<div class="scroll">${new Markup(await chartToSvg(block))}</div>`);
    }
  }
}

async function sectionHtml({ title, blocks }: Section, index: number): Promise<Markup> {
  const content = await Promise.all(blocks.map(blockHtml));
  return html`<section id="section-${index + 1}"><h2>${title}</h2><div class="blocks">${content}</div></section>`;
}

/** One self-contained HTML page with every table, chart and list of an analysis. */
export async function analysisPage({ title, scores, sections }: Analysis): Promise<string> {
  const body = html`<header><p class="kicker">fvb report on ${counted(scores.length, "run")}</p><h1>${title}</h1>
<nav class="screen-only">${sections.map((each, index) => html`<a href="#section-${index + 1}">${each.title}</a>`)}</nav></header>
<main>${await Promise.all(sections.map(sectionHtml))}</main>`;
  return page({
    title,
    body,
    style: STYLE + SORTING_STYLE + ITEM_LIST_STYLE,
    script: SAVE_SCRIPT + ROW_NAMES_SCRIPT + SORTING_SCRIPT + ITEM_LIST_SCRIPT,
  });
}
