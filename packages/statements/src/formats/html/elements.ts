import type { Element } from "./element.js";
import { PAGE_WIDTH, type Style } from "./style.js";
import type { Stylesheet } from "./stylesheet.js";

/** An element whose corner the positions inside it count from: a page, or one line of it. */
export interface Frame {
  /** `false` if its style does not say so, and it only holds some boxes. */
  relative: boolean;
  height: number | undefined;
  /** The page of a line. */
  parent?: Frame;
  /** What is printed sideways on it, as a page of its own. */
  sideways?: Frame;
}

/** An element that is put at a position. Lengths are in points from its frame's top left corner. */
export interface PositionedBox {
  frame: Frame;
  left: number;
  width: number | undefined;
  /** Only one of these need be known. */
  top: number | undefined;
  bottom: number | undefined;
  /** Its text hangs from its top, and does not stand on its bottom. */
  fromTop?: boolean;
}

/** How an element's text is set, with what it inherits. */
export interface TextSetting {
  bold: boolean;
  /** Of the type, in points, before `zoom`. */
  size: number;
  zoom: number;
  align: Style["align"];
  keepsLines: boolean;
  /** Of the element itself, not inherited. */
  isCell?: boolean;
  wordSpacing: number;
  letterSpacing: number;
  frame: Frame;
  box: PositionedBox | undefined;
}

const HIDDEN = /display ?: ?none/i;
/** A closing tag looks this far for its element, past those that were never closed. */
const REACH = 64;
/** Stands in for a height that is not given, which moves all that is put from the bottom alike. */
const SOME_HEIGHT = 2000;

/** The elements that are open. Their styles are worked out only for the text that is asked about. */
export class OpenElements {
  /** Only an element's own style hides it. Style sheets also hide what a script then shows. */
  hidden: boolean = false;
  depth: number = 0;
  /** These three are read up to `depth` or `#settled`, and what lies beyond is written over. */
  readonly #elements: Element[] = [];
  readonly #attributes: string[] = [];
  readonly #settings: TextSetting[] = [];
  readonly #root: TextSetting = {
    bold: false,
    size: 12,
    zoom: 1,
    align: undefined,
    keepsLines: false,
    wordSpacing: 0,
    letterSpacing: 0,
    frame: { relative: false, height: undefined },
    box: undefined,
  };

  #settled = 0;
  /** The depth of the innermost open table, or 0, and those of the tables around it. */
  #table = 0;
  readonly #outerTables: number[] = [];
  #hiddenFrom = 0;

  constructor(
    private readonly sheet: Stylesheet,
    private readonly showsAll: boolean,
  ) {}

  open(element: Element, attributes: string): void {
    const { name, kind } = element;
    if (element.isVoid) return;
    const table = this.#table;
    if (kind === "block") {
      if ((name === "p" || name === "li") && this.depth > 0 && this.#elements[this.depth - 1]?.name === name)
        this.closeTo(this.depth - 1);
    } else if (table > 0 && this.depth > table && (kind === "row" || kind === "cell"))
      this.closeTo(kind === "cell" && this.#elements[table]?.kind === "row" ? table + 1 : table);
    this.#elements[this.depth] = element;
    this.#attributes[this.depth++] = attributes;
    if (kind === "table") {
      this.#outerTables.push(table);
      this.#table = this.depth;
    }
    if (this.showsAll || this.hidden || attributes === "" || !HIDDEN.test(attributes) || name === "body") return;
    this.hidden = true;
    this.#hiddenFrom = this.depth;
  }

  close({ name }: Element): void {
    for (let depth = this.depth - 1; depth >= 0 && depth >= this.depth - REACH; depth--) {
      const open = this.#elements[depth] as Element;
      if (open.name === name) {
        this.closeTo(depth);
        return;
      }
      if (open.kind === "table") return;
    }
  }

  closeTo(depth: number): void {
    if (depth >= this.depth) return;
    this.depth = depth;
    if (this.#settled > depth) this.#settled = depth;
    while (this.#table > depth) this.#table = this.#outerTables.pop() ?? 0;
    if (depth < this.#hiddenFrom) this.hidden = false;
  }

  /** Of the innermost element. */
  setting(): TextSetting {
    let setting = this.#settled > 0 ? (this.#settings[this.#settled - 1] as TextSetting) : this.#root;
    for (; this.#settled < this.depth; this.#settled++) {
      const style = this.sheet.styleOf(this.#attributes[this.#settled] ?? "");
      setting = inherit(setting, this.#elements[this.#settled] as Element, style);
      this.#settings[this.#settled] = setting;
    }
    return setting;
  }
}

function inherit(parent: TextSetting, { name, isBold, enlarged }: Element, style: Style): TextSetting {
  const { relative, height } = style;
  const frames = name === "div" && !style.position && (relative || !(parent.box || parent.frame.relative));
  return {
    bold: style.bold ?? (parent.bold || isBold),
    size: style.size ?? parent.size * (style.enlarged ?? enlarged),
    zoom: parent.zoom * style.zoom,
    align: style.align ?? parent.align,
    keepsLines: style.keepsLines ?? parent.keepsLines,
    wordSpacing: style.wordSpacing ?? parent.wordSpacing,
    letterSpacing: style.letterSpacing ?? parent.letterSpacing,
    isCell: style.isCell,
    frame: frames ? { relative, height, parent: parent.frame } : parent.frame,
    box: frames ? undefined : (upright(boxOf(style, parent), style.turn) ?? parent.box),
  };
}

/** A box that is turned about the corner where its text starts, as it stands once the page is turned too. */
function upright(box: PositionedBox | undefined, turn: number): PositionedBox | undefined {
  if (!box || turn === 0) return box;
  const { frame, left, width, fromTop } = box;
  const corner = (fromTop ? box.top : box.bottom) ?? 0;
  const [across, down] = turn < 0 ? [SOME_HEIGHT - corner, left] : [corner, SOME_HEIGHT - left];
  frame.sideways ??= { relative: false, height: undefined };
  return { frame: frame.sideways, left: across, width, top: down, bottom: down, fromTop };
}

function boxOf(
  { position, width, height, padding }: Style,
  { box: outer, frame, zoom }: TextSetting,
): PositionedBox | undefined {
  if (!position) return undefined;
  const left = position.left ?? (outer?.width ?? PAGE_WIDTH) - (position.right ?? 0) - (width ?? 0);
  const box = { frame, left: (outer?.left ?? 0) + left * zoom, width: width && width * zoom };
  if (position.top === undefined && position.bottom !== undefined) {
    const bottom = (outer?.bottom ?? (outer?.top ?? 0) + (frame.height ?? SOME_HEIGHT)) - position.bottom * zoom;
    return { ...box, bottom, top: height === undefined ? undefined : bottom - height * zoom };
  }
  const top = (outer?.top ?? 0) + ((position.top ?? 0) + padding) * zoom;
  return { ...box, top, bottom: height === undefined ? undefined : top + height * zoom, fromTop: true };
}
