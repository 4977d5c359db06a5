import { type Page, selfContainedPage } from "./shell.js";

const BASE_STYLE = `
:root {
  --ink: #1b2430; --soft: #566170; --rule: #d9dee5; --wash: #f4f6f8; --link: #1d5aa6;
  --good: #17694a; --good-wash: #e8f5ee; --bad: #b3261e; --bad-wash: #fdeeec; --warn: #855700; --warn-wash: #fff5dc;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0 auto; padding: 28px 32px 48px; max-width: 1320px; color: var(--ink); background: #fff;
  font: 14px/1.45 -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, Helvetica, Arial, sans-serif;
  overflow-wrap: break-word; print-color-adjust: exact;
}
h1, h2, h3, h4 { margin: 0; line-height: 1.25; font-weight: 600; break-after: avoid; }
h1 { font-size: 26px; }
h2 { margin: 32px 0 12px; font-size: 19px; }
h3 { font-size: 15px; }
h4 { font-size: 13px; }
p { margin: 4px 0; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
button, select, input { font: inherit; color: inherit; }
button, summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 8px; text-align: left; font-weight: 400; }
.number { text-align: right; white-space: nowrap; }
.soft { color: var(--soft); font-size: 12.5px; font-weight: 400; }
.kicker { color: var(--soft); font-size: 11.5px; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
.scroll { overflow-x: auto; }
.listing { width: 100%; }
.listing thead th { border-bottom: 1px solid var(--ink); font-size: 12.5px; font-weight: 600; vertical-align: bottom; }
.listing tbody > tr > * { border-bottom: 1px solid var(--rule); vertical-align: top; }
.action { padding: 2px 9px; border: 1px solid var(--rule); border-radius: 4px; background: #fff; font-size: 12.5px; }
.action:hover { background: var(--wash); }
.good { --tone: var(--good); --tone-wash: var(--good-wash); }
.bad { --tone: var(--bad); --tone-wash: var(--bad-wash); }
.warn { --tone: var(--warn); --tone-wash: var(--warn-wash); }
.tag {
  padding: 1px 7px; border-radius: 3px; font-size: 12px; font-weight: 600; white-space: nowrap;
  color: var(--tone, var(--soft)); background: var(--tone-wash, var(--wash));
}
@media (max-width: 600px) { body { padding: 16px; } }
@page { margin: 14mm; @bottom-right { content: counter(page) " of " counter(pages); font: 8pt sans-serif; } }
@media print {
  body { padding: 0; max-width: none; font-size: 11.5px; }
  a { color: inherit; }
  tr { break-inside: avoid; }
  .scroll { overflow: visible; }
  .action, .screen-only { display: none !important; }
}
`;

export function page(parts: Page & { style: string }): string {
  return selfContainedPage({ ...parts, style: BASE_STYLE + parts.style });
}
