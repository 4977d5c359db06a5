import { parsePeriod, type StatementSet } from "@fvb/taxonomy";
import { tidy } from "../grid.js";
import type { Attributes } from "./names.js";
import type { XbrlResources } from "./resources.js";

/** Of the SEC's taxonomy, and then of IFRS and of the United Kingdom's. */
const NAMES = [
  "EntityRegistrantName",
  "NameOfReportingEntityOrOtherMeansOfIdentification",
  "EntityCurrentLegalOrRegisteredName",
];
const CONCEPT = new RegExp(
  `:(${NAMES.join("|")}|TradingSymbol|EntityCentralIndexKey|Document(?:Type|PeriodEndDate|Fiscal(?:Year|Period)Focus))\\b`,
);

/** The facts of the cover page that say whose report this is, and for when. */
export class Cover {
  readonly #facts = new Map<string, { context: string; text: string }>();
  readonly #resources: XbrlResources;

  constructor(resources: XbrlResources) {
    this.#resources = resources;
  }

  /** A quick test of a tag's unparsed attributes. */
  static mayHold(attributes: string): boolean {
    return CONCEPT.test(attributes);
  }

  /** If this is the first fact of one of the cover's concepts, gives a record to append its text to. */
  open(attributes: Attributes, concept: string = attributes.name ?? ""): { text: string } | undefined {
    const name = CONCEPT.exec(concept)?.[1];
    if (!name || this.#facts.has(name)) return undefined;
    const fact = { context: attributes.contextRef ?? attributes.contextref ?? "", text: "" };
    this.#facts.set(name, fact);
    return fact;
  }

  /** By their concepts' names, without the prefix. */
  facts(): Record<string, string> {
    return Object.fromEntries([...this.#facts].map(([name, { text }]) => [name, tidy(text)]));
  }

  describe(): Pick<StatementSet, "company" | "form" | "periodEnd"> {
    const facts = this.facts();
    const { TradingSymbol: ticker, EntityCentralIndexKey: cik, DocumentType: form } = facts;
    const name = NAMES.map((concept) => facts[concept]).find(Boolean);
    // The context of the cover's facts is the reporting period, which spares reading a printed date.
    const { context = "" } = this.#facts.get("DocumentType") ?? this.#facts.get("DocumentPeriodEndDate") ?? {};
    const periodEnd =
      this.#resources.contexts.get(context)?.period.end ?? parsePeriod(facts.DocumentPeriodEndDate ?? "")?.end;
    const company = { ...(name && { name }), ...(ticker && { ticker: ticker.toUpperCase() }), ...(cik && { cik }) };
    return { ...((name || cik) && { company }), ...(form && { form }), ...(periodEnd && { periodEnd }) };
  }
}
