import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { columnName, rowName, shown } from "../evidence/figures.js";
import { MARKS, NOTE_MARKS } from "../evidence/marks.js";
import { type Figure, refsOf } from "../evidence/workpaper.js";
import { focusInspector } from "./keys.js";
import { type Session, useSession } from "./session.js";

/** How a figure is drawn. Plain values, so that a table is drawn again only if one of its own has changed. */
export interface Appearance {
  classes: string;
  mark: keyof typeof MARKS;
  note: keyof typeof NOTE_MARKS | undefined;
}

export function appearances(session: Session): (figure: Figure) => Appearance {
  const { reviewed, changes, figure: selected, item } = session;
  const related = new Set(selected ? reviewed.paper.figuresAt(selected.checks.flatMap(refsOf)) : item?.figures);
  return (figure) => {
    const { mark, prime, note } = reviewed.standing(figure);
    const states = [
      prime && "prime",
      figure.row.quote && "quoted",
      figure === selected ? "selected" : related.has(figure) && "related",
      changes?.changed.has(figure) && "changed",
    ];
    return { classes: ["figure", mark, MARKS[mark].tone, ...states].filter(Boolean).join(" "), mark, note: note?.mark };
  };
}

/** A closing parenthesis hangs, so that digits line up. */
export function Amount({ text }: { text: string }): JSX.Element {
  return <span class={text.endsWith(")") ? "amount" : "amount unsigned"}>{text}</span>;
}

interface FigureButtonProps {
  figure: Figure;
  look: Appearance;
  /** Each table and each page is one stop for Tab. */
  stop: boolean;
  /** Where it lies over a page, which shows the digits itself. */
  box?: CSSProperties;
}

/** The desk handles its clicks. */
export function FigureButton({ figure, look: { classes, mark, note }, stop, box }: FigureButtonProps): JSX.Element {
  const text = shown(figure.cell);
  const marks = [MARKS[mark].name, note && NOTE_MARKS[note].name].filter(Boolean).join(", ");
  return (
    <button
      type="button"
      class={classes}
      data-figure={figure.id}
      tabIndex={stop ? 0 : -1}
      style={box}
      aria-label={`${text} ${marks}${box ? `: ${rowName(figure)}, ${columnName(figure)}` : ""}`}
    >
      {note && <i class={`own ${NOTE_MARKS[note].tone}`}>{NOTE_MARKS[note].sign}</i>}
      {!box && <Amount text={text} />}
      <i class="sign">{MARKS[mark].sign}</i>
    </button>
  );
}

export function FigureLink({ figure, children }: { figure: Figure; children?: ComponentChildren }): JSX.Element {
  const { jump } = useSession();
  return (
    <button
      type="button"
      class="link"
      onClick={() => {
        jump({ figure });
        focusInspector();
      }}
    >
      {children ?? rowName(figure)}
    </button>
  );
}
