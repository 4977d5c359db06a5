import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Figure } from "../evidence/workpaper.js";
import { changesSince } from "../review/changes.js";
import type { Draft, Review } from "../review/file.js";
import type { Reviewed } from "../review/reviewed.js";
import { Desk } from "./desk.js";
import { handleKey } from "./keys.js";
import { isOnPage, type PageSource } from "./pages.js";
import { Panel } from "./panel.js";
import { type Navigation, type Place, reveal } from "./place.js";
import { type Session, SessionContext } from "./session.js";
import { type Progress, Working } from "./summary.js";

interface WorkspaceProps {
  reviewed: Reviewed;
  /** The draft before this one. */
  draft: Draft | undefined;
  navigation: Navigation;
  decide(review: Review): void;
  pages: PageSource | undefined;
  progress: Progress | undefined;
}

/** One document, with its findings beside it. */
export function Workspace({ reviewed, draft, navigation, decide, pages, progress }: WorkspaceProps): JSX.Element {
  const { paper } = reviewed;
  const { place, go, stay } = navigation;
  const changes = useMemo(() => (draft && paper.document.set ? changesSince(draft, paper) : undefined), [draft, paper]);
  const [reviewer, setReviewer] = useState("");
  const tab = place.tab ?? (changes ? "changes" : "findings");

  /** A figure of the earlier filing is on none of these pages. */
  function show(figure: Figure | undefined): Place {
    if (figure) reveal(figure.id, figure.cell.at?.page);
    return figure && pages && !isOnPage(figure) ? { asTables: true } : {};
  }

  const session: Session = {
    reviewed,
    changes,
    figure: paper.figure(place.figure ?? ""),
    item: paper.items.find(({ id }) => id === place.item),
    jump(to): void {
      if ("figure" in to) go({ figure: to.figure.id, ...show(to.figure) });
      else if ("table" in to) go(show(to.table.figures[0]));
      else {
        go({
          tab: "findings",
          item: to.item.id,
          figure: undefined,
          ...show(to.item.figures[0] ?? to.item.table?.figures[0]),
        });
        requestAnimationFrame(() =>
          document.querySelector<HTMLElement>(`[data-item="${to.item.id}"] button`)?.focus({ preventScroll: true }),
        );
      }
    },
    select: (figure) => stay({ figure: figure?.id }),
    closeItem: () => stay({ item: undefined }),
    decide,
    reviewer,
    setReviewer,
  };
  const latest = useRef(session);
  latest.current = session;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => void (handleKey(event, latest.current) && event.preventDefault());
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const asTables = place.asTables ?? false;
  useEffect(() => void show(session.figure ?? session.item?.figures[0]), [asTables]);

  return (
    <SessionContext.Provider value={session}>
      <aside class={session.figure ? "panel inspecting" : "panel"} aria-label="Findings">
        {progress ? (
          <Working {...progress} />
        ) : (
          <Panel tab={tab} onTab={(next) => stay({ tab: next, figure: undefined })} />
        )}
      </aside>
      <Desk
        pages={pages}
        asTables={asTables}
        onTables={(next) => stay({ asTables: next })}
        showsUnchecked={tab === "unchecked"}
      />
    </SessionContext.Provider>
  );
}
