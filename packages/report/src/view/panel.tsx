import { formatFigure } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { ChangeList } from "./change-list.js";
import { Findings } from "./findings.js";
import { Inspector } from "./inspector.js";
import { NoteList, TableIndex, Unchecked } from "./lists.js";
import { stepFrom, type Tab, useSession } from "./session.js";
import { Summary } from "./summary.js";

interface Listing {
  tab: Tab;
  name: string;
  count: number;
  content: JSX.Element;
}

/** What stays beside the document: the verdict, a list, and the selected figure. */
export function Panel({ tab, onTab }: { tab: Tab; onTab(tab: Tab): void }): JSX.Element {
  const { reviewed, changes, figure } = useSession();
  const { paper, open, notes, lapsedNotes } = reviewed;
  const marked = notes.size + lapsedNotes.size;
  const hasTables = paper.tables.length > 0;
  const offered: (Listing | false | undefined)[] = [
    { tab: "findings", name: "Findings", count: open.length, content: <Findings /> },
    changes && {
      tab: "changes",
      name: "Changes",
      count: changes.changed.size + changes.added.length + changes.removed.length,
      content: <ChangeList changes={changes} />,
    },
    hasTables && { tab: "tables", name: "Index", count: 0, content: <TableIndex /> },
    hasTables && { tab: "unchecked", name: "Unchecked", count: paper.unchecked.length, content: <Unchecked /> },
    marked > 0 && { tab: "notes", name: "Marked", count: marked, content: <NoteList /> },
  ];
  const listings = offered.filter((each) => !!each);
  const current = listings.find((each) => each.tab === tab) ?? listings[0];

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const next = /^Arrow(?:Left|Right)$/.test(key) && stepFrom(listings, current, key === "ArrowLeft" ? -1 : 1);
    if (!next) return;
    onTab(next.tab);
    ((currentTarget as Element).children[listings.indexOf(next)] as HTMLElement).focus();
  }

  return (
    <>
      <Summary reviewed={reviewed} />
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {listings.map((each) => (
          <button
            key={each.tab}
            type="button"
            role="tab"
            aria-selected={each === current}
            tabIndex={each === current ? 0 : -1}
            onClick={() => onTab(each.tab)}
          >
            {each.name} {each.count > 0 && <span class="count">{formatFigure(each.count)}</span>}
          </button>
        ))}
      </div>
      <div class="listing" role="tabpanel" aria-label={current?.name} key={current?.tab}>
        {current?.content}
      </div>
      {figure && <Inspector figure={figure} />}
    </>
  );
}
