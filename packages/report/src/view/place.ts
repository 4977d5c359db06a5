import { useEffect, useMemo, useState } from "preact/hooks";
import type { Tab } from "./session.js";

/** Where the reader is. It is kept in the browser's history, so it holds only plain values. */
export interface Place {
  /** With none, the list of documents. */
  document?: number | undefined;
  tab?: Tab | undefined;
  item?: string | undefined;
  figure?: string | undefined;
  /** The tables as they were read, where the document's own pages could be shown. */
  asTables?: boolean | undefined;
}

interface Visit {
  /** Stands for the documents, since history outlasts them. */
  of: number;
  place: Place;
  scroll?: [number, number];
}

export interface Navigation {
  place: Place;
  /** Moves, and leaves a step for the browser's Back. */
  go(change: Place): void;
  stay(change: Place): void;
}

function desk(): Element | null {
  return document.querySelector(".desk");
}

export function useNavigation(documents: readonly unknown[]): Navigation {
  const home = useMemo<Visit>(
    () => ({ of: Math.random(), place: documents.length === 1 ? { document: 0 } : {} }),
    [documents],
  );
  const [visit, setVisit] = useState(home);
  const { place } = visit.of === home.of ? visit : home;
  useEffect(() => {
    const onMove = ({ state }: PopStateEvent): void => {
      const earlier: Visit = state?.of === home.of ? state : home;
      setVisit(earlier);
      requestAnimationFrame(() => earlier.scroll && desk()?.scrollTo(...earlier.scroll));
    };
    addEventListener("popstate", onMove);
    return () => removeEventListener("popstate", onMove);
  }, [home]);
  const moved = (change: Place): Visit => ({ of: home.of, place: { ...place, ...change } });
  return {
    place,
    go(change): void {
      history.replaceState({ ...moved({}), scroll: [desk()?.scrollLeft ?? 0, desk()?.scrollTop ?? 0] }, "");
      history.pushState(moved(change), "");
      setVisit(moved(change));
    },
    stay: (change) => setVisit(moved(change)),
  };
}

let waiting: MutationObserver | undefined;

/** Scrolls to a figure. On a page that is not drawn yet, it goes to the page first. */
export function reveal(id: string, page: number | undefined, then?: (button: HTMLElement) => void): void {
  waiting?.disconnect();
  const attempt = (): boolean => {
    const button = desk()?.querySelector<HTMLElement>(`[data-figure="${id}"]`);
    if (!button) return false;
    waiting?.disconnect();
    if (!isInSight(button)) button.scrollIntoView({ block: "center", inline: "center" });
    then?.(button);
    return true;
  };
  requestAnimationFrame(() => {
    if (attempt()) return;
    desk()?.querySelector(`[data-page="${page}"]`)?.scrollIntoView({ block: "center" });
    waiting = new MutationObserver(attempt);
    waiting.observe(document.body, { childList: true, subtree: true });
  });
}

/** With nothing over it, such as a table's headings, and not at the very edge. */
function isInSight(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const hits = (x: number, y: number): boolean => element.contains(document.elementFromPoint(x, y));
  const frame = desk()?.getBoundingClientRect() as DOMRect;
  const margin = frame.height / 8;
  return (
    top > frame.top + margin && bottom < frame.bottom - margin && hits(left + 2, top + 2) && hits(right - 2, bottom - 2)
  );
}
