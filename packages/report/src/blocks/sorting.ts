import { html, type Markup } from "../html/markup.js";

/** A heading that sorts its table. `names` marks the column that stays in view while the others scroll. */
export function sortableHeading(label: string, look: { numeric?: boolean; names?: boolean } = {}): Markup {
  return html`<th${cellClass(look)}><button class="sort">${label}</button>`;
}

export function cellClass({ numeric, names }: { numeric?: boolean; names?: boolean }): Markup | undefined {
  return numeric || names ? html` class="${numeric ? "number" : "names"}"` : undefined;
}

export const SORTING_STYLE = `
.sort { padding: 0; border: 0; background: none; text-align: inherit; }
.sort:hover { text-decoration: underline; }
[aria-sort="ascending"] .sort::after { content: "\\a0▲" / ""; font-size: 9px; }
[aria-sort="descending"] .sort::after { content: "\\a0▼" / ""; font-size: 9px; }
.names { position: sticky; left: 0; z-index: 1; min-width: 9em; background: #fff; overflow-wrap: anywhere; }
`;

/**
 * Runs in the page. A click on a heading sorts by it, figures largest first; a second reverses that, and a third
 * restores the first order. `show` is given a function that puts rows in the chosen order, with empty cells last.
 */
export const SORTING_SCRIPT = `
const collator = new Intl.Collator("en", { numeric: true });

function makeSortable(table, keyOf, show) {
  const headings = [...table.tHead.rows[0].cells];
  for (const [column, heading] of headings.entries()) {
    const numeric = heading.classList.contains("number");
    const turns = numeric ? ["descending", "ascending"] : ["ascending", "descending"];
    heading.querySelector("button").addEventListener("click", () => {
      const order = turns[turns.indexOf(heading.ariaSort) + 1];
      for (const each of headings) each.ariaSort = each === heading ? order : null;
      const compare = (first, second) => {
        const [a, b] = [keyOf(first, column), keyOf(second, column)];
        if (a === "" || b === "") return (a === "") - (b === "");
        return (numeric ? a - b : collator.compare(a, b)) * (order === "ascending" ? 1 : -1);
      };
      show((rows) => (order ? [...rows].sort(compare) : rows));
    });
  }
}

for (const table of document.querySelectorAll(".table table")) {
  const rows = [...table.tBodies[0].rows];
  const keyOf = ({ cells }, column) => cells[column].dataset.value ?? cells[column].textContent.trim();
  makeSortable(table, keyOf, (sorted) => table.tBodies[0].append(...sorted(rows)));
}
`;
