import { formatFigure } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { amountLike } from "../evidence/figures.js";
import type { Item } from "../evidence/workpaper.js";
import { type Changes, changesText } from "../review/changes.js";
import { details } from "../words.js";
import { Amount } from "./figure.js";
import { toneOf } from "./findings.js";
import { FigureRow, Fold } from "./lists.js";
import { useSession } from "./session.js";

/** A longer list starts folded. */
const MOST_UNFOLDED = 60;

export function ChangeList({ changes }: { changes: Changes }): JSX.Element {
  const { reviewed, jump } = useSession();
  const { changed, added, removed, fresh, mended } = changes;
  const group = <Each,>(name: string, list: readonly Each[], row: (each: Each, index: number) => JSX.Element) =>
    list.length > 0 && (
      <Fold name={name} count={list.length} open={list.length <= MOST_UNFOLDED}>
        {() => <ul class="rows">{list.map(row)}</ul>}
      </Fold>
    );
  const itemRow = (item: Item): JSX.Element => (
    <li key={item.id}>
      <button type="button" class={`lead ${toneOf(item)}`} onClick={() => jump({ item })}>
        <b>{item.name}</b> <span class="message">{item.message}</span>
      </button>
    </li>
  );
  return (
    <>
      <p class="since">{changesText(changes, reviewed.open)}</p>
      {group("New findings", [...fresh], itemRow)}
      {group("Mended", mended, ({ message }, index) => (
        <li key={index}>
          <span class="lead good">
            <span class="message">{message}</span>
          </span>
        </li>
      ))}
      {group(
        "Still open",
        reviewed.open.filter((item) => !fresh.has(item)),
        itemRow,
      )}
      {group("Changed figures", [...changed], ([figure, was]) => (
        <FigureRow key={figure.id} figure={figure} was={amountLike(was.value, figure.cell, figure.cell.shown)} />
      ))}
      {group("Added figures", added, (figure) => (
        <FigureRow key={figure.id} figure={figure} />
      ))}
      {group("Removed figures", removed, ({ table, row, column, value }, index) => (
        <li key={index}>
          <span>
            {row}
            <small>{details(table, column)}</small>
          </span>
          <del class="values">
            <Amount text={formatFigure(value)} />
          </del>
        </li>
      ))}
    </>
  );
}
