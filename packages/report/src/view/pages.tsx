import { groupBy } from "@fvb/taxonomy";
import type { CSSProperties, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Figure } from "../evidence/workpaper.js";
import { type Appearance, appearances, FigureButton } from "./figure.js";
import { useSession } from "./session.js";

export interface PageImage {
  image: ImageBitmap;
  /** From the page's own points to shares of its width and height, in the order of a CSS `matrix()`. */
  transform: readonly [number, number, number, number, number, number];
}

/** A PDF's pages, drawn on demand. */
export interface PageSource {
  /** In points. */
  sizes: readonly { width: number; height: number }[];
  /** Draws a page, counted from 1, so many pixels wide. */
  draw(page: number, width: number): Promise<PageImage>;
}

/** A page that is only scrolled past is not drawn. */
const SETTLE_MS = 60;
/** Browsers refuse a larger canvas: Safari, one of over 16.7 million pixels. */
const MOST_PIXELS_ACROSS = 3600;
const MOST_PIXELS = 16e6;

export function Pages({ source, width }: { source: PageSource; width: number }): JSX.Element {
  const session = useSession();
  const { paper } = session.reviewed;
  const figures = useMemo(() => groupBy(paper.figures.filter(isOnPage), ({ cell }) => cell.at?.page), [paper]);
  const [near, setNear] = useState<ReadonlySet<number>>(new Set([1]));
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const seen = new Set<number>();
    let timer: ReturnType<typeof setTimeout>;
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries)
          seen[isIntersecting ? "add" : "delete"](Number((target as HTMLElement).dataset.page));
        clearTimeout(timer);
        timer = setTimeout(() => setNear(new Set(seen)), SETTLE_MS);
      },
      { root: list.current?.parentElement, rootMargin: "75% 0px" },
    );
    for (const page of list.current?.children ?? []) observer.observe(page);
    return () => observer.disconnect();
  }, [source]);
  const appearanceOf = appearances(session);
  return (
    <div class="pages" ref={list}>
      {source.sizes.map((size, index) => (
        <section
          key={index}
          class="page"
          data-page={index + 1}
          aria-label={`Page ${index + 1}`}
          style={{
            width: `${width}px`,
            height: `${(width * size.height) / size.width}px`,
            "--point": `${width / size.width}px`,
          }}
        >
          {near.has(index + 1) && (
            <Drawn
              source={source}
              page={index + 1}
              pixels={Math.min(
                width * devicePixelRatio,
                MOST_PIXELS_ACROSS,
                Math.sqrt((MOST_PIXELS * size.width) / size.height),
              )}
              figures={figures.get(index + 1) ?? []}
              appearanceOf={appearanceOf}
            />
          )}
        </section>
      ))}
    </div>
  );
}

export function isOnPage({ cell, table }: Figure): boolean {
  return !table.earlier && cell.at?.box !== undefined;
}

interface DrawnProps {
  source: PageSource;
  page: number;
  pixels: number;
  figures: readonly Figure[];
  appearanceOf(figure: Figure): Appearance;
}

function Drawn({ source, page, pixels, figures, appearanceOf }: DrawnProps): JSX.Element | null {
  const [drawn, setDrawn] = useState<PageImage | "failed">();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let wanted = true;
    source.draw(page, Math.round(pixels)).then(
      (result) => (wanted ? setDrawn(result) : result.image.close()),
      () => wanted && setDrawn("failed"),
    );
    return () => {
      wanted = false;
    };
  }, [source, page, pixels]);
  useLayoutEffect(() => {
    if (typeof drawn === "object") canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(drawn.image);
  }, [drawn]);
  if (drawn === "failed") return <p class="empty">This page could not be drawn. Its figures are under Tables.</p>;
  if (!drawn) return null;
  return (
    <>
      <canvas ref={canvas} />
      {figures.map((figure, index) => (
        <FigureButton
          key={figure.id}
          figure={figure}
          look={appearanceOf(figure)}
          stop={index === 0}
          box={boxOf(figure, drawn)}
        />
      ))}
    </>
  );
}

function boxOf({ cell }: Figure, { transform: [a, b, c, d, e, f] }: PageImage): CSSProperties {
  const [x0, y0, x1, y1] = cell.at?.box ?? [0, 0, 0, 0];
  const across = [a * x0 + c * y0 + e, a * x1 + c * y1 + e];
  const down = [b * x0 + d * y0 + f, b * x1 + d * y1 + f];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  const percent = (share: number): string => `${(100 * share).toFixed(3)}%`;
  return {
    left: percent(left),
    top: percent(top),
    width: percent(Math.max(...across) - left),
    height: percent(Math.max(...down) - top),
  };
}
