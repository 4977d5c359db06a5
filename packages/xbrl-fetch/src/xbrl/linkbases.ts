import { type Attributes, localName, type XbrlResources } from "@fvb/statements/inline";
import { addTo } from "@fvb/taxonomy";
import { plainText, walkXml, type XbrlHandler } from "./xml.js";

export interface Arc {
  from: string;
  to: string;
  order: number;
  weight: number;
  /** The last part of the preferred label's role, which has several addresses: `negatedTotalLabel`. */
  preferred: string;
}

/** What a filer's schema and linkbases declare. Concepts are prefixed names; links of one role are merged. */
export interface Linkbases {
  /** By role: "0000002 - Statement - Balance Sheets". */
  definitions: Map<string, string>;
  /** By role. */
  presentation: Map<string, Arc[]>;
  /** By role. */
  calculation: Map<string, Arc[]>;
  /** By concept, then by the last part of the label's role. */
  labels: Map<string, Map<string, string>>;
}

export function emptyLinkbases(): Linkbases {
  return { definitions: new Map(), presentation: new Map(), calculation: new Map(), labels: new Map() };
}

/**
 * Reads schemas, with any linkbases that they embed, and linkbases. `resources` says what the facts call each concept.
 * A schema is to be read before the linkbases that refer to its elements.
 */
export class LinkbaseReader {
  /** By id. */
  readonly #elements = new Map<string, SchemaElement>();
  readonly #concepts = new Map<string, string>();

  constructor(private readonly resources: XbrlResources) {}

  /** A damaged file adds nothing. */
  read(xml: string, what: string, into: Linkbases): void {
    const scanner = new LinkbaseScanner();
    walkXml(xml, what, scanner);
    for (const [id, element] of scanner.elements) this.#elements.set(id, element);
    for (const [role, definition] of scanner.definitions) into.definitions.set(role, definition);
    for (const link of scanner.links) {
      const kind = localName(link.kind);
      for (const [key, id] of link.concepts) link.concepts.set(key, this.#conceptOf(id));
      if (kind === "labellink") addLabels(link, into.labels);
      else addArcs(link, kind === "calculationlink" ? into.calculation : into.presentation);
    }
  }

  /** In the standard taxonomies, whose schemas are not at hand, an id is a prefix and a name joined by `_`. */
  #conceptOf(id: string): string {
    let concept = this.#concepts.get(id);
    if (concept === undefined) {
      const joint = id.search(/_[A-Z\d]|_(?!.*_)/);
      const { name = id.slice(joint + 1), namespace } = this.#elements.get(id) ?? {};
      concept = this.resources.conceptOf(name, namespace, id.slice(0, Math.max(joint, 0)));
      this.#concepts.set(id, concept);
    }
    return concept;
  }
}

interface SchemaElement {
  name: string | undefined;
  namespace: string | undefined;
}

const XLINK = "http://www.w3.org/1999/xlink";

interface Label {
  role: string;
  text: string;
}

/** An extended link. Its arcs may come before the locators that they name, so they are resolved afterwards. */
interface Link {
  kind: string;
  role: string;
  /** By label: first their ids, and then their names. */
  concepts: Map<string, string>;
  labels: Map<string, Label[]>;
  arcs: Attributes[];
}

class LinkbaseScanner implements XbrlHandler {
  readonly definitions: Linkbases["definitions"] = new Map();
  readonly links: Link[] = [];
  readonly elements = new Map<string, SchemaElement>();
  #namespace: string | undefined;
  /** The prefix of XLink's attributes, if it is not `xlink`. */
  #xlink: string | undefined;
  #link: Link | undefined;
  #roleType = "";
  #collecting: { text: string } | undefined;

  open(name: string, attributesOf: () => Attributes): void {
    const local = localName(name);
    if (this.#link) this.#openInLink(this.#link, local, this.#withXlink(attributesOf()));
    else if (local === "presentationlink" || local === "calculationlink" || local === "labellink") {
      const role = this.#withXlink(this.#declare(attributesOf()))["xlink:role"] ?? "";
      this.#link = { kind: name, role, concepts: new Map(), labels: new Map(), arcs: [] };
    } else if (local === "roletype") this.#roleType = attributesOf().roleURI ?? "";
    else if (local === "definition") this.#collecting = { text: "" };
    else if (local === "linkbase") this.#declare(attributesOf());
    else if (local === "schema") this.#namespace = this.#declare(attributesOf()).targetNamespace;
    else if (local === "element") {
      const { id, name: element } = attributesOf();
      if (id) this.elements.set(id, { name: element, namespace: this.#namespace });
    }
  }

  #declare(attributes: Attributes): Attributes {
    const prefix = Object.keys(attributes).find((name) => attributes[name] === XLINK && name.startsWith("xmlns:"));
    if (prefix) this.#xlink = prefix === "xmlns:xlink" ? undefined : `${prefix.slice("xmlns:".length)}:`;
    return attributes;
  }

  #withXlink(attributes: Attributes): Attributes {
    const prefix = this.#xlink;
    if (prefix === undefined) return attributes;
    return Object.fromEntries(
      Object.entries(attributes).map(([name, value]) => [name.replace(prefix, "xlink:"), value]),
    );
  }

  text(text: string): void {
    if (this.#collecting) this.#collecting.text += text;
  }

  close(name: string): void {
    if (this.#collecting && !this.#link) this.definitions.set(this.#roleType, plainText(this.#collecting.text));
    this.#collecting = undefined;
    if (name !== this.#link?.kind) return;
    this.links.push(this.#link);
    this.#link = undefined;
  }

  #openInLink(link: Link, local: string, attributes: Attributes): void {
    const key = attributes["xlink:label"] ?? "";
    if (local === "loc") link.concepts.set(key, idOf(attributes["xlink:href"] ?? ""));
    else if (local === "label") {
      const label = { role: lastPart(attributes["xlink:role"] ?? "label"), text: "" };
      if (label.role === "documentation") return;
      addTo(link.labels, key, label);
      this.#collecting = label;
    } else if (local.endsWith("arc") && attributes.use !== "prohibited") link.arcs.push(attributes);
  }
}

function idOf(href: string): string {
  return href.slice(href.indexOf("#") + 1).replace(/^element\((.*)\)$/, "$1");
}

function lastPart(uri: string): string {
  return uri.slice(uri.lastIndexOf("/") + 1);
}

function addArcs(link: Link, byRole: Map<string, Arc[]>): void {
  for (const arc of link.arcs) {
    const from = link.concepts.get(arc["xlink:from"] ?? "");
    const to = link.concepts.get(arc["xlink:to"] ?? "");
    // Both the 2003 and the 2023 arcrole of a calculation end this way.
    if (!from || !to || !/(?:summation-item|parent-child)$/.test(arc["xlink:arcrole"] ?? "")) continue;
    const preferred = lastPart(arc.preferredLabel ?? "label");
    addTo(byRole, link.role, { from, to, order: Number(arc.order ?? 1), weight: Number(arc.weight ?? 1), preferred });
  }
}

function addLabels(link: Link, byConcept: Linkbases["labels"]): void {
  for (const arc of link.arcs) {
    const concept = link.concepts.get(arc["xlink:from"] ?? "");
    if (!concept) continue;
    const labels = byConcept.get(concept) ?? new Map<string, string>();
    byConcept.set(concept, labels);
    for (const { role, text } of link.labels.get(arc["xlink:to"] ?? "") ?? []) labels.set(role, text);
  }
}
