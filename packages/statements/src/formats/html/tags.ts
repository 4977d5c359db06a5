import { parsePeriod, type Row, type Statement, type StatementSet } from "@fvb/taxonomy";
import { type RawCell, tidy } from "../../grid.js";
import { type Attributes, inlineCell, XbrlResources } from "../../inline/index.js";
import { parseAttributes } from "./markup.js";

interface Tagged {
  attributes: Attributes;
  text: string;
  /** The table cell that it stands in. */
  host: RawCell | undefined;
}

const COVER = /dei:(EntityRegistrantName|TradingSymbol|EntityCentralIndexKey|DocumentType|DocumentPeriodEndDate)["']/i;

/** Collects a document's inline XBRL: its tagged figures, their contexts, and what the cover says. */
export class InlineTags {
  readonly resources: XbrlResources = new XbrlResources();
  readonly #figures: Tagged[] = [];
  readonly #openFigures: Tagged[] = [];
  readonly #cover = new Map<string, { text: string }>();
  readonly #openTexts: ({ text: string } | undefined)[] = [];
  #coverText: { text: string } | undefined;

  open(name: string, attributes: string, host: RawCell | undefined): void {
    if (name.endsWith(":nonfraction")) {
      const figure = { attributes: parseAttributes(attributes), text: "", host };
      this.#figures.push(figure);
      this.#openFigures.push(figure);
    } else if (name.endsWith(":nonnumeric")) {
      const field = COVER.exec(attributes)?.[1]?.toLowerCase();
      this.#openTexts.push(this.#coverText);
      if (!field || this.#cover.has(field)) return;
      this.#coverText = { text: "" };
      this.#cover.set(field, this.#coverText);
    } else this.resources.open(name, () => parseAttributes(attributes));
  }

  text(text: string): void {
    // A figure may carry several tags, one inside the other, but never many.
    for (let index = this.#openFigures.length - 1; index >= Math.max(0, this.#openFigures.length - 8); index--) {
      (this.#openFigures[index] as Tagged).text += text;
    }
    if (this.#coverText) this.#coverText.text += text;
    this.resources.text(text);
  }

  close(name: string): void {
    if (name.endsWith(":nonfraction")) this.#openFigures.pop();
    else if (name.endsWith(":nonnumeric")) this.#coverText = this.#openTexts.pop();
    else this.resources.close(name);
  }

  /** Gives each table cell that is one tagged figure its tag, and returns the other figures as a statement. */
  attach(): Statement[] {
    const rows: Row[] = [];
    this.#figures.forEach(({ attributes, text, host }, index) => {
      const cell = inlineCell(attributes, text, this.resources, attributes.id ?? `figure-${index + 1}`);
      if (!cell) return;
      if (host && !host.figure && isAlone(tidy(text), host.text)) host.figure = cell;
      else rows.push({ label: spelledOut(cell.fact.concept), cells: [cell] });
    });
    return rows.length > 0
      ? [{ title: "Figures in the text", kind: "narrative", columns: [{ label: "" }], rows, sums: [] }]
      : [];
  }

  details(): Omit<StatementSet, "statements"> {
    const field = (name: string): string | undefined => tidy(this.#cover.get(name)?.text ?? "") || undefined;
    const [name, ticker, cik, form] = [
      "entityregistrantname",
      "tradingsymbol",
      "entitycentralindexkey",
      "documenttype",
    ].map(field);
    const periodEnd = parsePeriod(field("documentperiodenddate") ?? "")?.end;
    return {
      ...(name && { company: { name, ...(ticker && { ticker }), ...(cik && { cik }) } }),
      ...(form && { form }),
      ...(periodEnd && { periodEnd }),
    };
  }
}

function isAlone(figure: string, cellText: string): boolean {
  return (
    cellText === figure ||
    /^(?:[^\p{L}\d]|\([\da-z]\)|US|RMB|illion|[mb](?=illion)){0,16}$/u.test(cellText.replace(figure, ""))
  );
}

/** `us-gaap:InterestPaidNet` is "Interest paid net". */
function spelledOut(concept: string): string {
  return concept
    .slice(concept.indexOf(":") + 1)
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (initial) => ` ${initial.toLowerCase()}`);
}
