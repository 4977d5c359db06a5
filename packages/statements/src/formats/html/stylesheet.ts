import { addTo } from "@fvb/taxonomy";
import { parseAttributes } from "./markup.js";
import { type CssProperties, declare, type Style, styleFrom } from "./style.js";

interface Rule {
  /** A later rule overrides an earlier one, and one for an id any for a class. */
  rank: number;
  css: string;
}

/** A rule for an id outranks any number of other rules. */
const FOR_ID = 1e9;
/** Of one class or id, the last this many rules count. */
const MOST_RULES = 20;
/** The HTML attributes that set a style. */
const PRESENTATIONAL = ["colspan", "rowspan", "align", "width", "size", "role"];
/** A selector that ends in one class or id. What it asks of the tag and of its ancestors is taken as met. */
const SELECTOR = /(?:^|[\s>])\w*([.#][\w-]+)$/;

/** The rules of a document's `<style>` elements, and each element's style under them. */
export class Stylesheet {
  readonly #rules = new Map<string, Rule[]>();
  /** A filing repeats a few hundred styles many thousands of times. */
  readonly #styles = new Map<string, Style>();
  #count = 0;

  add(sheet: string): void {
    const text = sheet.replace(/\/\*.*?(?:\*\/|$)|url\([^)]*\)?|<!--|-->|<!\[CDATA\[/gs, "");
    // The headings of the blocks that are open. A page is read as a screen shows it.
    const open: string[] = [];
    for (const [, part = "", brace] of text.matchAll(/([^{}]*)([{}]|$)/g)) {
      const selectors = brace === "{" ? undefined : open.pop();
      if (brace === "{") open.push(part.slice(part.lastIndexOf(";") + 1).trim());
      if (!selectors || selectors.startsWith("@") || /^@media print/i.test(open[0] ?? "")) continue;
      for (const selector of selectors.split(",").map((each) => each.trim())) {
        const name = SELECTOR.exec(selector)?.[1];
        // Nothing is hidden on a guess.
        const css = /[\s>]/.test(selector) ? part.replace(/display\s*:/gi, "") : part;
        if (name) addTo(this.#rules, name, { rank: this.#count++ + (name.startsWith("#") ? FOR_ID : 0), css });
      }
    }
    this.#styles.clear();
  }

  /** `attributes` is the rest of an element's tag. */
  styleOf(attributes: string): Style {
    let style = this.#styles.get(attributes);
    if (!style) {
      style = styleFrom(this.#declarationsOf(parseAttributes(attributes)));
      this.#styles.set(attributes, style);
    }
    return style;
  }

  #declarationsOf(attributes: Record<string, string>): CssProperties {
    const css: CssProperties = new Map();
    for (const name of PRESENTATIONAL) if (attributes[name]) css.set(name, attributes[name].toLowerCase());
    if (this.#count > 0) {
      const names = [...(attributes.class?.split(/\s+/) ?? []).map((name) => `.${name}`), `#${attributes.id}`];
      const rules = names
        .flatMap((name) => this.#rules.get(name)?.slice(-MOST_RULES) ?? [])
        .sort((a, b) => a.rank - b.rank);
      for (const rule of rules) declare(rule.css, css);
    }
    declare(attributes.style ?? "", css);
    return css;
  }
}
