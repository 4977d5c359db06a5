import type { Style } from "./style.js";

/** How text is set, with what it inherits. */
export interface Font {
  bold: boolean;
  /** In points. */
  size: number;
}

const PLAIN: Font = { bold: false, size: 12 };
const VOID = new Set("br hr img meta link input col area base wbr".split(" "));
const BOLD = /^(?:b|strong|h[1-6])$/;
/** As browsers enlarge `<h1>` to `<h6>`. */
const HEADING_SIZES: Readonly<Record<string, number>> = { h1: 2, h2: 1.5, h3: 1.17, h4: 1.05, h5: 1.02 };
/** A closing tag looks this far for its element, past those that were never closed. */
const REACH = 64;

/** The elements that are open. Their styles are worked out only for the text that is asked about. */
export class OpenElements {
  readonly #names: string[] = [];
  readonly #attributes: string[] = [];
  readonly #fonts: Font[] = [];

  constructor(private readonly styleOf: (attributes: string) => Style) {}

  get depth(): number {
    return this.#names.length;
  }

  open(name: string, attributes: string): void {
    if (VOID.has(name)) return;
    if ((name === "p" || name === "li") && this.#names.at(-1) === name) this.closeTo(this.depth - 1);
    this.#names.push(name);
    this.#attributes.push(attributes);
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
    while (this.#fonts.length > depth) this.#fonts.pop();
  }

  font(): Font {
    let font = this.#fonts.at(-1) ?? PLAIN;
    for (let depth = this.#fonts.length; depth < this.depth; depth++) {
      const name = this.#names[depth] ?? "";
      if (!name.includes(":")) {
        const { bold, size, enlarged } = this.styleOf(this.#attributes[depth] ?? "");
        font = {
          bold: bold ?? (font.bold || BOLD.test(name)),
          size: size ?? font.size * (enlarged ?? (name.length === 2 ? HEADING_SIZES[name] : undefined) ?? 1),
        };
      }
      this.#fonts.push(font);
    }
    return font;
  }
}
