import type { Figure, Workpaper } from "../evidence/workpaper.js";
import { reveal } from "./place.js";
import { type Session, signed, stepFrom } from "./session.js";

export const SHORTCUTS: readonly (readonly [string, string])[] = [
  ["Arrows", "Move between figures"],
  ["Enter", "Go to a figure’s arithmetic"],
  ["Esc", "Go back to the figure"],
  ["N, Shift N", "Next and previous finding"],
  ["U, Shift U", "Next and previous unchecked figure"],
  ["T", "Tick the figure"],
  ["Q", "Query the figure"],
];

const ARROWS: Readonly<Record<string, readonly [down: boolean, by: 1 | -1]>> = {
  ArrowDown: [true, 1],
  ArrowUp: [true, -1],
  ArrowRight: [false, 1],
  ArrowLeft: [false, -1],
};

function focusFigure({ id, cell }: Figure): void {
  reveal(id, cell.at?.page, (button) => button.focus({ preventScroll: true }));
}

export function focusInspector(selector: string = ""): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(`.inspector ${selector}`)?.focus());
}

export function closeInspector({ figure, select }: Session): void {
  select(undefined);
  if (figure) focusFigure(figure);
}

export function toggleTick({ reviewed, decide, reviewer }: Session, figure: Figure): void {
  // A tick answers a query, and keeps its words.
  const { mark, comment = "" } = reviewed.notes.get(figure) ?? {};
  decide(reviewed.noting(figure, mark === "tick" ? undefined : { mark: "tick", ...signed(comment, reviewer) }));
}

/** Whether the key did something. */
export function handleKey(event: KeyboardEvent, session: Session): boolean {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea, select")) return false;
  if (document.querySelector(":popover-open")) return false;
  const { paper } = session.reviewed;
  const focused = paper.figure(target.dataset.figure ?? "");
  const arrow = ARROWS[event.key];
  if (arrow && focused) {
    const next = neighbour(paper, focused, ...arrow) ?? focused;
    if (session.figure) session.select(next);
    focusFigure(next);
    return true;
  }
  const figure = focused ?? session.figure;
  const by = event.shiftKey ? -1 : 1;
  const key = event.key.toLowerCase();
  if (key === "escape" && session.figure) closeInspector(session);
  else if (key === "n") {
    const item = stepFrom(paper.items, session.item, by);
    if (item) session.jump({ item });
  } else if (key === "u") stepUnchecked(session, by, figure);
  else if (key === "t" && figure) toggleTick(session, figure);
  else if (key === "q" && figure) {
    session.select(figure);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".inspector [name=query]")?.click());
  } else return false;
  return true;
}

/** Goes on from wherever the reader is, which need not be an unchecked figure. */
export function stepUnchecked(session: Session, by: 1 | -1, from: Figure | undefined = session.figure): void {
  const { figures, unchecked } = session.reviewed.paper;
  const stops = new Set([...unchecked, from]);
  const next = stepFrom(
    figures.filter((figure) => stops.has(figure)),
    from,
    by,
  );
  if (!next) return;
  session.jump({ figure: next });
  if (document.activeElement?.matches("[data-figure]")) focusFigure(next);
}

/** The nearest figure in a direction: within the row, or in the next row that has one, also in the next table. */
function neighbour({ figures }: Workpaper, from: Figure, down: boolean, by: 1 | -1): Figure | undefined {
  let at = figures.indexOf(from) + by;
  if (!down) return figures[at]?.row === from.row ? figures[at] : undefined;
  while (figures[at]?.row === from.row) at += by;
  const distance = ({ ref }: Figure): number => Math.abs(ref.column - from.ref.column);
  const row = figures[at]?.table.figures.filter((figure) => figure.row === figures[at]?.row);
  return row?.sort((a, b) => distance(a) - distance(b))[0];
}
