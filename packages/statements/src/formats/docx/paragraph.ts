import type { Numbering } from "./numbering.js";
import { isSet, property, type Styles } from "./styles.js";
import { children, descendants, type Element, setting } from "./tree.js";

/** Text in one run, a tab or a line break. */
export interface Piece {
  text: string;
  offset: number;
  bold: boolean;
  /** The kind of its underline. */
  underline: string | undefined;
  /** In half points. */
  size: number;
}

/** A paragraph as it is printed. Lengths are in twentieths of a point. */
export interface WordParagraph {
  pieces: Piece[];
  text: string;
  /** Of its first line. */
  indent: number;
  stops: { position: number; align: string }[];
  heading: number | undefined;
  /** It is a line of the table of contents. */
  contents: boolean;
  /** The kinds of its borders. */
  above: string | undefined;
  below: string | undefined;
  /** What the text boxes that are anchored in it hold. */
  boxes: Element[];
}

export interface Context {
  styles: Styles;
  numbering: Numbering;
}

const CHARACTERS: Readonly<Record<string, string>> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
/** The signs in the Symbol and Wingdings fonts that figures use. */
const SYMBOLS: Readonly<Record<string, string>> = { "2D": "-", BE: "—", B7: "•", "6C": "●", "9F": "•" };
const FOOTNOTE_MARK = /^[\s,]*(?:(?:\(\w{1,2}\)|\[\w{1,2}\]|\d{1,2}(?!\d)|[a-z](?![a-z])|[*†‡])[\s,]*){1,6}$/i;
/** Word's outline level for text that is no heading. */
const BODY_LEVEL = 9;

export function paragraphOf(element: Element, { styles, numbering }: Context): WordParagraph {
  const levels = styles.ofParagraph(element);
  const pieces: Piece[] = [];
  const boxes: Element[] = [];
  let raised: Piece[] = [];
  // A mark such as "(1)" is often several runs.
  const lower = (): void => {
    if (!FOOTNOTE_MARK.test(textOf(raised))) for (const piece of raised) pieces.push(piece);
    raised = [];
  };
  for (const run of children(element, "r")) {
    const own = styles.ofRun(run, levels);
    if (isSet(property(own, "rPr", "vanish"))) continue;
    const isRaised = property(own, "rPr", "vertAlign")?.attributes.val === "superscript";
    if (!isRaised) lower();
    const font = {
      bold: isSet(property(own, "rPr", "b")),
      underline: kindOf(property(own, "rPr", "u")),
      size: Number(property(own, "rPr", "sz")?.attributes.val) || 22,
    };
    for (const each of run.children) {
      const text = each.text || (CHARACTERS[each.name] ?? SYMBOLS[each.attributes.char?.slice(-2) ?? ""]);
      if (text) (isRaised ? raised : pieces).push({ text, offset: each.offset, ...font });
      else if (each.name !== "rPr") boxes.push(...descendants(each, "txbxContent"));
    }
  }
  lower();
  const number = numbering.next(levels);
  if (number && pieces[0]) pieces.unshift({ ...pieces[0], text: `${number} ` });
  const names = levels.map((level) => setting(level, "name") ?? "");
  return {
    pieces,
    text: textOf(pieces),
    indent: indentOf(levels),
    stops: stopsOf(levels),
    heading: rankOf(levels, names),
    contents: /^toc \d/i.test(names[1] ?? ""),
    above: kindOf(property(levels, "pPr", "pBdr", "top")),
    below: kindOf(property(levels, "pPr", "pBdr", "bottom")),
    boxes,
  };
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

/** Where the first printed character stands. */
export function offsetOf(pieces: readonly Piece[]): number | undefined {
  const first = pieces.find(({ text }) => text.trim() !== "");
  return first && first.offset + first.text.search(/\S/);
}

export function isBold(pieces: readonly Piece[]): boolean {
  return pieces.every(({ text, bold }) => bold || !/[\p{L}\d]/u.test(text)) && pieces.some(({ bold }) => bold);
}

/** The kind of a line that is drawn: `single`, `double`. */
export function kindOf(line: Element | undefined): string | undefined {
  return isSet(line) ? (line?.attributes.val ?? "single") : undefined;
}

function indentOf(levels: readonly Element[]): number {
  const { left, start = left, firstLine, hanging } = property(levels, "pPr", "ind")?.attributes ?? {};
  return Math.max((Number(start) || 0) + (Number(firstLine) || 0) - (Number(hanging) || 0), 0);
}

function stopsOf(levels: readonly Element[]): WordParagraph["stops"] {
  const stops = new Map<number, string>();
  for (const level of levels.toReversed()) {
    for (const { attributes } of children(property([level], "pPr", "tabs"), "tab"))
      stops.set(Number(attributes.pos) || 0, attributes.val ?? "left");
  }
  return [...stops]
    .flatMap(([position, align]) => (align === "clear" || align === "bar" ? [] : { position, align }))
    .sort((a, b) => a.position - b.position);
}

/** Built-in styles keep their English names in every language of Word. */
function rankOf(levels: readonly Element[], names: readonly string[]): number | undefined {
  if (names.includes("Title")) return 0;
  const named = names.map((name) => /^heading (\d)$/i.exec(name)?.[1]).find(Boolean);
  const outline = Number(property(levels, "pPr", "outlineLvl")?.attributes.val ?? Number(named) - 1);
  return outline < BODY_LEVEL ? outline + 1 : undefined;
}
