import { attributeOf, localName, parseAttributes, type XbrlResources } from "@fvb/statements/inline";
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
      link.concepts.forEach((id, key) => {
        link.concepts.set(key, this.#conceptOf(id));
      });
      if (link.local === "labellink") addLabels(link, into.labels);
      else addArcs(link, link.local === "calculationlink" ? into.calculation : into.presentation);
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

type XlinkNames = Record<"label" | "href" | "role" | "arcrole" | "from" | "to", string>;

/** The names of XLink's attributes under a prefix. */
function xlinkNames(prefix: string): XlinkNames {
  const names = ["label", "href", "role", "arcrole", "from", "to"];
  return Object.fromEntries(names.map((name) => [name, [prefix, name].join(":")])) as XlinkNames;
}

interface Label {
  role: string;
  text: string;
}

/** An extended link. Its arcs may come before the locators that they name, so they are resolved afterwards. */
interface Link {
  /** Its element's name, and that name's local part. */
  kind: string;
  local: string;
  role: string;
  /** By label: first their ids, and then their names. */
  concepts: Map<string, string>;
  labels: Map<string, Label[]>;
  /** From and to labels. */
  arcs: Arc[];
}

class LinkbaseScanner implements XbrlHandler {
  readonly definitions: Linkbases["definitions"] = new Map();
  readonly links: Link[] = [];
  readonly elements = new Map<string, SchemaElement>();
  #namespace: string | undefined;
  #xlink = xlinkNames("xlink");
  #link: Link | undefined;
  #roleType = "";
  #collecting: { text: string } | undefined;

  open(name: string, attributes: string): void {
    const local = localName(name);
    if (this.#link) this.#openInLink(this.#link, local, attributes);
    else if (local === "presentationlink" || local === "calculationlink" || local === "labellink") {
      this.#declare(attributes);
      const role = attributeOf(attributes, this.#xlink.role) ?? "";
      this.#link = { kind: name, local, role, concepts: new Map(), labels: new Map(), arcs: [] };
    } else if (local === "roletype") this.#roleType = attributeOf(attributes, "roleURI") ?? "";
    else if (local === "definition") this.#collecting = { text: "" };
    else if (local === "linkbase") this.#declare(attributes);
    else if (local === "schema") {
      this.#declare(attributes);
      this.#namespace = attributeOf(attributes, "targetNamespace");
    } else if (local === "element") {
      const id = attributeOf(attributes, "id");
      if (id) this.elements.set(id, { name: attributeOf(attributes, "name"), namespace: this.#namespace });
    }
  }

  #declare(attributes: string): void {
    if (!attributes.includes(XLINK)) return;
    for (const [name, value] of Object.entries(parseAttributes(attributes)))
      if (value === XLINK && name.startsWith("xmlns:")) this.#xlink = xlinkNames(name.slice("xmlns:".length));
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

  #openInLink(link: Link, local: string, attributes: string): void {
    const xlink = this.#xlink;
    if (local === "loc")
      link.concepts.set(attributeOf(attributes, xlink.label) ?? "", idOf(attributeOf(attributes, xlink.href) ?? ""));
    else if (local === "label") {
      const label = { role: lastPart(attributeOf(attributes, xlink.role) ?? "label"), text: "" };
      if (label.role === "documentation") return;
      addTo(link.labels, attributeOf(attributes, xlink.label) ?? "", label);
      this.#collecting = label;
    } else if (local.endsWith("arc") && attributeOf(attributes, "use") !== "prohibited") {
      const from = attributeOf(attributes, xlink.from) ?? "";
      const to = attributeOf(attributes, xlink.to) ?? "";
      if (link.local === "labellink") link.arcs.push({ from, to, order: 1, weight: 1, preferred: "label" });
      // Both the 2003 and the 2023 arcrole of a calculation end this way.
      else if (/(?:summation-item|parent-child)$/.test(attributeOf(attributes, xlink.arcrole) ?? "")) {
        const order = Number(attributeOf(attributes, "order") ?? 1);
        const weight = Number(attributeOf(attributes, "weight") ?? 1);
        const preferred = lastPart(attributeOf(attributes, "preferredLabel") ?? "label");
        link.arcs.push({ from, to, order, weight, preferred });
      }
    }
  }
}

function idOf(href: string): string {
  const id = href.slice(href.indexOf("#") + 1);
  return id.endsWith(")") ? id.replace(/^element\((.*)\)$/, "$1") : id;
}

function lastPart(uri: string): string {
  return uri.slice(uri.lastIndexOf("/") + 1);
}

function addArcs(link: Link, byRole: Map<string, Arc[]>): void {
  for (const arc of link.arcs) {
    arc.from = link.concepts.get(arc.from) ?? "";
    arc.to = link.concepts.get(arc.to) ?? "";
    if (arc.from && arc.to) addTo(byRole, link.role, arc);
  }
}

function addLabels(link: Link, byConcept: Linkbases["labels"]): void {
  for (const arc of link.arcs) {
    const concept = link.concepts.get(arc.from);
    if (!concept) continue;
    const labels = byConcept.get(concept) ?? new Map<string, string>();
    byConcept.set(concept, labels);
    for (const { role, text } of link.labels.get(arc.to) ?? []) labels.set(role, text);
  }
}
