import { formatFigure, groupBy } from "@fvb/taxonomy";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { columnName, placeOf, shown, tableName, whereIs } from "../evidence/figures.js";
import { NOTE_MARKS } from "../evidence/marks.js";
import type { Figure } from "../evidence/workpaper.js";
import { decisionText } from "../review/wording.js";
import { details } from "../words.js";
import { Tick } from "./controls.js";
import { Amount, FigureLink } from "./figure.js";
import { toneOf } from "./findings.js";
import { stepUnchecked } from "./keys.js";
import { useSession } from "./session.js";

export function TableIndex(): JSX.Element {
  const { reviewed, jump } = useSession();
  const open = groupBy(reviewed.open, ({ table }) => table);
  return (
    <ul class="rows index">
      {reviewed.paper.tables.map((table) => {
        const { figures, statement } = table;
        const checked = figures.filter(({ checks }) => checks.length > 0).length;
        const items = open.get(table);
        return (
          <li key={table.index}>
            <span>
              <button type="button" class="link" onClick={() => jump({ table })}>
                {tableName(table)}
              </button>
              <small>{details(statement.filing, figures[0]?.cell.at?.file, statement.place)}</small>
            </span>
            {items && (
              <span class={`tag ${toneOf(items[0])}`} title="Open findings">
                {items.length}
              </span>
            )}
            {table.counted && (
              <span class="soft values" title="Figures checked">
                {formatFigure(checked)}/{formatFigure(figures.length)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Unchecked(): JSX.Element {
  const session = useSession();
  const { paper, notes } = session.reviewed;
  const { unchecked } = paper;
  if (unchecked.length === 0) return <p class="empty">No figure is unchecked.</p>;
  const ticked = unchecked.filter((figure) => notes.get(figure)?.mark === "tick").length;
  return (
    <>
      <div class="stepper">
        <span class="soft">
          {formatFigure(ticked)} of {formatFigure(unchecked.length)} ticked by hand
        </span>
        <button type="button" class="button" onClick={() => stepUnchecked(session, -1)}>
          Previous
        </button>
        <button type="button" class="button" onClick={() => stepUnchecked(session, 1)}>
          Next
        </button>
      </div>
      {[...groupBy(unchecked, ({ table }) => table)].map(([table, figures]) => (
        <Fold
          key={table.index}
          name={details(tableName(table), table.statement.place)}
          count={figures.length}
          open={session.figure?.table === table}
        >
          {() => (
            <ul class="rows">
              {figures.map((figure) => (
                <FigureRow key={figure.id} figure={figure} where={details(columnName(figure), placeOf(figure))} />
              ))}
            </ul>
          )}
        </Fold>
      ))}
    </>
  );
}

interface FoldProps {
  name: string;
  count: number;
  open?: boolean;
  /** Made only when it is open, since a report has thousands of figures. */
  children(): ComponentChildren;
}

export function Fold({ name, count, open, children }: FoldProps): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? open ?? false;
  return (
    <div class="fold">
      <button type="button" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
        <span>{name}</span> <span class="count">{formatFigure(count)}</span>
      </button>
      {isOpen && children()}
    </div>
  );
}

interface FigureRowProps {
  figure: Figure;
  where?: string;
  was?: string;
  remark?: string;
}

export function FigureRow({ figure, where = whereIs(figure), was, remark }: FigureRowProps): JSX.Element {
  const session = useSession();
  const note = session.reviewed.notes.get(figure);
  const isCurrent = figure === session.figure;
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => void (isCurrent && row.current?.scrollIntoView({ block: "nearest" })), [isCurrent]);
  return (
    <li ref={row} class={isCurrent ? "current" : undefined}>
      <span>
        <FigureLink figure={figure} />
        <small>{where}</small>
        {remark && <small class="why">{remark}</small>}
      </span>
      {note && <Tick look={NOTE_MARKS[note.mark]} />}
      <span class="values">
        {was && (
          <del>
            <Amount text={was} />
          </del>
        )}
        <Amount text={shown(figure.cell)} />
      </span>
    </li>
  );
}

export function NoteList({ printed }: { printed?: boolean }): JSX.Element {
  const { notes, lapsedNotes } = useSession().reviewed;
  const groups = [
    ["Queried", [...notes].filter(([, { mark }]) => mark === "query")],
    ["Changed since they were marked", [...lapsedNotes]],
    ["Ticked", printed ? [] : [...notes].filter(([, { mark }]) => mark === "tick")],
  ] as const;
  return (
    <>
      {groups.map(
        ([name, entries]) =>
          entries.length > 0 && (
            <Fold key={name} name={name} count={entries.length} open>
              {() => (
                <ul class="rows">
                  {entries.map(([figure, note]) => (
                    <FigureRow key={figure.id} figure={figure} remark={decisionText(note)} />
                  ))}
                </ul>
              )}
            </Fold>
          ),
      )}
    </>
  );
}
