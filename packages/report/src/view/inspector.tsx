import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amountLike, denomination, exact, rowName, shown, whereIs } from "../evidence/figures.js";
import { MARKS } from "../evidence/marks.js";
import type { Figure } from "../evidence/workpaper.js";
import { decisionText } from "../review/wording.js";
import { details } from "../words.js";
import { DecisionForm, Initials } from "./decision-form.js";
import { toneOf } from "./findings.js";
import { closeInspector, focusInspector, toggleTick } from "./keys.js";
import { useSession } from "./session.js";
import { Tape } from "./tape.js";

/** All that is known of the selected figure. */
export function Inspector({ figure }: { figure: Figure }): JSX.Element {
  const session = useSession();
  const { reviewed, changes, jump } = session;
  const { cell } = figure;
  const look = MARKS[reviewed.standing(figure).mark];
  const was = changes?.changed.get(figure);
  const items = reviewed.paper.items.filter(
    (item) => figure.items.includes(item) || item.checks.some((check) => figure.checks.includes(check)),
  );
  const source = details(
    exact(cell) !== shown(cell) && `Checked as ${exact(cell)}`,
    cell.formula && `=${cell.formula.text}`,
    cell.fact?.concept,
  );
  return (
    <section class="inspector" tabIndex={-1} aria-label="The selected figure">
      <header>
        <div>
          <h3>{rowName(figure)}</h3>
          <p class="soft">{whereIs(figure)}</p>
        </div>
        <button type="button" class="button quiet" aria-label="Close" onClick={() => closeInspector(session)}>
          ×
        </button>
      </header>
      <div class="inspector-body" key={figure.id}>
        <div class="value">
          <strong>{shown(cell)}</strong>
          <span class="soft">{denomination(cell)}</span>
          <span class={`tag ${look.tone}`}>{look.name}</span>
        </div>
        {source && <p class="soft source">{source}</p>}
        {was && (
          <p class="remark change">
            It was {amountLike(was.value, cell)}
            {(was.scale ?? 0) !== (cell.scale ?? 0) && ` in ${denomination({ ...cell, scale: was.scale }) || "units"}`}{" "}
            in {changes?.since}.
          </p>
        )}
        <Notes figure={figure} />
        {items.map((item) => (
          <button
            key={item.id}
            type="button"
            class={`lead ${reviewed.accepted.has(item) ? "note" : toneOf(item)}`}
            onClick={() => jump({ item })}
          >
            <b>{item.name}</b> <span class="message">{item.message}</span>
          </button>
        ))}
        {figure.checks
          .toSorted((a, b) => Number(a.holds) - Number(b.holds))
          .map((check, index) => (
            <Tape key={index} check={check} />
          ))}
        {figure.checks.length + items.length === 0 && (
          <p class="soft">No sum or tie covers this figure, so it could be wrong unseen. Agree it to its source.</p>
        )}
      </div>
    </section>
  );
}

function Notes({ figure }: { figure: Figure }): JSX.Element {
  const session = useSession();
  const { reviewed, decide } = session;
  const [writing, setWriting] = useState(false);
  const note = reviewed.notes.get(figure);
  const lapsed = reviewed.lapsedNotes.get(figure);
  const query = note?.mark === "query" ? note : undefined;
  if (writing)
    return (
      <DecisionForm
        label="What is the question?"
        action="Query"
        comment={query?.comment}
        onDone={(decision) => {
          setWriting(false);
          if (decision) decide(reviewed.noting(figure, { mark: "query", ...decision }));
          focusInspector();
        }}
      />
    );
  return (
    <>
      {note?.comment && <p class={query ? "remark warn" : "remark note"}>{decisionText(note)}</p>}
      {lapsed && (
        <p class="remark plain">
          {lapsed.mark === "tick" ? "Ticked" : "Queried"} when it was {amountLike(lapsed.figure.value, figure.cell)}.{" "}
          {decisionText(lapsed)}
        </p>
      )}
      <div class="buttons">
        <button
          type="button"
          class="button"
          aria-pressed={note?.mark === "tick"}
          onClick={() => toggleTick(session, figure)}
        >
          ✓ {note?.mark === "tick" ? "Ticked" : "Tick"}
        </button>
        <button type="button" class="button" name="query" onClick={() => setWriting(true)}>
          ? {query ? "Edit the query" : "Query"}
        </button>
        {(query ?? lapsed) && (
          <button type="button" class="button quiet" onClick={() => decide(reviewed.noting(figure))}>
            Clear
          </button>
        )}
        <Initials />
      </div>
    </>
  );
}
