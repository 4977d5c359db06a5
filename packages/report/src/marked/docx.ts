import type { Paragraph } from "@fvb/taxonomy";
import type { Element } from "@xmldom/xmldom";
import { shown } from "../evidence/figures.js";
import type { Figure } from "../evidence/workpaper.js";
import { AUTHOR, COLOUR_LEGEND, COLOURS, type Marking, type SummaryLine } from "./annotations.js";
import type { Parts } from "./parts.js";
import { add, attribute, child, children, insertBefore, made, textElement, withText } from "./xml.js";

/** A `t` element, and how many characters of the body and notes come before it. */
interface Piece {
  element: Element;
  offset: number;
}

const AFTER_SHADING = /^(?:fitText|vertAlign|rtl|cs|em|lang|eastAsianLayout|specVanish|oMath|rPrChange)$/;
/** A sign, a bracket or a currency stands within this many characters of a figure's digits. */
const REACH = 8;
const NOTES: readonly string[] = ["footnote", "endnote"];

/** Shades the figures, and comments on those with something to say. The summary is a comment too, so no text is added. */
export function markWord(parts: Parts, { annotations, summary }: Marking, prose: readonly Paragraph[]): void {
  const root = parts.root(parts.main);
  const comment = commenter(parts);
  const anchorOf = anchors(root);
  let text = "";
  const notes = NOTES.flatMap((kind) => parts.linked(parts.main, `${kind}s`)?.path ?? []);
  const texts = [parts.main, ...notes].flatMap((path) => [...parts.root(path).getElementsByTagNameNS("*", "t")]);
  const pieces = texts.map((element): Piece => {
    const offset = text.length;
    text += element.textContent;
    return { element, offset };
  });
  const marked = annotations.flatMap((each) => {
    const span = each.tone !== "plain" && spanOf(each.figure, text, prose);
    return span ? { ...each, span } : [];
  });
  // From the end, since a run that is cut keeps its first part.
  let last = pieces.length - 1;
  for (const { span, tone, remarked, text: words } of marked.sort((a, b) => b.span[0] - a.span[0])) {
    while ((pieces[last]?.offset ?? -1) >= span[1]) last--;
    const runs: Element[] = [];
    for (let index = last, piece = pieces[index]; piece; piece = pieces[--index]) {
      if (piece.element.namespaceURI === root.namespaceURI) runs.unshift(...isolated(piece, span));
      if (piece.offset <= span[0]) break;
    }
    for (const run of runs) shade(run, COLOURS[tone].wash);
    if (remarked)
      comment(
        anchorOf(runs),
        words.split("\n").map((line) => ({ style: "text", text: line })),
      );
  }
  const [opening] = root.getElementsByTagNameNS(root.namespaceURI, "p");
  if (opening) comment([add(opening, "r")], [...summary, ...COLOUR_LEGEND]);
}

/** A comment on runs in a note goes on the note's mark in the body, since LibreOffice crashes on one within a note. */
function anchors(root: Element): (runs: readonly Element[]) => readonly Element[] {
  const keyOf = (kind: string, element: Element): string => `${kind} ${attribute(element, "id")}`;
  const marks = new Map(
    NOTES.flatMap((kind) =>
      [...root.getElementsByTagNameNS("*", `${kind}Reference`)].map((mark) => [keyOf(kind, mark), mark] as const),
    ),
  );
  return (runs) => {
    let note = runs[0];
    while (note && !NOTES.includes(note.localName ?? "")) note = note.parentNode as Element | undefined;
    if (!note) return runs;
    const mark = marks.get(keyOf(note.localName ?? "", note));
    return mark ? [mark.parentNode as Element] : [];
  };
}

/** Where a figure's characters are in the text. Of one in a sentence, only its paragraph's offset is known. */
function spanOf(
  { cell, row: { quote } }: Figure,
  text: string,
  prose: readonly Paragraph[],
): [number, number] | undefined {
  const offset = cell.at?.offset;
  if (offset === undefined) return undefined;
  if (!quote) {
    const digits = shown(cell).replace(/\D/g, "").length;
    const figure = new RegExp(`(?:\\D{0,${REACH}}\\d)(?:[^\\p{L}\\d]?\\d){0,${digits - 1}}[)%]?`, "uy");
    figure.lastIndex = offset;
    // A dash is one character, whatever stands in the next cell.
    const isDash = cell.value === 0 && !/^\W?0/.test(text.slice(offset, offset + 2));
    return [offset, offset + ((!isDash && figure.exec(text)?.[0].length) || 1)];
  }
  const sentence = prose[quote.paragraph]?.text ?? "";
  const { 0: digits = "", index = 0 } = /\d(?:[\d,.]*\d)?/.exec(sentence.slice(quote.start, quote.end)) ?? {};
  let start = text.indexOf(digits, offset);
  for (const _ of sentence
    .slice(0, quote.start + index)
    .split(digits)
    .slice(1))
    start = text.indexOf(digits, start + digits.length);
  return start < offset || start > offset + 2 * sentence.length ? undefined : [start, start + digits.length];
}

/** The run that holds just the part of a piece within a span, if any part is. */
function isolated({ element, offset }: Piece, [start, end]: [number, number]): Element[] {
  const text = element.textContent ?? "";
  const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, text.length)];
  if (from >= to) return [];
  const run = element.parentNode as Element;
  const following = children(run).slice(children(run).indexOf(element) + 1);
  const runAfter = (content: Element[]): Element => {
    const looks = child(run, "rPr")?.cloneNode(true);
    return run.parentNode?.insertBefore(
      made(run, "r", {}, ...(looks ? [looks] : []), ...content),
      run.nextSibling,
    ) as Element;
  };
  const rest = [...(to < text.length ? [textElement(run, text.slice(to))] : []), ...following];
  if (rest.length > 0) runAfter(rest);
  const isWhole = from === 0 && children(run).every((each) => each === element || each.localName === "rPr");
  if (to < text.length || !isWhole) withText(element, text.slice(0, isWhole ? to : from));
  return [isWhole ? run : runAfter([textElement(run, text.slice(from, to))])];
}

function shade(run: Element, fill: string): void {
  const looks = child(run, "rPr") ?? (run.insertBefore(made(run, "rPr"), run.firstChild) as Element);
  for (const own of children(looks, "shd")) looks.removeChild(own);
  insertBefore(looks, made(run, "shd", { val: "clear", color: "auto", fill }), AFTER_SHADING);
}

/** Gives a function that puts a comment on some runs, after the comments that the file has. */
function commenter(parts: Parts): (runs: readonly Element[], lines: readonly SummaryLine[]) => void {
  const empty = `<w:comments xmlns:w="${parts.root(parts.main).namespaceURI}"/>`;
  const link =
    parts.linked(parts.main, "comments") ?? parts.add(parts.main, "comments", "wordprocessingml.comments+xml", empty);
  const comments = parts.root(link.path);
  let id = children(comments).reduce((most, each) => Math.max(most, Number(attribute(each, "id"))), 0);
  return (runs, lines) => {
    const [first, last] = [runs[0], runs.at(-1)];
    if (!first || !last) return;
    const comment = add(comments, "comment", { id: ++id, author: AUTHOR, initials: AUTHOR });
    for (const { style, text } of lines) {
      const looks = style === "text" ? [] : [made(comment, "rPr", {}, made(comment, "b"))];
      add(add(comment, "p"), "r", {}, ...looks, textElement(comment, text));
    }
    const next = last.nextSibling;
    first.parentNode?.insertBefore(made(first, "commentRangeStart", { id }), first);
    last.parentNode?.insertBefore(made(last, "commentRangeEnd", { id }), next);
    last.parentNode?.insertBefore(made(last, "r", {}, made(last, "commentReference", { id })), next);
  };
}
