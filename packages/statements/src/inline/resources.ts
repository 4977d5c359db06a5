import type { Members, Period } from "@fvb/taxonomy";
import { type Attributes, localName, standardPrefix } from "./names.js";

export interface XbrlContext {
  period: Period;
  /** Sorted by axis. Absent for the entity as a whole. */
  members?: Members;
}

interface Draft {
  id: string;
  start?: string;
  end?: string;
  members: [axis: string, member: string][];
  numerators: string[];
  denominators: string[];
}

/**
 * Collects the contexts and units of an XBRL instance or an inline header from any parser's events.
 * Give `declare` the root element's attributes, and `open`, `text` and `close` everything in the header.
 */
export class XbrlResources {
  readonly contexts: Map<string, XbrlContext> = new Map();
  /** `USD`, `shares`, `USD/shares`, `pure`. */
  readonly units: Map<string, string> = new Map();
  readonly #renamed = new Map<string, string>();
  #draft: Draft | undefined;
  #axis = "";
  #below = false;
  #text = "";

  /** Notes which prefixes stand for the standard taxonomies. */
  declare(attributes: Attributes): void {
    for (const [name, namespace = ""] of Object.entries(attributes)) {
      const standard = name.startsWith("xmlns:") ? standardPrefix(namespace) : undefined;
      if (standard && name !== `xmlns:${standard}`) this.#renamed.set(name.slice(6).toLowerCase(), standard);
    }
  }

  /** A prefixed name, with the usual prefix if it belongs to a standard taxonomy. */
  qualify(name: string): string {
    if (this.#renamed.size === 0) return name;
    const colon = name.indexOf(":");
    const standard = this.#renamed.get(name.slice(0, colon).toLowerCase());
    return standard ? standard + name.slice(colon) : name;
  }

  /** Whether the last event was inside a context or a unit. */
  get collecting(): boolean {
    return this.#draft !== undefined;
  }

  /** `attributes` is called only for the few elements whose attributes matter. */
  open(name: string, attributes: () => Attributes): void {
    const local = localName(name);
    this.#text = "";
    if (local === "context" || local === "unit") {
      this.#draft = { id: attributes().id ?? "", members: [], numerators: [], denominators: [] };
      this.#below = false;
    } else if (local === "explicitmember" || local === "typedmember") {
      this.#axis = this.qualify(attributes().dimension ?? "");
    } else if (local === "unitdenominator") this.#below = true;
  }

  text(text: string): void {
    if (this.#draft) this.#text += text;
  }

  close(name: string): void {
    const draft = this.#draft;
    if (!draft) return;
    const text = this.#text.trim();
    switch (localName(name)) {
      case "startdate":
        draft.start = text.slice(0, 10);
        break;
      case "enddate":
      case "instant":
        draft.end = text.slice(0, 10);
        break;
      case "explicitmember":
      case "typedmember":
        draft.members.push([this.#axis, this.qualify(text)]);
        break;
      case "measure":
        (this.#below ? draft.denominators : draft.numerators).push(measureName(text));
        break;
      case "context":
        if (draft.end) this.contexts.set(draft.id, toContext(draft, draft.end));
        this.#draft = undefined;
        break;
      case "unit":
        this.units.set(draft.id, [draft.numerators.join("*"), ...draft.denominators].join("/"));
        this.#draft = undefined;
        break;
    }
  }
}

function toContext({ start, members }: Draft, end: string): XbrlContext {
  const period = start ? { start, end } : { end };
  if (members.length === 0) return { period };
  return { period, members: Object.fromEntries(members.sort(([a], [b]) => (a < b ? -1 : 1))) };
}

/** Three capitals mean a currency in the statement model, so another unit spelled that way keeps its prefix. */
function measureName(measure: string): string {
  const local = measure.slice(measure.indexOf(":") + 1);
  return /^[A-Z]{3}$/.test(local) && !/^(?:iso|currency)|^[A-Z]{3}$|:USD$/i.test(measure) ? measure : local;
}
