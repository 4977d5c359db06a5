import { inWords } from "@fvb/statements/inline";
import type { Members } from "@fvb/taxonomy";
import type { Linkbases } from "./linkbases.js";
import { plainText } from "./xml.js";

/** Names concepts and members in the filer's words or, where it gives none, by their names. */
export class Labels {
  readonly #load: () => Linkbases["labels"];
  #labels: Linkbases["labels"] | undefined;
  readonly #known = new Map<string, string>();

  constructor(load: () => Linkbases["labels"] = () => new Map()) {
    this.#load = load;
  }

  of(concept: string, preferred: string = "terseLabel"): string {
    this.#labels ??= this.#load();
    const labels = this.#labels.get(concept);
    const text = labels?.get(preferred) ?? labels?.get("label");
    let label = this.#known.get(text ?? concept);
    if (label === undefined) {
      label = text ? plainText(text).replace(/ ?\[(?:Member|Abstract|Domain|Roll Forward)\]$/, "") : inWords(concept);
      this.#known.set(text ?? concept, label);
    }
    return label;
  }

  ofMembers(members: Members | undefined): string {
    return Object.values(members ?? {})
      .map((member) => this.of(member))
      .join(", ");
  }
}
