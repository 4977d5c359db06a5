import { groupBy } from "@fvb/taxonomy";
import { type Excerpt, type Parts, textOfXml } from "./parts.js";

interface Run {
  start: number;
  /** Its start tag, and its properties. */
  tag: string;
  looks: string;
  /** Where what it holds starts. */
  content: number;
}

/** A `t` element, by its span in the XML. One of a drawing or an equation has no run. */
export interface Piece {
  story: Story;
  text: string;
  start: number;
  end: number;
  run: Run | undefined;
  /** The footnote or endnote that it is in. */
  note: string | undefined;
}

/** A span of a piece's text, and the comments that start or end with it. */
export interface Shading {
  piece: Piece;
  from: number;
  to: number;
  fill: string;
  opens?: number | undefined;
  closes?: number | undefined;
}

const AFTER_SHADING = "fitText|vertAlign|rtl|cs|em|lang|eastAsianLayout|specVanish|oMath|rPrChange";
const XMLNS = "http://www.w3.org/2000/xmlns/";
const REST_OF_TAG = String.raw`(?:\s[^>]*)?(?<!/)>`;

/** The body, footnotes or endnotes of a Word file. They are edited as text, since a tree takes sixty times the room. */
export class Story {
  readonly pieces: Piece[] = [];
  readonly #excerpt: Excerpt;
  /** The prefixes of Word's elements and attributes, with their colon. */
  readonly #w: string;
  readonly #a: string;
  /** The span of the run that holds each note's mark. */
  readonly #marks = new Map<string, [number, number]>();
  readonly #edits: [start: number, end: number, xml: string][] = [];

  constructor(parts: Parts, path: string, element: string) {
    this.#excerpt = parts.excerpt(path, element);
    const root = parts.root(path);
    if (!root.prefix) root.setAttributeNS(XMLNS, "xmlns:w", root.namespaceURI ?? "");
    [this.#w, this.#a] = [root.prefix ? `${root.prefix}:` : "", `${root.prefix ?? "w"}:`];
    this.#scan();
  }

  #scan(): void {
    const [{ xml }, w] = [this.#excerpt, this.#w];
    const tokens = [
      `(?<tag><${w}r${REST_OF_TAG})\\s*(?<looks>${this.#properties("rPr")})?`,
      `</${w}r>`,
      `<(?<prefix>(?:\\w+:)?)t${REST_OF_TAG}(?<text>.*?)</\\k<prefix>t>`,
      `<${w}(?<kind>footnote|endnote)(?<mark>Reference)?\\s[^>]*?\\bid=["'](?<id>-?\\d+)`,
    ];
    // A text box puts runs within a run.
    const open: Run[] = [];
    let note: string | undefined;
    for (const { 0: whole, index: start, groups = {} } of xml.matchAll(new RegExp(tokens.join("|"), "gs"))) {
      const { tag, looks = "", prefix, text, kind, mark, id } = groups;
      const [end, run] = [start + whole.length, open.at(-1)];
      if (tag) open.push({ start, tag, looks, content: end });
      else if (text !== undefined)
        this.pieces.push({ story: this, text: textOfXml(text), start, end, run: prefix === w ? run : undefined, note });
      else if (!kind) open.pop();
      else if (!mark) note = kind + id;
      else if (run) this.#marks.set(kind + id, [run.start, xml.indexOf(`</${w}r>`, end) + `</${w}r>`.length]);
    }
  }

  /** A pattern for an element of properties. A tracked change holds the earlier ones in another of its name. */
  #properties(name: string): string {
    const full = this.#w + name;
    return `<${full}\\s*/>|<${full}${REST_OF_TAG}(?:<${full}Change${REST_OF_TAG}.*?</${full}Change>|.)*?</${full}>`;
  }

  /** Puts a comment on a note's mark. */
  commentOnMark(note: string, comment: () => number): void {
    const span = this.#marks.get(note);
    if (span) this.#surround(span, comment());
  }

  commentOnOpening(comment: () => number): void {
    const opening = new RegExp(`<${this.#w}p${REST_OF_TAG}\\s*(?:${this.#properties("pPr")})?`, "s");
    const { 0: whole = "", index = 0 } = opening.exec(this.#excerpt.xml) ?? {};
    if (whole) this.#surround([index + whole.length, index + whole.length], comment());
  }

  #surround([start, end]: [number, number], comment: number): void {
    this.#edits.push([start, start, this.#opening(comment)], [end, end, this.#closing(comment)]);
  }

  #opening(id: number | undefined): string {
    return id === undefined ? "" : `<${this.#w}commentRangeStart ${this.#a}id="${id}"/>`;
  }

  #closing(id: number | undefined): string {
    const [w, named] = [this.#w, `${this.#a}id="${id}"`];
    return id === undefined ? "" : `<${w}commentRangeEnd ${named}/><${w}r><${w}commentReference ${named}/></${w}r>`;
  }

  /** Makes the comments and these shadings, which are in the order of the text. */
  write(shadings: readonly Shading[]): void {
    for (const [piece, own] of groupBy(shadings, ({ piece }) => piece)) if (piece.run) this.#cut(piece, piece.run, own);
    const { xml } = this.#excerpt;
    const written: string[] = [];
    let done = 0;
    for (const [start, end, text] of this.#edits.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
      written.push(xml.slice(done, start), text);
      done = end;
    }
    this.#excerpt.xml = written.join("") + xml.slice(done);
  }

  /** Gives each shaded span a run of its own. What the piece's run has before and after it stays in runs like it. */
  #cut(piece: Piece, { start, tag, looks, content }: Run, shadings: readonly Shading[]): void {
    const [w, close] = [this.#w, `</${this.#w}r>`];
    const runOf = (from: number, to: number, properties: string = looks): string => {
      const text = piece.text.slice(from, to).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
      return text && `${tag}${properties}<${w}t xml:space="preserve">${text}</${w}t>${close}`;
    };
    let [runs, done] = ["", 0];
    for (const { from, to, fill, opens, closes } of shadings) {
      const shaded = runOf(Math.max(from, done), to, this.#shaded(looks, fill));
      runs += runOf(done, from) + this.#opening(opens) + shaded + this.#closing(closes);
      done = Math.max(done, to);
    }
    runs += runOf(done, piece.text.length);
    const [isFirst, isLast] = [piece.start === content, this.#excerpt.xml.startsWith(close, piece.end)];
    this.#edits.push([
      isFirst ? start : piece.start,
      piece.end + (isLast ? close.length : 0),
      (isFirst ? "" : close) + runs + (isLast ? "" : tag + looks),
    ]);
  }

  /** Office refuses properties out of their order, and those of its extensions come last. */
  #shaded(looks: string, fill: string): string {
    const [w, a] = [this.#w, this.#a];
    const inner = looks.replace(/^<[^>]*>|<\/[^>]*>$/g, "");
    const at = inner.search(`<(?:${w}(?:${AFTER_SHADING})\\b|${w && `(?!${w})`}\\w+:)|$`);
    const before = inner.slice(0, at).replace(/<\/?(?:\w+:)?shd\b[^>]*>/g, "");
    return `<${w}rPr>${before}<${w}shd ${a}val="clear" ${a}color="auto" ${a}fill="${fill}"/>${inner.slice(at)}</${w}rPr>`;
  }
}
