import type { Attributes, TaggedCell, XbrlResources } from "@fvb/statements/inline";
import type { Members, StatementSet } from "@fvb/taxonomy";
import { periodKey } from "./periods.js";
import type { PrintedTable } from "./printed-table.js";
import { plainText } from "./xml.js";

export interface TaggedTable extends PrintedTable<TaggedCell> {
  /** False if one of its tagged figures could not be read. */
  whole: boolean;
}

/** The figures of an instance, or of a set of inline documents. */
export interface Report {
  /** Every occurrence, in the order of the document. */
  cells: TaggedCell[];
  /** The tables that hold tagged figures. An instance has none. */
  tables: TaggedTable[];
  cover: Cover;
  notices: string[];
}

export function membersKey(members: Members | undefined): string {
  let key = "";
  for (const axis in members) key += `${axis}=${members[axis]} `;
  return key;
}

/** The same for every occurrence of one fact. */
export function factKey({ fact, unit }: TaggedCell): string {
  return `${fact.concept} ${periodKey(fact.period)} ${unit} ${membersKey(fact.members)}`;
}

const COVER_CONCEPTS =
  /:(EntityRegistrantName|TradingSymbol|EntityCentralIndexKey|DocumentType|DocumentPeriodEndDate)$/;

/** The facts of the cover page that say whose report this is, and for when. */
export class Cover {
  readonly #facts: { name: string; context: string; text: string }[] = [];
  readonly #resources: XbrlResources;

  constructor(resources: XbrlResources) {
    this.#resources = resources;
  }

  /** If the concept is one of the cover's, gives a record to append its text to. */
  open(concept: string, attributes: Attributes): { text: string } | undefined {
    const name = COVER_CONCEPTS.exec(concept)?.[1];
    if (!name) return undefined;
    const fact = { name, context: attributes.contextRef ?? "", text: "" };
    this.#facts.push(fact);
    return fact;
  }

  describe(): Pick<StatementSet, "company" | "form" | "periodEnd"> {
    const text = (name: string): string => plainText(this.#facts.find((fact) => fact.name === name)?.text ?? "");
    const [name, ticker, cik] = ["EntityRegistrantName", "TradingSymbol", "EntityCentralIndexKey"].map(text);
    const form = text("DocumentType");
    // The context of the cover's facts is the reporting period, which spares reading a printed date.
    const context = this.#facts.find((fact) => fact.name.startsWith("Document"))?.context ?? "";
    const periodEnd = this.#resources.contexts.get(context)?.period.end;
    const company = { ...(name && { name }), ...(ticker && { ticker: ticker.toUpperCase() }), ...(cik && { cik }) };
    return { ...((name || cik) && { company }), ...(form && { form }), ...(periodEnd && { periodEnd }) };
  }
}

/** One sentence for all the figures that had to be left out, each given as its concept and its text. */
export function unreadNotices(unread: readonly (readonly [concept: string, text: string])[]): string[] {
  const [concept, text] = unread[0] ?? [];
  if (text === undefined) return [];
  const count = unread.length === 1 ? "A tagged figure was" : `${unread.length} tagged figures were`;
  return [
    `${count} left out for a missing context or an unreadable number, such as "${text.slice(0, 40)}" (${concept}).`,
  ];
}
