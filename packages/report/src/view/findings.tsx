import type { Suspect } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amountLike, exact, placeOf, rowName, tableName, whereIs } from "../evidence/figures.js";
import type { Item } from "../evidence/workpaper.js";
import { decisionText } from "../review/wording.js";
import { counted, details } from "../words.js";
import { DecisionForm } from "./decision-form.js";
import { Amount, FigureLink } from "./figure.js";
import { useSession } from "./session.js";
import { Tape } from "./tape.js";

/** How many of each are in view at first. The rest are a click away, and are printed. */
const LEADING = { suspects: 3, checks: 1 } as const;

/** On each side, the weightiest first. */
const MOST_REASONS = 4;

export function toneOf({ kind }: Item): string {
  return kind === "error" ? "bad" : "warn";
}

export function Findings({ printed }: { printed?: boolean }): JSX.Element {
  const { reviewed } = useSession();
  const { open, accepted, paper } = reviewed;
  const groups: [string, string, Item[]][] = [
    ["", "", open.filter(({ kind }) => kind !== "unresolved")],
    [
      "Unresolved totals",
      "These do not foot, probably for want of lines that are not printed.",
      open.filter(({ kind }) => kind === "unresolved"),
    ],
    ["Accepted", "", paper.items.filter((item) => accepted.has(item))],
  ];
  // One list, so that a card keeps its focus when it is accepted.
  return (
    <div class="findings">
      {groups[0]?.[2].length === 0 && <p class="empty">No {accepted.size > 0 && "open "}errors or warnings.</p>}
      {groups.flatMap(([heading, about, items]) => [
        heading && items.length > 0 && (
          <header key={heading} class="group">
            <h3>{heading}</h3>
            {about && <p class="soft">{about}</p>}
          </header>
        ),
        ...items.map((item) => <Card key={item.id} item={item} printed={printed} />),
      ])}
    </div>
  );
}

function Card({ item, printed }: { item: Item; printed: boolean | undefined }): JSX.Element {
  const session = useSession();
  const { reviewed, changes } = session;
  const isOpen = printed || session.item === item;
  const acceptance = reviewed.accepted.get(item);
  const lapsed = reviewed.lapsedAcceptances.get(item);
  const [subject] = item.subjects;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (isOpen && !printed) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen, acceptance]);
  return (
    <article
      ref={card}
      data-item={item.id}
      class={`finding ${acceptance ? "note" : toneOf(item)}${isOpen ? " open" : ""}`}
    >
      <button
        type="button"
        class="finding-head"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? session.closeItem() : session.jump({ item }))}
      >
        <span class="tags">
          <span class="tag">{item.name}</span>
          {acceptance && <span class="tag">Accepted</span>}
          {changes && !acceptance && <span class="tag plain">{changes.fresh.has(item) ? "New" : "Still open"}</span>}
          {item.table && <span class="soft">{details(subject && placeOf(subject), tableName(item.table))}</span>}
        </span>
        {subject && <b>{rowName(subject)}</b>}
        {!isOpen && <span class="message">{acceptance ? decisionText(acceptance) : messageOf(item)}</span>}
      </button>
      {isOpen && (
        <div class="finding-body">
          <p>{messageOf(item)}</p>
          {acceptance && <p class="remark note">{decisionText(acceptance)}</p>}
          {lapsed && <p class="remark warn">Accepted before its figures changed: {decisionText(lapsed)}</p>}
          {!printed && reviewed.paper.document.set && <Accept item={item} />}
          <Suspects item={item} all={printed} />
          <Checks item={item} all={printed} />
          <Reasons item={item} />
        </div>
      )}
    </article>
  );
}

/** The card names the table already. */
function messageOf({ message, table }: Item): string {
  const opening = table ? `${tableName(table)}: ` : "";
  const rest = message.startsWith(opening) ? message.slice(opening.length) : message;
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}

function Accept({ item }: { item: Item }): JSX.Element {
  const { reviewed, decide } = useSession();
  const [writing, setWriting] = useState(false);
  if (writing)
    return (
      <DecisionForm
        label="Why is this acceptable?"
        action="Accept"
        comment={reviewed.lapsedAcceptances.get(item)?.comment}
        onDone={(decision) => {
          setWriting(false);
          if (decision) decide(reviewed.accepting(item, decision));
          requestAnimationFrame(() => document.querySelector<HTMLElement>(`[data-item="${item.id}"] button`)?.focus());
        }}
      />
    );
  const isAccepted = reviewed.accepted.has(item);
  return (
    <button
      type="button"
      class="button"
      onClick={() => (isAccepted ? decide(reviewed.accepting(item)) : setWriting(true))}
    >
      {isAccepted ? "Reopen" : "Accept with a comment"}
    </button>
  );
}

/** The first few of a list, and a button for the rest. */
function useLeading<Each>(
  list: readonly Each[],
  most: number,
  noun: string,
  all: boolean | undefined,
): [Each[], JSX.Element | false] {
  const [whole, setWhole] = useState(all);
  const rest = whole ? 0 : list.length - most;
  return [
    list.slice(0, rest > 0 ? most : undefined),
    rest > 0 && (
      <button type="button" class="link more" onClick={() => setWhole(true)}>
        {counted(rest, `more ${noun}`)}
      </button>
    ),
  ];
}

function Suspects({ item, all }: { item: Item; all: boolean | undefined }): JSX.Element | null {
  const { paper } = useSession().reviewed;
  const named: Pick<Suspect, "cell" | "suggested" | "evidence">[] =
    item.suspects.length > 0 ? item.suspects : item.subjects.map(({ ref }) => ({ cell: ref }));
  const [suspects, more] = useLeading(named, LEADING.suspects, "figure", all);
  if (suspects.length === 0) return null;
  return (
    <section>
      <h4>{item.kind === "error" && named.length > 1 ? "Suspects, most likely first" : "Figures"}</h4>
      <ul class="rows suspects">
        {suspects.map(({ cell, suggested, evidence }) => {
          const figure = paper.figure(cell);
          return (
            figure && (
              <li key={figure.id}>
                <span>
                  <FigureLink figure={figure} />
                  <small>{whereIs(figure)}</small>
                  {evidence && <small class="why">{evidence}</small>}
                </span>
                <span class="values">
                  <Amount text={exact(figure.cell)} />
                  {suggested !== undefined && (
                    <b>
                      → <Amount text={amountLike(suggested, figure.cell, figure.cell.decimals)} />
                    </b>
                  )}
                </span>
              </li>
            )
          );
        })}
      </ul>
      {more}
    </section>
  );
}

function Checks({ item, all }: { item: Item; all: boolean | undefined }): JSX.Element | null {
  const [checks, more] = useLeading(item.checks, LEADING.checks, "check", all);
  if (checks.length === 0) return null;
  return (
    <section>
      <h4>Arithmetic</h4>
      {checks.map((check, index) => (
        <Tape key={index} check={check} located={item.checks.length > 1} />
      ))}
      {more}
    </section>
  );
}

function Reasons({ item: { evidence } }: { item: Item }): JSX.Element {
  const sides = [
    ["Speaks for a mistake", evidence.filter(({ bits }) => bits > 0)],
    ["Speaks against a mistake", evidence.filter(({ bits }) => bits < 0)],
  ] as const;
  return (
    <>
      {sides.map(
        ([heading, reasons]) =>
          reasons.length > 0 && (
            <section key={heading}>
              <h4>{heading}</h4>
              <ul class="reasons">
                {reasons.slice(0, MOST_REASONS).map(({ name, says }) => (
                  <li key={name}>{says}</li>
                ))}
              </ul>
            </section>
          ),
      )}
    </>
  );
}
