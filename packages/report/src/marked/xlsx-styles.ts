import type { Element } from "@xmldom/xmldom";
import type { Parts } from "./parts.js";
import { add, child, children, insertBefore, made } from "./xml.js";

/** The lists of a style sheet that are added to, each with the entries that Excel takes for granted, and what follows it. */
const LISTS = {
  fonts: { entry: "font", least: 1, later: /^(?!numFmts)/ },
  fills: { entry: "fill", least: 2, later: /^(?!numFmts|fonts)/ },
  borders: { entry: "border", least: 1, later: /^(?!numFmts|fonts|fills)/ },
  cellXfs: { entry: "xf", least: 1, later: /^(?!numFmts|fonts|fills|borders|cellStyleXfs)/ },
} as const;

type List = keyof typeof LISTS;

/** A workbook's styles. New ones go at the end, so that every cell keeps its own. */
export class Styles {
  readonly #root: Element;
  readonly #entries = new Map<List, Element[]>();
  readonly #added = new Map<string, number>();

  constructor(parts: Parts) {
    const empty = `<styleSheet xmlns="${parts.root(parts.main).namespaceURI}"/>`;
    const link =
      parts.linked(parts.main, "styles") ?? parts.add(parts.main, "styles", "spreadsheetml.styles+xml", empty);
    const root = parts.root(link.path);
    this.#root = root;
    for (const list of Object.keys(LISTS) as List[]) {
      const { entry, least, later } = LISTS[list];
      const entries = children(child(root, list) ?? insertBefore(root, made(root, list), later));
      this.#entries.set(list, entries);
      while (entries.length < least) {
        const content = list === "fills" ? [made(root, "patternFill", { patternType: "none" })] : [];
        this.#append(list, `${entries.length}`, () => made(root, entry, {}, ...content));
      }
    }
  }

  isFilled(style: number): boolean {
    const fill = this.#entries.get("fills")?.[Number(this.#entries.get("cellXfs")?.[style]?.getAttribute("fillId"))];
    const pattern = child(fill, "patternFill");
    const colour = child(pattern, "fgColor");
    const isWhite =
      /FFFFFF$/i.test(colour?.getAttribute("rgb") ?? "") ||
      /^(?:1|9)$/.test(colour?.getAttribute("indexed") ?? "") ||
      (colour?.getAttribute("theme") === "0" && !colour.hasAttribute("tint"));
    return !!child(fill, "gradientFill") || ((pattern?.getAttribute("patternType") ?? "none") !== "none" && !isWhite);
  }

  /** The same style with another background. */
  filled(style: number, colour: string): number {
    return this.#append("cellXfs", `${style} ${colour}`, () => {
      const copy = (this.#entries.get("cellXfs")?.[style]?.cloneNode(true) as Element) ?? made(this.#root, "xf");
      copy.setAttribute("fillId", `${this.#fill(colour)}`);
      copy.setAttribute("applyFill", "1");
      return copy;
    });
  }

  /** For wrapped text. */
  ofText(bold: boolean, colour: string | undefined): number {
    const root = this.#root;
    const fontId = this.#append("fonts", `${bold}`, () => {
      const font = made(root, "font");
      if (bold) add(font, "b");
      add(font, "sz", { val: 11 });
      add(font, "name", { val: "Calibri" });
      return font;
    });
    const fillId = colour ? this.#fill(colour) : 0;
    const applied = { numFmtId: 0, fontId, fillId, borderId: 0, applyFont: 1, applyFill: 1, applyAlignment: 1 };
    return this.#append("cellXfs", `text ${bold} ${colour}`, () =>
      made(root, "xf", applied, made(root, "alignment", { wrapText: 1, vertical: "center" })),
    );
  }

  #fill(colour: string): number {
    const root = this.#root;
    return this.#append("fills", colour, () =>
      made(
        root,
        "fill",
        {},
        made(root, "patternFill", { patternType: "solid" }, made(root, "fgColor", { rgb: `FF${colour}` })),
      ),
    );
  }

  /** The index of an entry, which is made the first time that its key is asked for. */
  #append(list: List, key: string, make: () => Element): number {
    const known = this.#added.get(`${list} ${key}`);
    if (known !== undefined) return known;
    const parent = child(this.#root, list) as Element;
    const count = (this.#entries.get(list) as Element[]).push(parent.appendChild(make()) as Element);
    parent.setAttribute("count", `${count}`);
    this.#added.set(`${list} ${key}`, count - 1);
    return count - 1;
  }
}
