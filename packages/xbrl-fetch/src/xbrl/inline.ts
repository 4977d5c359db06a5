import {
  type Attributes,
  inlineCell,
  isNil,
  localName,
  printAs,
  type TaggedCell,
  XbrlResources,
} from "@fvb/statements/inline";
import { type PrintedTable, printedTable } from "./printed-table.js";
import { Cover, type Report, type TaggedTable, unreadNotices } from "./report.js";
import { TableScanner, type Tag } from "./table-scanner.js";
import { plainText, walkXml, type XmlHandler } from "./xml.js";

/** So many digits are past what a number can hold, so that longer text is reported as unreadable too. */
const LONGEST_FIGURE = 1000;

/** Styles are over half of a document's bytes, and matter only where they hide a cell. A regex drops them far faster than a parser reads them. */
const VISIBLE_STYLE = / style="(?![^"<]*display\s*:\s*none)[^"<]*"/g;

/** Reads inline XBRL documents as one report. They share their contexts, which any of them may hold. */
export function readInline(documents: readonly string[]): Report {
  const scanner = new InlineScanner();
  for (const document of documents) walkXml(document.replace(VISIBLE_STYLE, ""), "The inline XBRL document", scanner);
  const scanned = scanner.tables.map(printedTable);

  const cells = new Map<Tag, TaggedCell>();
  const unread: [string, string][] = [];
  for (const tag of scanner.tags) {
    const { text } = tag;
    const cell = inlineCell(tag.attributes, text, scanner.resources, `${cells.size}`);
    if (cell && tag.attributes.id) cell.place = `#${tag.attributes.id}`;
    if (cell) cells.set(tag, tag.printedNegative === undefined ? cell : printAs(cell, tag.printedNegative));
    else if (!isNil(tag.attributes)) unread.push([tag.attributes.name ?? "", text]);
  }

  const tables = scanned.map((table) => withCells(table, cells));
  return {
    cells: [...cells.values()],
    tables: tables.filter((table) => table.rows.some((row) => row.figures.length > 0)),
    cover: scanner.cover,
    notices: unreadNotices(unread),
  };
}

function withCells(table: PrintedTable<Tag>, cells: Map<Tag, TaggedCell>): TaggedTable {
  let whole = true;
  const rows = table.rows.map(({ label, figures, untagged }) => {
    const read = figures.map(({ column, tags }) => {
      const tagged = tags.map((tag) => cells.get(tag)).filter((cell) => cell !== undefined);
      whole &&= tagged.length > 0 || tags.every((tag) => isNil(tag.attributes));
      return { column, tags: tagged };
    });
    return { label, figures: read.filter(({ tags }) => tags.length > 0), untagged };
  });
  return { ...table, rows, whole };
}

class InlineScanner implements XmlHandler {
  readonly resources: XbrlResources = new XbrlResources();
  readonly cover: Cover = new Cover(this.resources);
  readonly tags: Tag[] = [];
  readonly tables: TableScanner[] = [];
  readonly #openTables: TableScanner[] = [];
  #table: TableScanner | undefined;
  /** The tags of the figure being read, and how many of them are still open. */
  #figure: Tag[] = [];
  #figureDepth = 0;
  #figureText = "";
  /** One entry for each open block of tagged text. The cover's facts collect theirs. */
  readonly #blocks: ({ text: string } | undefined)[] = [];
  #coverDepth = 0;
  #inResources = false;

  open(name: string, attributes: () => Attributes): void {
    if (name === "td" || name === "th") this.#table?.openCell(attributes());
    else if (name === "span") return;
    else if (name === "div" || name === "p" || name === "br") this.#table?.lineBreak();
    else if (name === "tr") this.#table?.openRow();
    else if (name === "table") {
      this.#table = new TableScanner(this.#blocks.length > 0);
      this.#openTables.push(this.#table);
    } else if (this.#inResources) this.resources.open(name, attributes);
    else if (name === "html") this.resources.declare(attributes());
    else if (name.includes(":")) this.#openTag(localName(name), attributes);
  }

  text(text: string): void {
    if (this.#figureDepth > 0) this.#figureText += text;
    else if (this.#inResources) this.resources.text(text);
    else this.#table?.text(text);
    if (this.#coverDepth > 0) for (const block of this.#blocks) if (block) block.text += text;
  }

  close(name: string): void {
    if (name === "td" || name === "span" || name === "div" || name === "tr") return;
    if (name === "table") {
      if (this.#table?.tagged) this.tables.push(this.#table);
      this.#openTables.pop();
      this.#table = this.#openTables.at(-1);
    } else if (this.resources.collecting) this.resources.close(name);
    else if (name.includes(":")) this.#closeTag(localName(name));
  }

  #openTag(name: string, attributesOf: () => Attributes): void {
    if (name === "nonfraction") {
      const tag = { attributes: attributesOf(), text: "" };
      this.tags.push(tag);
      this.#figureDepth++;
      this.#figure.push(tag);
    } else if (name === "nonnumeric") {
      const attributes = attributesOf();
      const fact = this.cover.open(attributes.name ?? "", attributes);
      if (fact) this.#coverDepth++;
      this.#blocks.push(fact);
    } else if (name === "continuation") this.#blocks.push(undefined);
    else if (name === "resources") this.#inResources = true;
  }

  #closeFigure(): void {
    const text = plainText(this.#figureText).slice(0, LONGEST_FIGURE);
    for (const tag of this.#figure) tag.text = text;
    this.#table?.figure(this.#figure);
    this.#figure = [];
    this.#figureText = "";
  }

  #closeTag(name: string): void {
    if (this.#inResources) this.#inResources = name !== "resources";
    else if (name === "nonfraction") {
      if (--this.#figureDepth === 0) this.#closeFigure();
    } else if ((name === "nonnumeric" || name === "continuation") && this.#blocks.pop()) this.#coverDepth--;
  }
}
