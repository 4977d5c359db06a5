/** Runs in the page. It copies elements and sets `textContent`, and so never turns a document's text into markup. */
export const EVIDENCE_SCRIPT = `
const inspector = document.getElementById("inspector");
const shown = inspector.querySelector("[aria-live]");
const listed = (ids) => (ids ? ids.split(" ").map((id) => document.getElementById(id)) : []);
const linkedFigure = (link) => document.getElementById(link.hash.slice(1))?.closest(".figure");
const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });
let selected;

// A table is one tab stop, however many figures it has.
function makeTabStop(figure) {
  figure.closest("table").querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  figure.tabIndex = 0;
}

function clear() {
  for (const figure of document.querySelectorAll(".selected, .related")) figure.classList.remove("selected", "related");
  shown.replaceChildren();
  inspector.classList.add("idle");
}

function describe(figure) {
  const cell = figure.closest("td");
  const column = figure.closest("table").tHead.rows[0].cells[cell.cellIndex].textContent;
  const tick = figure.querySelector(".tick");
  const status = element("p", "status", " " + tick.getAttribute("aria-label"));
  status.prepend(tick.cloneNode(true));
  return [
    element("h3", "", cell.parentElement.cells[0].firstChild?.textContent ?? "(no label)"),
    element("p", "soft", [column, figure.dataset.about].filter(Boolean).join(" · ")),
    element("p", "amount", figure.firstChild.textContent),
    status,
  ];
}

function findingLink(finding) {
  const link = element("a", "finding-link " + finding.classList[1], "");
  link.href = "#" + finding.id;
  link.append(finding.querySelector(".tag").cloneNode(true));
  return link;
}

function select(figure) {
  clear();
  selected = figure;
  makeTabStop(figure);
  const heading = describe(figure);
  heading.at(-1).append(...listed(figure.dataset.findings).map(findingLink));
  const checks = listed(figure.dataset.checks).map((check) => check.firstElementChild.cloneNode(true));
  shown.append(...heading, ...checks);
  if (checks.length === 0) shown.append(element("p", "", "No sum or tie that could be checked includes this figure."));
  for (const link of shown.querySelectorAll(".check a")) {
    const other = linkedFigure(link);
    other?.classList.add(other === figure ? "selected" : "related");
    if (other === figure) link.closest("tr").classList.add("own");
  }
  figure.classList.add("selected");
  inspector.classList.remove("idle");
  inspector.scrollTop = 0;
}

function neighbour(figure, key) {
  const cell = figure.closest("td");
  const step = key === "ArrowUp" || key === "ArrowLeft" ? "previousElementSibling" : "nextElementSibling";
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  for (let next = (vertical ? cell.parentElement : cell)[step]; next; next = next[step]) {
    const found = (vertical ? next.cells[cell.cellIndex] : next).querySelector(".figure");
    if (found) return found;
  }
}

function close() {
  clear();
  selected?.focus({ preventScroll: true });
}

for (const statement of document.querySelectorAll(".statement")) {
  statement.querySelector(".figure")?.setAttribute("tabindex", "0");
}

document.addEventListener("click", (event) => {
  if (event.target.id === "close") return close();
  const link = event.target.closest("a");
  const figure = link ? linkedFigure(link) : event.target.closest(".figure");
  if (!figure) return;
  event.preventDefault();
  select(figure);
  if (link) figure.scrollIntoView({ block: "center", inline: "nearest" });
  figure.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return close();
  if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey || !event.target.matches(".figure")) return;
  event.preventDefault();
  const next = neighbour(event.target, event.key);
  if (!next) return;
  if (inspector.matches(".idle")) makeTabStop(next);
  else select(next);
  next.focus();
});

// Paper cannot be clicked, so every finding is printed in full.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll(".finding details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
`;
