import { groupBy, type Paragraph } from "@fvb/taxonomy";
import { shown } from "../evidence/figures.js";
import type { Figure } from "../evidence/workpaper.js";
import { AUTHOR, COLOUR_LEGEND, COLOURS, type Marking, type SummaryLine } from "./annotations.js";
import { type Shading, Story } from "./docx-story.js";
import type { Parts } from "./parts.js";
import { add, attribute, children, made, textElement } from "./xml.js";

/** A sign, a bracket or a currency stands within this many characters of a figure's digits. */
const REACH = 8;

/** Shades the figures, and comments on those with something to say. The summary is a comment too, so no text is added. */
export function markWord(parts: Parts, { annotations, summary }: Marking, prose: readonly Paragraph[]): void {
  const body = new Story(parts, parts.main, "body");
  const notes = ["footnotes", "endnotes"].flatMap((type) => {
    const link = parts.linked(parts.main, type);
    return link ? new Story(parts, link.path, type) : [];
  });
  const comment = commenter(parts);
  body.commentOnOpening(() => comment([...summary, ...COLOUR_LEGEND]));

  let text = "";
  const pieces = [body, ...notes]
    .flatMap((story) => story.pieces)
    .map((piece) => {
      const offset = text.length;
      text += piece.text;
      return { piece, offset, end: text.length };
    });
  const marked = annotations.flatMap((each) => {
    const span = each.tone !== "plain" && spanOf(each.figure, text, prose);
    return span ? { ...each, span } : [];
  });
  let first = 0;
  const shadings = marked
    .sort((a, b) => a.span[0] - b.span[0])
    .flatMap(({ span: [start, end], tone, remarked, text: words }) => {
      while ((pieces[first]?.end ?? Number.POSITIVE_INFINITY) <= start) first++;
      const own: Shading[] = [];
      for (let at = first, next = pieces[at]; next && next.offset < end; next = pieces[++at]) {
        const { piece, offset } = next;
        if (piece.run)
          own.push({ piece, from: Math.max(start - offset, 0), to: end - offset, fill: COLOURS[tone].wash });
      }
      const [head, tail] = [own[0], own.at(-1)];
      if (!remarked || !head || !tail) return own;
      const remark = (): number =>
        comment(
          words()
            .split("\n")
            .map((line) => ({ style: "text", text: line })),
        );
      // LibreOffice crashes on a comment within a note.
      if (head.piece.note) body.commentOnMark(head.piece.note, remark);
      else head.opens = tail.closes = remark();
      return own;
    });
  const byStory = groupBy(shadings, ({ piece }) => piece.story);
  for (const story of [body, ...notes]) story.write(byStory.get(story) ?? []);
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

/** Gives a function that adds a comment after those that the file has, and returns its id. */
function commenter(parts: Parts): (lines: readonly SummaryLine[]) => number {
  const empty = `<w:comments xmlns:w="${parts.root(parts.main).namespaceURI}"/>`;
  const link =
    parts.linked(parts.main, "comments") ?? parts.add(parts.main, "comments", "wordprocessingml.comments+xml", empty);
  const comments = parts.root(link.path);
  let id = children(comments).reduce((most, each) => Math.max(most, Number(attribute(each, "id"))), 0);
  return (lines) => {
    const comment = add(comments, "comment", { id: ++id, author: AUTHOR, initials: AUTHOR });
    for (const { style, text } of lines) {
      const looks = style === "text" ? [] : [made(comment, "rPr", {}, made(comment, "b"))];
      add(add(comment, "p"), "r", {}, ...looks, textElement(comment, text));
    }
    return id;
  };
}
