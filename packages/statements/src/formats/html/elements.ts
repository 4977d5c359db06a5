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

const VOID = new Set("br hr img meta link input col area base wbr".split(" "));
const HIDDEN = /display ?: ?none/i;
const BOLD = /^(?:b|strong|h[1-6])$/;
/** As browsers enlarge `<h1>` to `<h6>`. */
const HEADING_SIZES: Readonly<Record<string, number>> = { h1: 2, h2: 1.5, h3: 1.17, h4: 1.05, h5: 1.02 };
/** A closing tag looks this far for its element, past those that were never closed. */
const REACH = 64;
/** Stands in for a height that is not given, which moves all that is put from the bottom alike. */
const SOME_HEIGHT = 2000;

/** The elements that are open. Their styles are worked out only for the text that is asked about. */
export class OpenElements {
  readonly #names: string[] = [];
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

  /** The depth of each open table. */
  readonly #tables: number[] = [];
  #hiddenFrom = Infinity;

  constructor(
    private readonly sheet: Stylesheet,
    private readonly showsAll: boolean,
  ) {}

  /** Only an element's own style hides it. Style sheets also hide what a script then shows. */
  get hidden(): boolean {
    return this.depth >= this.#hiddenFrom;
  }

  get depth(): number {
    return this.#names.length;
  }

  open(name: string, attributes: string): void {
    if (VOID.has(name)) return;
    if ((name === "p" || name === "li") && this.#names.at(-1) === name) this.closeTo(this.depth - 1);
    const table = this.#tables.at(-1);
    if (table !== undefined && (name === "tr" || name === "td" || name === "th"))
      this.closeTo(name !== "tr" && this.#names[table] === "tr" ? table + 1 : table);
    this.#names.push(name);
    this.#attributes.push(attributes);
    if (name === "table") this.#tables.push(this.depth);
    if (!this.showsAll && !this.hidden && name !== "body" && HIDDEN.test(attributes)) this.#hiddenFrom = this.depth;
  }

  close(name: string): void {
    for (let depth = this.depth - 1; depth >= Math.max(this.depth - REACH, 0); depth--) {
      if (this.#names[depth] === name) {
        this.closeTo(depth);
        return;
      }
      if (this.#names[depth] === "table") return;
    }
  }

  closeTo(depth: number): void {
    while (this.#names.length > depth) {
      this.#names.pop();
      this.#attributes.pop();
    }
    while (this.#settings.length > depth) this.#settings.pop();
    while ((this.#tables.at(-1) ?? 0) > depth) this.#tables.pop();
    if (depth < this.#hiddenFrom) this.#hiddenFrom = Infinity;
  }

  /** Of the innermost element. */
  setting(): TextSetting {
    let setting = this.#settings.at(-1) ?? this.#root;
    for (let depth = this.#settings.length; depth < this.depth; depth++) {
      const name = this.#names[depth] ?? "";
      if (!name.includes(":")) setting = inherit(setting, name, this.sheet.styleOf(this.#attributes[depth] ?? ""));
      this.#settings.push(setting);
    }
    return setting;
  }
}

function inherit(parent: TextSetting, name: string, style: Style): TextSetting {
  const { relative, height } = style;
  const frames = name === "div" && !style.position && (relative || !(parent.box || parent.frame.relative));
  return {
    bold: style.bold ?? (parent.bold || BOLD.test(name)),
    size: style.size ?? parent.size * (style.enlarged ?? (name.length === 2 ? HEADING_SIZES[name] : undefined) ?? 1),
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
