/** HTML that is safe to place in a page as it is. Build it with `html`. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** `false`, `null` and `undefined` leave nothing, so that a condition can stand in a template. */
export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A template in which every value stays text unless it is itself `Markup`. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.reduce((text, literal, index) => text + render(values[index - 1]) + literal));
}

/** Data for the page's script. With `<` escaped, nothing in it can close the element. */
export function embeddedJson(value: unknown): Markup {
  return html`<script type="application/json">${new Markup(JSON.stringify(value).replaceAll("<", "\\u003c"))}</script>`;
}
