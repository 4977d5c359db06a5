import { FvbError } from "@fvb/taxonomy";
import { type Handler, Parser } from "htmlparser2";
import { type Block, plainBlocks, textBlock } from "./blocks.js";
import { HtmlTable } from "./html-table.js";

export interface HtmlDocument {
  blocks: Block[];
  /** The cover page's inline XBRL facts, by their name in the `dei` taxonomy. */
  facts: Map<string, string>;
}

interface Element {
  hidden: boolean;
  bold: boolean;
  preformatted: boolean;
  /** Where its text goes: the document's blocks, or a cell's. */
  sink: Block[];
  table: HtmlTable | undefined;
  /** How many tables it is in. */
  tables: number;
  fact?: { name: string; text: string };
}

const tags = (names: string): ReadonlySet<string> => new Set(names.split(" "));
const BLOCK_TAGS = tags("p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table tr td th pre center blockquote section");
const BOLD_TAGS = tags("b strong h1 h2 h3 h4 h5 h6");
const HIDDEN_TAGS = tags("script style title ix:header");
/** Unclosed tags nest, and each costs the parser time at every later tag. */
const DEEPEST = 10_000;
const DEEPEST_TABLE = 200;
/** A date on the cover may hold the facts for its year and its day. */
const DEEPEST_FACT = 4;

export function readHtml(html: string): HtmlDocument {
  const reader = new Reader();
  new Parser(reader, { recognizeSelfClosing: true }).end(withoutEnvelope(html));
  return reader.document;
}

/** EDGAR wraps a document in SGML tags that are never closed. */
function withoutEnvelope(html: string): string {
  return html.replace(/^\s*<DOCUMENT>[\s\S]{0,1000}?<TEXT>/i, "");
}

class Reader implements Partial<Handler> {
  readonly document: HtmlDocument = { blocks: [], facts: new Map() };
  readonly #parents: Element[] = [];
  readonly #openFacts: { name: string; text: string }[] = [];
  #element: Element = {
    hidden: false,
    bold: false,
    preformatted: false,
    sink: this.document.blocks,
    table: undefined,
    tables: 0,
  };
  #text: string = "";
  #allBold: boolean = true;

  onopentag(name: string, attributes: Record<string, string>): void {
    if (BLOCK_TAGS.has(name) && (name !== "br" || !this.#element.preformatted)) this.#flush();
    const parent = this.#element;
    if (this.#parents.push(parent) > DEEPEST) throw new FvbError("limit", `The HTML nests more than ${DEEPEST} tags.`);
    const { style = "" } = attributes;
    const weight = /font(?:-weight)?\s*:\s*(bold|normal|[1-9]00\b)/i.exec(style)?.[1];
    const element: Element = {
      hidden: parent.hidden || HIDDEN_TAGS.has(name) || /display\s*:\s*none/i.test(style),
      bold: weight ? /^[b6-9]/i.test(weight) : parent.bold || BOLD_TAGS.has(name),
      preformatted: parent.preformatted || name === "pre",
      sink: parent.sink,
      table: name === "table" && !parent.preformatted ? new HtmlTable() : parent.table,
      tables: parent.tables + Number(name === "table"),
    };
    if (element.tables > DEEPEST_TABLE)
      throw new FvbError("limit", `The HTML nests more than ${DEEPEST_TABLE} tables.`);
    if (name === "tr") element.table?.openRow();
    else if ((name === "td" || name === "th") && element.table && !element.hidden) {
      element.sink = element.table.openCell(Number(attributes.colspan) || 1, Number(attributes.rowspan) || 1);
    } else if (name === "li" && !element.hidden) this.#text = "• ";
    else if (name === "ix:nonnumeric" && attributes.name?.startsWith("dei:") && this.#openFacts.length < DEEPEST_FACT) {
      element.fact = { name: attributes.name.slice("dei:".length), text: "" };
      this.#openFacts.push(element.fact);
    }
    // Space that a style leaves between two words has no character of its own.
    if (name === "span" && /(?:padding|margin)-left\s*:\s*[1-9]|inline-block/i.test(style)) this.#text += " ";
    this.#element = element;
  }

  ontext(text: string): void {
    for (const fact of this.#openFacts) fact.text += text;
    if (this.#element.hidden) return;
    this.#text += text;
    if (this.#allBold && !this.#element.bold && /\w/.test(text)) this.#allBold = false;
  }

  onclosetag(name: string): void {
    const element = this.#element;
    if (BLOCK_TAGS.has(name)) this.#flush();
    this.#element = this.#parents.pop() ?? element;
    if (element.table && element.table !== this.#element.table) {
      for (const block of element.table.blocks()) element.sink.push(block);
    }
    if (element.fact && this.#openFacts.pop() && !this.document.facts.has(element.fact.name)) {
      this.document.facts.set(element.fact.name, collapsed(element.fact.text));
    }
  }

  onend(): void {
    this.#flush();
  }

  #flush(): void {
    // The text of a list item may start in a block of its own.
    if (this.#text === "" || (this.#text.trim() === "•" && this.#element.sink === this.document.blocks)) return;
    const { sink, preformatted } = this.#element;
    const text = preformatted ? this.#text : collapsed(this.#text);
    if (preformatted) for (const block of plainBlocks(text)) sink.push(block);
    else if (text !== "") sink.push(textBlock(text, this.#allBold));
    this.#text = "";
    this.#allBold = true;
  }
}

function collapsed(text: string): string {
  return text.replace(/[\s\u200b]{2,}|[^\S ]|\u200b/g, " ").trim();
}
