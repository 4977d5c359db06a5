import { checkLimit } from "../../limits.js";
import type { Attributes, OfficePackage } from "../package.js";

export interface Element {
  name: string;
  attributes: Attributes;
  children: Element[];
  /** Of a `t`: its text, and how many characters the `t` elements have before it. */
  text: string;
  offset: number;
}

/** What is not there once tracked changes are accepted, and second copies of drawings for older programs. */
const GONE = /^(?:del|moveFrom|\w+PrChange|tblGridChange|Fallback)$/;
/** These only mark what they hold. */
const TRANSPARENT = /^(?:ins|moveTo|sdt|sdtContent|smartTag|customXml|hyperlink|fldSimple|dir|bdo)$/;
/** Frequent, and of no use here. */
const IGNORED = /^(?:rFonts|szCs|spacing|vAlign|tcW|lang|color|shd|bCs|iCs|proofErr|bookmark\w+|sdtPr|sdtEndPr)$/;
const NO_ATTRIBUTES = /^(?:p|r|t|tr|tc|[pr]Pr|tcPr)$/;
/** Tables within tables take three elements each. */
const ELEMENTS_IN_A_TABLE = 3;

/**
 * A part of a Word file as it reads with all changes accepted. A deleted row or paragraph mark keeps an empty `del`.
 * Parts that share `counted` have offsets that run on from one to the next.
 */
export function treeOf(
  file: OfficePackage,
  path: string | undefined,
  counted: { offset: number } = { offset: 0 },
): Element {
  const root: Element = { name: "", attributes: {}, children: [], text: "", offset: 0 };
  const open = [root];
  file.walk(path, {
    open(name, read) {
      const parent = open.at(-1) ?? root;
      checkLimit("nesting", open.length / ELEMENTS_IN_A_TABLE);
      if (TRANSPARENT.test(name)) return void open.push(parent);
      const kept = !IGNORED.test(name) && (!GONE.test(name) || parent.name === "rPr" || parent.name === "trPr");
      const attributes = kept && !NO_ATTRIBUTES.test(name) ? read() : root.attributes;
      const element = { name, attributes, children: [], text: "", offset: counted.offset };
      if (kept) parent.children.push(element);
      open.push(element);
    },
    text(text) {
      const element = open.at(-1);
      if (element?.name !== "t") return;
      element.text += text;
      counted.offset += text.length;
    },
    close: () => void open.pop(),
  });
  return root.children[0] ?? root;
}

/** The first element down a path of names. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => parent?.children.find((each) => each.name === name), element);
}

export function children(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((each) => each.name === name) ?? [];
}

/** The `val` of the first element down a path. */
export function setting(element: Element | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val;
}

/** The outermost elements of a name, at any depth. */
export function descendants(element: Element, name: string): Element[] {
  return element.children.flatMap((each) => (each.name === name ? each : descendants(each, name)));
}
