import { property } from "./styles.js";
import { child, children, type Element, setting } from "./tree.js";

const ROMAN = " i ii iii iv v vi vii viii ix".split(" ");

/** The numbers that Word puts before paragraphs, such as "Note 4.", which are in no run. */
export class Numbering {
  readonly #part: Element;
  readonly #counts = new Map<string | undefined, number[]>();
  readonly #started = new Set<string>();

  constructor(part: Element) {
    this.#part = part;
  }

  /** Counts a paragraph, and gives its number. A bullet is none. */
  next(styles: readonly Element[]): string {
    const [id, depth = "0"] = ["numId", "ilvl"].map((name) => property(styles, "pPr", "numPr", name)?.attributes.val);
    if (id === undefined) return "";
    const list = find(this.#part, "num", "numId", id);
    const abstract = setting(list, "abstractNumId");
    const levels = children(find(this.#part, "abstractNum", "abstractNumId", abstract), "lvl");
    const level = levels[Number(depth)];
    if (!level || !child(level, "numFmt")) return "";
    const startOf = (each: Element | undefined): number => Number(setting(each, "start") ?? 1);
    const restart = this.#started.has(id)
      ? undefined
      : setting(find(list, "lvlOverride", "ilvl", depth), "startOverride");
    this.#started.add(id);
    const counts = (this.#counts.get(abstract) ?? []).slice(0, Number(depth) + 1);
    counts[Number(depth)] = Number(restart ?? (counts[Number(depth)] ?? startOf(level) - 1) + 1);
    this.#counts.set(abstract, counts);
    if (setting(level, "numFmt") === "bullet") return "";
    return (setting(level, "lvlText") ?? "").replace(/%(\d)/g, (_, place) =>
      spelled(counts[place - 1] ?? startOf(levels[place - 1]), setting(levels[place - 1], "numFmt") ?? ""),
    );
  }
}

function find(parent: Element | undefined, name: string, attribute: string, value?: string): Element | undefined {
  return parent?.children.find((each) => each.name === name && each.attributes[attribute] === value);
}

function spelled(count: number, format: string): string {
  let text = String(count);
  if (format.endsWith("Letter") && count > 0) text = String.fromCharCode(97 + ((count - 1) % 26));
  else if (format.endsWith("Roman") && count > 0 && count < 40) text = "x".repeat(count / 10) + ROMAN[count % 10];
  return format.startsWith("upper") ? text.toUpperCase() : text;
}
