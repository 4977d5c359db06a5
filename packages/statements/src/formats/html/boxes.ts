import { groupBy } from "@fvb/taxonomy";
import { tidy } from "../../grid.js";
import type { DrawnRule, Page, TextRun } from "../page/page.js";
import type { Frame, PositionedBox, TextSetting } from "./elements.js";
import { alignedIn, aligningStretch, fitWidths, widthOf } from "./measure.js";
import type { Style } from "./style.js";
import type { Host } from "./tags.js";

/** A box's text up to a gap or the end of a line. */
export interface BoxText extends Host {
  setting: TextSetting & { box: PositionedBox };
  /** From the box's left edge in points: by the gaps before it, which are known, and by the text, which is estimated. */
  across: number;
  written: number;
  /** From its first line, in lines. */
  down: number;
}

/** In sizes of the type. */
const LEADING = 1.2;
const GAP = 0.8;
const SPACE = 0.15;
/** A frame lower than this, in points, is one line of a page. */
const LOWEST_PAGE = 100;
/** Fewer figures than this are no table, and a frame with fewer boxes no page. */
const FEWEST = 3;
const PAGE_NUMBER = /^\s*- \d{1,3} -\s*$/;

/** Collects the text of positioned boxes, and gives it as pages. */
export class Boxes {
  readonly pieces: BoxText[] = [];
  readonly #rules: (DrawnRule & { frame: Frame })[] = [];
  #piece: BoxText | undefined;
  #box: PositionedBox | undefined;
  #across = 0;
  #written = 0;
  #down = 0;

  /** Whether it is worth laying out, and is not just a page's header or a few paragraphs. */
  get holdsFigures(): boolean {
    return this.pieces.filter(({ text }) => /\d\)?\s*$/.test(text.slice(-10))).length >= FEWEST;
  }

  /** The piece that text in this setting goes to. */
  pieceFor(setting: BoxText["setting"], offset: number): BoxText {
    this.#enter(setting.box);
    if (this.#piece) return this.#piece;
    this.#piece = { text: "", at: { offset }, setting, across: this.#across, written: this.#written, down: this.#down };
    this.pieces.push(this.#piece);
    return this.#piece;
  }

  /** Text that is only white space belongs to a piece that has begun. */
  space(): void {
    if (this.#piece) this.#piece.text += " ";
  }

  breakLine(): void {
    if (this.#piece || this.#across !== 0) this.#down++;
    [this.#piece, this.#across, this.#written] = [undefined, 0, 0];
  }

  /** Notes an element in a box: the box itself, whose borders are rules, or an empty span that makes a gap. */
  open(name: string, style: Style, { box, size, zoom }: BoxText["setting"]): void {
    this.#enter(box);
    if (style.position && box.width !== undefined && (style.ruleAbove || style.ruleBelow)) {
      const line = { frame: box.frame, start: box.left, end: box.left + box.width };
      if (style.ruleAbove && box.top !== undefined) this.#rules.push({ ...line, y: box.top });
      if (style.ruleBelow) this.#rules.push({ ...line, y: box.bottom ?? box.top ?? 0 });
    }
    if (name === "span" && !style.position) this.skip((style.width ?? 0) + Math.min(style.indent, 0), { size, zoom });
  }

  /** Moves along the line by some points. */
  skip(gap: number, { size, zoom }: Pick<TextSetting, "size" | "zoom">): void {
    if (Math.abs(gap) > GAP * size) {
      this.#across += gap * zoom;
      this.#written += widthOf(this.#piece?.text ?? "", this.#piece?.setting.size ?? size) * zoom;
      this.#piece = undefined;
    } else if (gap > SPACE * size) this.space();
  }

  #enter(box: PositionedBox): void {
    if (box === this.#box) return;
    this.breakLine();
    [this.#box, this.#down] = [box, 0];
  }

  /** Call this once the tags have their figures. `first` is the number of the first page. */
  pages(first: number): Page[] {
    const frames = new Map<Frame, { runs: TextRun[]; rules: DrawnRule[] }>();
    const wrapped = new Map<PositionedBox, number>();
    const stretches = new Map(
      [...groupBy(this.pieces, ({ setting }) => setting.box.frame)].map(([frame, own]) => [frame, stretchOf(own)]),
    );
    let spaced = false;
    for (const piece of this.pieces) {
      const { box } = piece.setting;
      if (PAGE_NUMBER.test(piece.text)) continue;
      if (!frames.has(box.frame)) frames.set(box.frame, { runs: [], rules: [] });
      const runs = runsOf(piece, wrapped.get(box) ?? 0, stretches.get(box.frame) ?? 1);
      if (runs[0] && (spaced || /^\s/.test(piece.text))) runs[0].spaced = true;
      spaced = /\s$/.test(piece.text);
      if (runs.length > 1) wrapped.set(box, (wrapped.get(box) ?? 0) + runs.length - 1);
      for (const run of runs) frames.get(box.frame)?.runs.push(run);
    }
    for (const { frame, ...rule } of this.#rules) frames.get(frame)?.rules.push(rule);

    const pages: Required<Pick<Page, "runs" | "rules" | "place">>[] = [];
    let [foot, ended] = [0, true];
    let page: Frame | undefined;
    for (const [{ relative, height, parent }, { runs, rules }] of frames) {
      const lowest = runs.reduce((most, { y, size }) => Math.max(most, y + (LEADING - 1) * size), 0);
      const isPart = relative ? (height ?? lowest) < LOWEST_PAGE : runs.length < FEWEST;
      if (ended || !isPart || (relative && parent !== page && foot >= LOWEST_PAGE)) {
        pages.push({ runs: [], rules: [], place: `page ${first + pages.length}` });
        foot = 0;
      }
      for (const run of runs) pages.at(-1)?.runs.push({ ...run, y: run.y + foot });
      for (const rule of rules) pages.at(-1)?.rules.push({ ...rule, y: rule.y + foot });
      if (relative) foot += Math.max(height ?? 0, lowest);
      [ended, page] = [!isPart, parent];
    }
    for (const { runs } of pages) fitWidths(runs);
    return pages;
  }
}

/** Text up to each gap or line's end. Converters from PDF make gaps from many spaces, wide ones, or a wide letter. */
export function splitAtGaps(
  text: string,
  { keepsLines, wordSpacing, letterSpacing, size }: TextSetting,
): { part: string; gap?: number }[] {
  const gapOf = (part: string): number => (part.trim() ? 0 : widthOf(part, size) + part.length * wordSpacing);
  if (letterSpacing > GAP * size) return [...text].map((part) => ({ part, gap: gapOf(part) + letterSpacing }));
  const gaps = wordSpacing > size / 2 ? /([ \u00a0]+)/ : keepsLines ? /(\n|[ \u00a0]{3,})/ : /((?:\u00a0 ?){3,})/;
  return text
    .split(gaps)
    .map((part, index) => (index % 2 === 0 || part === "\n" ? { part } : { part, gap: gapOf(part) }));
}

function stretchOf(pieces: readonly BoxText[]): number {
  const figures = pieces.filter(
    ({ text, setting }) => /^[^\p{L}]*\d[^\p{L}]*$/u.test(text.slice(-40)) && setting.align !== "right",
  );
  if (!figures.some(({ written }) => written > 0)) return 1;
  return aligningStretch(
    figures.map(({ text, across, written, setting: { box, size, zoom } }) => ({
      known: box.left + across,
      estimated: written + widthOf(text.replace(/[\s)%]{1,4}$/, ""), size * zoom),
    })),
  );
}

/** A run for each line that the piece takes in its box. `extra` is the lines that the pieces before it ran over by. */
function runsOf(
  { text, figure, doubt, at, setting, across, written, down }: BoxText,
  extra: number,
  stretch: number,
): TextRun[] {
  const { box, bold, align } = setting;
  const size = setting.size * setting.zoom;
  const room = { start: box.left + across + written * stretch, end: box.left + (box.width ?? 0) };
  const baseline = box.fromTop ? (box.top ?? 0) + size : (box.bottom ?? 0);
  const lines = figure || box.width === undefined || across !== 0 ? [tidy(text)] : wrap(tidy(text), box.width, size);
  return lines.filter(Boolean).map((line, index) => ({
    text: line,
    ...alignedIn(room, widthOf(line, size) * stretch, across !== 0 ? "left" : align),
    y: baseline + (down + extra + index) * LEADING * size,
    size,
    bold,
    figure,
    doubt,
    at,
  }));
}

function wrap(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(" ")) {
    const length = widthOf(` ${word}`, size);
    const fits = used + length <= width + size;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + length : length;
  }
  return lines;
}
