import { interned, type Members, type Period } from "@fvb/taxonomy";
import { type Attributes, localName, standardPrefix } from "./names.js";

/** What sets a context apart besides its dimensions, each as an axis: another entity, or a scenario in its own words. */
export const OUTSIDE_DIMENSIONS: readonly string[] = ["xbrli:identifier", "xbrli:segment", "xbrli:scenario"];

interface XbrlContext {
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
  /** By namespace. */
  readonly #prefixes = new Map<string, string>();
  /** Their values, once they are asked for. */
  #declared: Set<string> | undefined;
  /** Every name that `qualify` gave, by its local part. */
  readonly #names = new Map<string, string>();
  /** By the name as written. All the facts of a concept then share one string, which is quick to look up. */
  readonly #qualified = new Map<string, string>();
  /** That of the first context. */
  #entity: string | undefined;
  /** The segment or scenario that is open, and what it says without a dimension. */
  #part: { axis: string; words: string[] } | undefined;
  #draft: Draft | undefined;
  #axis = "";
  #below = false;
  #text = "";

  /** Notes the namespaces that an element declares. Each is known by its usual prefix, or else by its first. */
  declare(attributes: Attributes): void {
    for (const name in attributes) {
      if (!name.startsWith("xmlns")) continue;
      this.#qualified.clear();
      this.#declared = undefined;
      const [own, namespace = ""] = [name.slice("xmlns:".length), attributes[name]];
      const prefix = this.#prefixes.get(namespace) ?? standardPrefix(namespace) ?? (own || `ns${this.#prefixes.size}`);
      if (own || !/xhtml$/.test(namespace)) this.#prefixes.set(namespace, prefix);
      if (prefix === own) this.#renamed.delete(own.toLowerCase());
      else this.#renamed.set(own.toLowerCase(), prefix);
    }
  }

  /** A name with the prefix that its namespace is known by. */
  qualify(name: string): string {
    const known = this.#qualified.get(name);
    if (known !== undefined) return known;
    const colon = name.indexOf(":");
    const prefix = this.#renamed.get(name.slice(0, Math.max(colon, 0)).toLowerCase());
    const local = name.slice(colon + 1);
    const qualified = interned(prefix ? `${prefix}:${local}` : name);
    this.#qualified.set(name, qualified);
    this.#names.set(local, qualified);
    return qualified;
  }

  /** What the facts call a concept that a linkbase names. Of a schema that is not at hand, the namespace is unknown. */
  conceptOf(local: string, namespace: string | undefined, likelyPrefix: string): string {
    const prefix = this.#prefixes.get(namespace ?? "") ?? likelyPrefix;
    this.#declared ??= new Set(this.#prefixes.values());
    return (this.#declared.has(prefix) ? undefined : this.#names.get(local)) ?? interned(`${prefix}:${local}`);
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
    else if (this.#draft && (local === "segment" || local === "scenario"))
      this.#part = { axis: `xbrli:${local}`, words: [] };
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
        draft.start = interned(text.slice(0, 10));
        break;
      case "identifier":
        this.#entity ??= text.replace(/^0+/, "");
        if (text.replace(/^0+/, "") !== this.#entity) draft.members.push(["xbrli:identifier", text]);
        break;
      case "segment":
      case "scenario":
        if (this.#part?.words.length) draft.members.push([this.#part.axis, this.#part.words.join(" ")]);
        this.#part = undefined;
        break;
      case "enddate":
      case "instant":
        draft.end = interned(lastDay(text));
        break;
      case "explicitmember":
      case "typedmember":
        draft.members.push([this.#axis, text.includes(":") ? this.qualify(text) : text]);
        this.#axis = "";
        break;
      case "measure":
        (this.#below ? draft.denominators : draft.numerators).push(measureName(text));
        break;
      case "context":
        if (draft.end) this.contexts.set(draft.id, toContext(draft, draft.end));
        this.#draft = undefined;
        break;
      case "unit":
        this.units.set(draft.id, interned([draft.numerators.join("*"), ...draft.denominators].join("/")));
        this.#draft = undefined;
        break;
      default:
        if (this.#axis === "") this.#part?.words.push(text || localName(name));
    }
  }
}

/** A date alone means the end of that day, so midnight at the start of a day ends the one before (XBRL 2.1, 4.7.2). */
function lastDay(text: string): string {
  const day = text.slice(0, 10);
  const before = text.startsWith("T00:00:00", 10) ? Date.parse(day) - 86_400_000 : Number.NaN;
  return Number.isNaN(before) ? day : new Date(before).toISOString().slice(0, 10);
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
