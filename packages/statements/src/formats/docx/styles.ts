import { child, children, type Element, setting } from "./tree.js";

/** A style may be based on this many others. */
const MAX_BASES = 20;

/** Finds a property of a paragraph or a run: its own, or else its style's. */
export class Styles {
  readonly #byId: ReadonlyMap<string | undefined, Element>;
  readonly #defaults: Element[];

  constructor(styles: Element) {
    const all = children(styles, "style");
    this.#byId = new Map(all.map((style) => [style.attributes.styleId, style]));
    this.#defaults = [
      all.find(({ attributes }) => attributes.type === "paragraph" && attributes.default === "1"),
      child(styles, "docDefaults", "rPrDefault"),
    ].filter((each) => each !== undefined);
  }

  /** A paragraph and its styles, the nearest first. */
  ofParagraph(paragraph: Element): Element[] {
    return [paragraph, ...this.#withBases(setting(paragraph, "pPr", "pStyle")), ...this.#defaults];
  }

  ofRun(run: Element, paragraph: readonly Element[]): Element[] {
    return [run, ...this.#withBases(setting(run, "rPr", "rStyle")), ...paragraph.slice(1)];
  }

  #withBases(id: string | undefined): Element[] {
    const styles: Element[] = [];
    for (let style = id && this.#byId.get(id); style && styles.length < MAX_BASES; ) {
      styles.push(style);
      style = this.#byId.get(setting(style, "basedOn") ?? "");
    }
    return styles;
  }
}

export function property(levels: readonly Element[], ...path: string[]): Element | undefined {
  for (const level of levels) {
    const found = child(level, ...path);
    if (found) return found;
  }
  return undefined;
}

/** Whether a switch, an underline or a border is there and not turned off. */
export function isSet(element: Element | undefined): boolean {
  return element !== undefined && !/^(?:0|false|off|none|nil)$/.test(element.attributes.val ?? "");
}
