export const EVIDENCE_STYLE = `
body { display: grid; max-width: 1440px; grid-template-columns: minmax(0, 1fr) 350px; gap: 36px; align-items: start; }
html { scroll-padding-top: 56px; }
small { display: block; color: var(--soft); font-size: 11.5px; font-weight: 400; }
summary { margin-top: 8px; color: var(--link); font-size: 13px; }
.unsigned::after { content: ")"; visibility: hidden; }
.overview table { margin-top: 16px; }
.overview + article, article + article { margin-top: 56px; padding-top: 24px; border-top: 3px solid var(--ink); }

.verdict {
  display: flex; flex-wrap: wrap; gap: 12px 32px; justify-content: space-between; align-items: center;
  margin-top: 16px; padding: 14px 18px; border-radius: 6px; background: var(--tone-wash);
}
.verdict strong { color: var(--tone); font-size: 21px; }
.verdict p { margin: 0; }
.verdict dl { display: flex; flex-wrap: wrap; gap: 8px 24px; margin: 0; }
.verdict dt { color: var(--soft); font-size: 12px; }
.verdict dd { margin: 0; font-size: 19px; font-weight: 600; }

.findings { margin: 0; padding: 0; list-style: none; }
.finding { margin-bottom: 12px; padding: 10px 14px 12px; border: 1px solid var(--rule); border-radius: 6px; }
.finding:target { border-color: var(--tone); }
.finding .message .tag { margin-right: 4px; }
.suspects { margin-top: 6px; }
.suspects :is(th, td):first-child { padding-left: 0; }
.suspects .evidence { margin-left: 4px; font-style: italic; }
.suspects .number { width: 8.5em; }
.listing.suspects thead th { border-color: var(--rule); color: var(--soft); font-weight: 400; }
.finding > .suspects tbody tr:first-child :is(a, .number) { font-weight: 600; }

.checks { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 0 28px; }
.check { margin-top: 14px; font-size: 13px; break-inside: avoid; }
.check table { width: 100%; }
.check td { padding: 1px 3px; vertical-align: top; }
.check td:first-child { width: 1.2em; color: var(--soft); white-space: nowrap; }
.check td:last-child { text-align: right; white-space: nowrap; }
.check td a { color: inherit; }
.check .computed td { border-top: 1px solid var(--ink); }
.check .computed + .printed { font-weight: 600; }
.check.bad .difference { color: var(--bad); font-weight: 600; }
.check .own { background: #e3edfa; }

.legend {
  position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 16px; margin: 0; padding: 8px 0;
  border-bottom: 1px solid var(--rule); background: #fff; color: var(--soft); font-size: 12px; list-style: none;
}
.legend b { color: var(--ink); font-weight: 600; }
.tick {
  display: inline-block; width: 19px; border-radius: 3px; color: var(--good);
  font-size: 10.5px; font-style: normal; font-weight: 700; line-height: 16px; text-align: center; vertical-align: 1px;
}
.tick.unchecked { color: var(--soft); font-size: 14px; font-weight: 400; }
.tick.suspect { background: var(--bad); color: #fff; font-size: 12px; }
.tick.warning { background: var(--warn); color: #fff; }

/* A 10-K has a hundred tables or more. Only those in view are laid out. */
.statement { margin-top: 24px; content-visibility: auto; contain-intrinsic-height: auto calc(70px + var(--rows) * 25px); }
.statement header { display: flex; flex-wrap: wrap; gap: 0 16px; justify-content: space-between; align-items: baseline; }
.statement .scroll { padding: 0 2px 2px 0; }
.statement table { width: 100%; margin-top: 4px; font-size: 13.5px; }
.statement thead :is(th, td) { border-bottom: 1px solid var(--ink); vertical-align: bottom; }
.statement thead td { padding-left: 0; }
.statement thead th { width: calc(58em / max(4.8, var(--columns) + 1.5)); padding-right: 28px; font-size: 12.5px; font-weight: 600; text-align: right; }
.statement tbody th { min-width: 14em; padding: 2px 8px 2px calc(var(--depth, 0) * 14px); }
.statement tbody td { padding: 0 0 0 8px; vertical-align: bottom; }
.statement tbody tr:not(.heading) { border-bottom: 1px solid #f0f2f5; }
.statement tbody tr:not(.heading):hover { background: var(--wash); }
.statement .heading th { padding-top: 8px; font-weight: 600; }
.statement .total :is(th, .figure) { font-weight: 600; }
.statement .total .figure { border-top-color: var(--ink); }
.statement.wide table { font-size: 12.5px; }
.figure {
  display: block; width: 100%; padding: 1px 2px 1px 6px; border: 1px solid transparent; background: none;
  text-align: right; white-space: nowrap; font-variant-numeric: inherit;
}
.figure .tick { margin-left: 2px; }
.figure.suspect:not(.prime) .tick { background: #fff; box-shadow: inset 0 0 0 1px; color: var(--bad); }
.figure.related { background: #e3edfa; }
.figure.warning { background: var(--warn-wash); }
.figure.suspect { background: var(--bad-wash); }
.statement .figure.prime { border: 1px solid var(--bad); color: var(--bad); font-weight: 700; }
.figure:focus-visible, .figure.selected { outline: 2px solid var(--link); outline-offset: -1px; }

.appendix, footer { margin-top: 28px; }
.sign-off { display: none; }
#inspector {
  position: sticky; top: 20px; max-height: calc(100vh - 40px); padding: 16px; overflow-y: auto;
  border: 1px solid var(--rule); border-radius: 6px; background: #fafbfc;
}
#inspector .amount { margin-top: 8px; font-size: 24px; font-weight: 600; }
#inspector .check { padding-top: 12px; border-top: 1px solid var(--rule); }
#inspector.idle #close, #inspector:not(.idle) .hint { display: none; }
#close { float: right; margin-left: 8px; }
.finding-link { margin-left: 8px; }

@media screen and (min-width: 700px) {
  .wide .scroll { scroll-padding-left: 15em; }
  .wide tr > :first-child { position: sticky; left: 0; background: #fff; }
}
@media screen and (max-width: 1000px) {
  html { scroll-padding-bottom: 46vh; }
  body { display: block; padding-bottom: 46vh; }
  .legend { position: static; }
  #inspector { position: fixed; inset: auto 0 0; z-index: 3; max-height: 45vh; border-radius: 0; box-shadow: 0 -2px 12px #0003; }
  #inspector.idle { display: none; }
}
@page wide { size: landscape; }
@media print {
  body { display: block; max-width: none; }
  summary { color: inherit; font-size: inherit; font-weight: 600; list-style: none; break-after: avoid; }
  details:not([open]) { display: none; }
  .overview + article, article + article { margin: 0; padding: 0; border: 0; break-before: page; }
  .finding, .statement, footer { break-inside: avoid; }
  .legend { position: static; break-inside: avoid; break-after: avoid; }
  .soft, small { font-size: 10px; }
  .statement { content-visibility: visible; }
  .statement table, .statement thead th, .check { font-size: 11px; }
  .statement tbody th { padding-block: 1px; }
  .statement.wide { page: wide; }
  .statement.wide table { zoom: min(1, 9 / var(--columns)); }
  .figure { padding-block: 0; }
  .figure:is(.selected, :focus-visible) { outline: 0; }
  .figure.related:not(.suspect, .warning) { background: none; }
  .sign-off { display: flex; gap: 24px; margin-top: 44px; }
  .sign-off span { flex: 1; border-top: 1px solid var(--ink); color: var(--soft); }
}
`;
