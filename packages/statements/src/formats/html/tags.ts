import { type Cell, parseFigure, type Row, type Statement } from "@fvb/taxonomy";
import { type Grid, type RawCell, tidy } from "../../grid.js";
import { Cover } from "../../inline/cover.js";
import { type Attributes, inWords } from "../../inline/names.js";
import { XbrlResources } from "../../inline/resources.js";
import { inlineCell, isNil, printAs, type TaggedCell } from "../../inline/tagged-cell.js";
import type { Element } from "./element.js";
import { parseAttributes } from "./markup.js";

/** A number that is printed once, with the tags around it. */
interface TaggedFigure {
  /** As printed, without its sign. */
  text: string;
  /** One for each tag that could be read, the outermost first, with the printed sign where it stands in a cell. */
  cells: TaggedCell[];
}

/** A table's cell or a box, which may hold tagged figures. */
export interface Host extends Pick<RawCell, "text" | "figure" | "doubt" | "at"> {
  tagged?: TaggedFigure[];
}

class OpenFigure implements TaggedFigure {
  text = "";
  readonly cells: TaggedCell[] = [];
  readonly tags: Attributes[] = [];
  host: Host | undefined;
  /** What is printed before it in its host. */
  before = "";
  first = false;
  afterDash = false;

  constructor(
    public offset: number,
    readonly file: string | undefined,
  ) {}
}

/** So many digits are past what a number can hold, so that longer text is reported as unreadable too. */
const LONGEST_FIGURE = 1000;
/** How much of the text before a figure can bear on it. */
const LEAD = 160;
const NEGATIVE = /[(\-−–△▲]\s*(?:[A-Z]{0,3}\p{Sc})?$/u;
/** The start of a figure that the filer left outside its tag, as in ".<tag>6</tag>". */
const OUTSIDE_TAG = /^[\s($]*(\d[\d,.]*|\.)$/;
/** A sign that has a cell of its own. A dash there is a figure. */
const LONE_SIGN = /^\s*\p{Sc}? ?[(△▲] ?\p{Sc}?\s*$/u;

/** Collects the inline XBRL of one or several documents: the tagged figures, their contexts, and the cover's facts. */
export class InlineTags {
  readonly resources: XbrlResources = new XbrlResources();
  readonly cover: Cover = new Cover(this.resources);
  /** The concept and text of each tag that gives no figure. */
  readonly unread: [concept: string, text: string][] = [];
  /** The name of the document being read, if it is one of several. */
  file: string | undefined;
  readonly #figures: OpenFigure[] = [];
  #figure: OpenFigure | undefined;
  #figureDepth = 0;
  /** One entry for each open block of tagged text. The cover's facts collect theirs. */
  readonly #blocks: ({ text: string } | undefined)[] = [];
  readonly #coverFacts: { text: string }[] = [];

  /** Notes are tagged as blocks of text, and the primary statements are not. */
  get inNote(): boolean {
    return this.#blocks.length > 0;
  }

  get inFigure(): boolean {
    return this.#figureDepth > 0;
  }

  open({ name, local }: Element, attributes: string, offset: number): void {
    if (local === "nonfraction") {
      if (this.#figureDepth++ === 0) this.#figure = new OpenFigure(offset, this.file);
      this.#figure?.tags.push(parseAttributes(attributes));
    } else if (local === "nonnumeric" || local === "continuation") {
      const fact = Cover.mayHold(attributes) ? this.cover.open(parseAttributes(attributes)) : undefined;
      this.#blocks.push(fact);
      if (fact) this.#coverFacts.push(fact);
    } else this.resources.open(name, () => parseAttributes(attributes));
  }

  /** Says where the open figure stands, before its first text is added there. `previous` is the host to its left. */
  place(host: Host, previous: Host | undefined): void {
    const figure = this.#figure;
    if (!figure || figure.host || figure.tags.every(isNil)) return;
    const before = host.text.slice(-LEAD).trimStart();
    figure.before = before === "" && previous && LONE_SIGN.test(previous.text) ? previous.text : before;
    figure.afterDash = before === "" && !previous?.tagged && /^\s*[-−–]\s*$/.test(previous?.text ?? "");
    figure.first = !host.tagged;
    figure.host = host;
    host.tagged ??= [];
    host.tagged.push(figure);
  }

  text(text: string, offset: number): void {
    const figure = this.#figure;
    if (figure && figure.text.length < LONGEST_FIGURE) {
      if (figure.text.trim() === "") figure.offset = offset + Math.max(text.search(/\S/), 0);
      figure.text += text;
    } else this.resources.text(text);
    if (this.#coverFacts.length > 0) for (const fact of this.#coverFacts) fact.text += text;
  }

  close({ name, local }: Element): void {
    if (local === "nonfraction") {
      if (!this.#figure || --this.#figureDepth > 0) return;
      this.#figures.push(this.#figure);
      this.#figure = undefined;
    } else if (local === "nonnumeric" || local === "continuation") {
      if (this.#blocks.pop()) this.#coverFacts.pop();
    } else this.resources.close(name);
  }

  /** Reads the figures once every context is known, and gives a host that is one figure its cell. */
  attach(): TaggedCell[] {
    const cells: TaggedCell[] = [];
    for (const figure of this.#figures) {
      const { host, before, first, offset, file } = figure;
      const digits = (first && OUTSIDE_TAG.exec(before)?.[1]) || "";
      const lead = before.slice(0, before.length - digits.length).trim();
      // A dash before a cell's second figure makes a range.
      const leads = NEGATIVE.test(lead) && (first || !/[-–]$/.test(lead));
      // Only where the tag agrees is a dash after the figure, or in the cell before it, surely a minus.
      const dashed = figure.afterDash || (host?.tagged?.length === 1 && /\d ?[-−]\s*$/.test(host.text));
      const negative = leads || (dashed && figure.tags.some(({ sign }) => sign === "-"));
      const inCell = host && !SENTENCE.test(host.text.slice(0, LONGEST_FIGURE));
      figure.text = digits + tidy(figure.text);
      for (const tag of figure.tags) {
        const cell = inlineCell(tag, figure.text, this.resources, `${cells.length}`);
        if (!cell && !isNil(tag)) this.unread.push([tag.name ?? "", figure.text]);
        if (!cell) continue;
        cell.at = file === undefined ? { offset } : { file, offset };
        if (tag.id) cell.place = `#${tag.id}`;
        const printed = inCell ? printAs(cell, negative) : cell;
        figure.cells.push(printed);
        cells.push(printed);
      }
      if (inCell && !host.figure && host.text.length < LONGEST_FIGURE && isAlone(figure.text, tidy(host.text))) {
        host.figure = figure.cells[0];
        if (!host.figure && parseFigure(host.text)) host.doubt = "value";
      }
    }
    return cells;
  }

  /** The tagged figures that are no table's cell. */
  narrative(grids: readonly Grid[]): Statement[] {
    const shown = new Set<Cell>();
    for (const { rows } of this.#figures.length > 0 ? grids : [])
      for (const { cells } of rows) for (const { figure } of cells) if (figure) shown.add(figure);
    const rows = this.#figures.flatMap(({ cells }) =>
      cells
        .filter((cell) => !shown.has(cell))
        .map((cell): Row => ({ label: inWords(cell.fact.concept), cells: [cell] })),
    );
    return rows.length > 0
      ? [{ title: "Figures in the text", kind: "narrative", columns: [{ label: "" }], rows, sums: [] }]
      : [];
  }
}

/** More letters than a unit or a footnote mark make a cell a sentence, whose figures belong to no column. */
export const SENTENCE = /^(?:\P{L}*\p{L}){12}/u;

function isAlone(figure: string, cellText: string): boolean {
  return (
    cellText === figure ||
    /^(?:[^\p{L}\d]|\([\da-z]\)|US|RMB|illion|[mb](?=illion)){0,16}$/u.test(cellText.replace(figure, ""))
  );
}
