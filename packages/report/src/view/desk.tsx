import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LEGEND, MARKS } from "../evidence/marks.js";
import { Menu, Tick } from "./controls.js";
import { focusInspector, SHORTCUTS } from "./keys.js";
import { type PageSource, Pages } from "./pages.js";
import { useSession } from "./session.js";
import { Tables } from "./tables.js";

const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3] as const;
/** In pixels. */
const [MARGINS, WIDEST_PAGE] = [48, 1100];

interface DeskProps {
  pages: PageSource | undefined;
  asTables: boolean;
  onTables(asTables: boolean): void;
  /** Brings out the unchecked figures. */
  showsUnchecked: boolean;
}

/** The document, with its marks. */
export function Desk({ pages, asTables, onTables, showsUnchecked }: DeskProps): JSX.Element {
  const { reviewed, select } = useSession();
  const desk = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const [page, setPage] = useState(1);
  useLayoutEffect(() => {
    const measure = (): void => setWidth((desk.current?.clientWidth ?? 0) - MARGINS);
    const observer = new ResizeObserver(measure);
    observer.observe(desk.current as Element);
    measure();
    return () => observer.disconnect();
  }, []);
  const shown = asTables ? undefined : pages;
  const turnTo = (number: number): void => desk.current?.querySelector(`[data-page="${number}"]`)?.scrollIntoView();
  useLayoutEffect(() => turnTo(page), [zoom]);
  const used = useMemo(
    () => new Set(reviewed.paper.figures.flatMap((each) => reviewed.standing(each).mark.split("-"))),
    [reviewed],
  );

  function onClick({ target, detail }: MouseEvent): void {
    const figure = reviewed.paper.figure(
      (target as Element).closest<HTMLElement>("[data-figure]")?.dataset.figure ?? "",
    );
    if (!figure) return;
    select(figure);
    // A click with no count came from the keyboard.
    if (detail === 0) focusInspector();
  }

  function onScroll(): void {
    const { scrollTop = 0, clientHeight = 0 } = desk.current ?? {};
    const sheets = [...(desk.current?.querySelectorAll<HTMLElement>("[data-page]") ?? [])];
    setPage(sheets.findLastIndex(({ offsetTop }) => offsetTop <= scrollTop + clientHeight / 3) + 1 || 1);
  }

  return (
    <main class="document">
      <div class="toolbar">
        {pages && (
          <span class="segments">
            <button type="button" aria-pressed={!asTables} onClick={() => onTables(false)}>
              Pages
            </button>
            <button type="button" aria-pressed={asTables} onClick={() => onTables(true)}>
              Tables
            </button>
          </span>
        )}
        {shown && (
          <span class="paging">
            <input
              aria-label="Page"
              inputMode="numeric"
              value={page}
              onChange={({ currentTarget }) => turnTo(Number(currentTarget.value))}
            />
            of {shown.sizes.length}
            <button
              type="button"
              class="button quiet"
              aria-label="Zoom out"
              disabled={zoom === 0}
              onClick={() => setZoom(zoom - 1)}
            >
              −
            </button>
            <button
              type="button"
              class="button quiet"
              aria-label="Zoom in"
              disabled={zoom === ZOOMS.length - 1}
              onClick={() => setZoom(zoom + 1)}
            >
              +
            </button>
          </span>
        )}
        <ul class="legend">
          {Object.entries(MARKS).map(
            ([mark, look]) =>
              used.has(mark) && (
                <li key={mark} title={look.meaning}>
                  <Tick look={look} /> {look.name}
                </li>
              ),
          )}
        </ul>
        <Menu label="Legend">
          <Legend />
          <dl class="keys">
            {SHORTCUTS.map(([keys, meaning]) => (
              <Fragment key={keys}>
                <dt>{keys}</dt>
                <dd>{meaning}</dd>
              </Fragment>
            ))}
          </dl>
        </Menu>
      </div>
      <div
        class={showsUnchecked ? "desk shows-unchecked" : "desk"}
        ref={desk}
        onClickCapture={onClick}
        onScroll={onScroll}
      >
        {width > 0 &&
          (shown ? <Pages source={shown} width={Math.min(width, WIDEST_PAGE) * (ZOOMS[zoom] ?? 1)} /> : <Tables />)}
      </div>
    </main>
  );
}

export function Legend(): JSX.Element {
  return (
    <ul class="full-legend">
      {LEGEND.map((look) => (
        <li key={look.name}>
          <Tick look={look} /> <b>{look.name}</b> <span class="soft">{look.meaning}</span>
        </li>
      ))}
    </ul>
  );
}
