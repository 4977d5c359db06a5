import { type RawRow, type TextBlock, tidy } from "../../grid.js";
import type { TextSetting } from "./elements.js";
import type { LooseCell } from "./loose.js";

type Font = Pick<TextSetting, "bold" | "size">;

/** Longer text is a paragraph, whatever its type. */
const LONGEST_HEADING = 200;
/** Type this much larger than the body's is a heading even if it is not bold. */
const LARGER = 1.15;

/** The text outside the tables, as paragraphs, and which of them and of the tables' rows are headings. */
export class Flow {
  #blocks: TextBlock[] = [];
  /** The paragraph being read, and the one before it. */
  current: LooseCell = { text: "", depth: Infinity, blanks: 0 };
  previous: LooseCell | undefined;
  /** Of the short paragraphs. */
  readonly cells: Map<TextBlock, LooseCell> = new Map();
  #isEmpty = false;
  #offset = 0;
  /** The least emphasis that any of the paragraph has. */
  #font: Font | undefined;
  readonly #short: { line: TextBlock | RawRow; font: Font; capitals: boolean }[] = [];
  /** How much text is set in each size. */
  readonly #sizes = new Map<number, number>();

  /** The next paragraph is an item of a list. */
  bullet(): void {
    this.current.text = "• ";
  }

  add(text: string, offset: number, fontOf: () => Font): void {
    const indent = this.current.text.length > LONGEST_HEADING && this.#font ? -1 : text.search(/\S/);
    if (indent >= 0 && !this.#font) {
      this.#offset = offset + indent;
      this.#isEmpty = false;
      this.#font = fontOf();
    } else if (indent >= 0 && this.#font?.bold && /\p{L}/u.test(text) && !fontOf().bold) {
      this.#font = { bold: false, size: this.#font.size };
    }
    if (this.#font) this.current.text += text;
  }

  endParagraph(): void {
    if (!this.#font) return;
    const block = { text: tidy(this.current.text), at: { offset: this.#offset } };
    if (block.text) this.#blocks.push(block);
    this.note(block, block.text, this.#font);
    if (block.text.length <= LONGEST_HEADING) this.cells.set(block, this.current);
    this.current.bold = this.#font.bold;
    this.previous = this.current;
    this.current = { text: "", depth: Infinity, blanks: 0 };
    this.#font = undefined;
  }

  opened(): void {
    this.#isEmpty = true;
  }

  /** `depth` is how many elements are still open. */
  closed(depth: number): void {
    const { current } = this;
    if (this.#font) return;
    if (this.#isEmpty) current.blanks++;
    else if (depth < current.depth) {
      current.depth = depth;
      current.blanks = 0;
    }
    this.#isEmpty = false;
  }

  /** Records how a line is set, for `rankHeadings`. */
  note(line: TextBlock | RawRow, text: string, font: Font): void {
    this.#sizes.set(font.size, (this.#sizes.get(font.size) ?? 0) + text.length);
    if (text.length <= LONGEST_HEADING && /\p{L}/u.test(text))
      this.#short.push({ line, font, capitals: !/\p{Ll}/u.test(text) });
  }

  /** The paragraphs since the last call. */
  take(): TextBlock[] {
    this.endParagraph();
    const blocks = this.#blocks;
    this.#blocks = [];
    return blocks;
  }

  /** Larger type outranks smaller, and in one size capitals outrank lower case. */
  rankHeadings(): void {
    const [body = 0] = [...this.#sizes].sort((a, b) => b[1] - a[1])[0] ?? [];
    for (const { line, font, capitals } of this.#short) {
      if (font.bold || font.size >= body * LARGER)
        line.heading = 2 * Math.max(200 - Math.round(font.size), 1) + (capitals ? 0 : 1);
    }
  }
}
