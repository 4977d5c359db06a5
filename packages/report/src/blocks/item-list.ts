import { embeddedJson, html, type Markup } from "../html/markup.js";
import type { ItemList } from "./block.js";
import { sortableHeading } from "./sorting.js";

/** Gives each distinct key a place in a list. */
class Pool<Value> {
  readonly values: Value[] = [];
  readonly #places: Map<string, number> = new Map();

  place(key: string, value: () => Value): number {
    const place = this.#places.get(key) ?? this.values.push(value()) - 1;
    this.#places.set(key, place);
    return place;
  }
}

/** Runs share their instances, and instances all but one of their lines, so each text and line is stored once. */
function pack({ items }: ItemList): unknown {
  const lines = new Pool<string>();
  const texts = new Pool<number[]>();
  const placeOf = (text: string): number =>
    texts.place(text, () => text.split("\n").map((line) => lines.place(line, () => line)));
  const packed = items.map(({ cells, details }) => ({
    cells,
    details: details.map((detail) => ({ ...detail, text: placeOf(detail.text) })),
  }));
  return { items: packed, texts: texts.values, lines: lines.values };
}

function filterMenu({ columns, items }: ItemList, column: number): Markup {
  const values = [...new Set(items.map(({ cells }) => cells[column] ?? ""))].filter(Boolean);
  const options = values
    .sort((first, second) => first.localeCompare(second, "en", { numeric: true }))
    .map((value) => html`<option value="${value}">${value}`);
  return html`<label>${columns[column]?.label}<select autocomplete="off" data-column="${column}"><option value="">All${options}</select></label>`;
}

/** Without `autocomplete="off"`, going Back restores the filters' values, and tells no script. */
export function itemListHtml(list: ItemList): Markup {
  return html`<div class="item-list">
<div class="filters screen-only">${list.columns.map(({ filter }, column) => filter && filterMenu(list, column))}
<label>Search<input type="search" autocomplete="off"></label></div>
<p class="soft" role="status"></p>
<div class="scroll"><table class="listing"><thead><tr>${list.columns.map(({ label }) => sortableHeading(label))}</thead><tbody></tbody></table></div>
<p><button class="action more">Show more</button></p>${embeddedJson(pack(list))}</div>`;
}

export const ITEM_LIST_STYLE = `
.filters { display: flex; flex-wrap: wrap; gap: 8px 14px; margin: 8px 0; }
.filters label { display: grid; color: var(--soft); font-size: 12px; }
.filters :is(select, input) {
  height: 30px; max-width: 170px; padding: 0 6px; border: 1px solid #aab2bd; border-radius: 4px;
  background: #fff; color: var(--ink); font-size: 13px;
}
.item { cursor: pointer; }
.item:hover, .item:has([aria-expanded="true"]) { background: var(--wash); }
.item button { padding: 0; border: 0; background: none; color: var(--link); text-align: left; }
.item button::before { content: "▸\\a0"; }
.item button[aria-expanded="true"]::before { content: "▾\\a0"; }
.panes { display: flex; flex-wrap: wrap; gap: 0 24px; contain: inline-size; }
.panes > div { flex: 1 300px; min-width: 0; }
.panes > div + div { flex: 2 600px; }
.panes > div:empty { display: none; }
.panes h4 { margin-top: 10px; }
.panes p { max-height: 340px; overflow-y: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
.panes pre { position: relative; max-height: 480px; margin: 4px 0 10px; padding: 10px; overflow: auto; background: var(--wash); font-size: 11.5px; }
.panes mark { outline: 2px solid var(--bad); background: var(--bad-wash); font-weight: 700; }
`;

/** Runs in the page. Every piece of an item goes in as a text node, so a model's answer stays text. */
export const ITEM_LIST_SCRIPT = `
const PAGE_SIZE = 25;

function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function highlighted(text, marks = []) {
  const parts = marks.flatMap(([from, to], index) => [
    text.slice(marks[index - 1]?.[1] ?? 0, from),
    create("mark", {}, text.slice(from, to)),
  ]);
  return [...parts, text.slice(marks.at(-1)?.[1] ?? 0)];
}

for (const list of document.querySelectorAll(".item-list")) {
  const { items, texts, lines } = JSON.parse(list.querySelector("script").textContent);
  const textOf = (detail) => texts[detail.text].map((line) => lines[line]).join("\\n");
  const body = list.querySelector("tbody");
  const more = list.querySelector(".more");
  let ordered = items;
  let matching = items;

  function detailsRow(item) {
    const [prose, fixed] = [create("div"), create("div")];
    for (const detail of item.details) {
      const text = create(detail.fixed ? "pre" : "p", {}, ...highlighted(textOf(detail), detail.marks));
      (detail.fixed ? fixed : prose).append(create("h4", {}, detail.heading), text);
    }
    const panes = create("div", { className: "panes" }, prose, fixed);
    return create("tr", {}, create("td", { colSpan: item.cells.length }, panes));
  }

  function itemRow(item) {
    const button = create("button", { ariaExpanded: "false" }, item.cells[0]);
    const cells = [button, ...item.cells.slice(1)].map((cell) => create("td", {}, cell));
    const row = create("tr", { className: "item" }, ...cells);
    row.addEventListener("click", () => {
      const open = button.ariaExpanded === "true";
      button.ariaExpanded = String(!open);
      if (open) return row.nextSibling.remove();
      row.after(detailsRow(item));
      const mark = row.nextSibling.querySelector("pre mark");
      const pane = mark?.parentElement;
      pane?.scrollTo(mark.offsetLeft + mark.offsetWidth + 16 - pane.clientWidth, mark.offsetTop - pane.clientHeight / 2);
    });
    return row;
  }

  function showMore() {
    const from = body.querySelectorAll(".item").length;
    const to = Math.min(matching.length, from + Math.max(from, PAGE_SIZE));
    body.append(...matching.slice(from, to).map(itemRow));
    more.hidden = to === matching.length;
    list.querySelector("[role=status]").textContent = "Showing " + to + " of " + matching.length.toLocaleString("en");
  }

  function filter() {
    const chosen = [...list.querySelectorAll("select")].filter((menu) => menu.value);
    const words = list.querySelector("input").value.toLowerCase().split(/\\s+/).filter(Boolean);
    const searched = (item) =>
      (item.searched ??= [...item.cells, ...item.details.filter(({ fixed }) => !fixed).map(textOf)].join(" ").toLowerCase());
    matching = ordered.filter(
      (item) =>
        chosen.every((menu) => item.cells[menu.dataset.column] === menu.value) &&
        words.every((word) => searched(item).includes(word)),
    );
    body.replaceChildren();
    showMore();
  }

  list.querySelector(".filters").addEventListener("input", filter);
  makeSortable(list.querySelector("table"), (item, column) => item.cells[column], (sorted) => {
    ordered = sorted(items);
    filter();
  });
  more.addEventListener("click", showMore);
  filter();
}
`;
