import type { Attributes, XmlHandler } from "../package.js";
import { type CellStyle, type NumberFormat, PLAIN } from "../workbook/workbook.js";

interface Style extends Partial<CellStyle> {
  parent?: string;
  format?: string;
  hidden?: boolean;
}

/** Collects the named styles of an OpenDocument file: those of numbers, of cells and of sheets. */
export class Styles implements XmlHandler {
  readonly #styles = new Map<string | undefined, Style>();
  readonly #resolved = new Map<string | undefined, CellStyle>();
  #current: Style = {};

  open(element: string, attributes: () => Attributes): void {
    if (/^(?:(?:number|currency|percentage|date|default)-)?style$/.test(element)) {
      const { name, "parent-style-name": parent, "data-style-name": format } = attributes();
      this.#current = element === "style" ? { parent, format } : formatOf(element);
      this.#styles.set(name, this.#current);
    } else if (/^(?:number|day|map|(?:table|table-cell|text|paragraph)-properties)$/.test(element)) {
      Object.assign(this.#current, propertiesOf(element, attributes(), this.#current));
    }
  }

  hides(name: string | undefined): boolean {
    return this.#styles.get(name)?.hidden ?? false;
  }

  cell(name: string | undefined): CellStyle {
    const style = this.#styles.get(name);
    if (name === undefined || !style || this.#resolved.has(name)) return this.#resolved.get(name) ?? PLAIN;
    this.#resolved.set(name, PLAIN);
    const { parent, format, ...own } = style;
    const inherited = { ...this.cell(parent), ...(format && this.cell(format)) };
    this.#resolved.set(name, { ...inherited, ...own });
    return this.cell(name);
  }
}

function formatOf(element: string): NumberFormat {
  if (element === "percentage-style") return { shows: "percent", shift: 2 };
  return { shows: element === "date-style" ? "month" : "number", shift: 0 };
}

function propertiesOf(element: string, given: Attributes, current: Style): Style {
  if (element === "day") return { shows: "date" };
  // A format with several sections is stored as its last, which names the others.
  if (element === "map") return current.shows && !current.format ? { format: given["apply-style-name"] } : {};
  if (element === "table-properties") return { hidden: given.display === "false" };
  if (element === "text-properties") return given["font-weight"] ? { bold: given["font-weight"] === "bold" } : {};
  if (element === "paragraph-properties")
    return { indent: Math.ceil(Number.parseFloat(given["margin-left"] ?? "0") * 8) };
  if (element === "number") {
    const places = given["decimal-places"];
    const shift = (current.shift ?? 0) - Math.round(Math.log10(Number(given["display-factor"] ?? 1)) || 0);
    return { shift, ...(places && { places: Number(places) }) };
  }
  const [top = "none", bottom = "none"] = [given["border-top"] ?? given.border, given["border-bottom"] ?? given.border];
  return { ruleAbove: !/none|double/.test(top), ruleBelow: bottom !== "none", doubleRule: bottom.includes("double") };
}
