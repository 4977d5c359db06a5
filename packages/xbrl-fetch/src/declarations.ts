import type { NamedText, XbrlResources } from "@fvb/statements/inline";
import { FvbError, type Sum } from "@fvb/taxonomy";
import { Labels } from "./xbrl/labels.js";
import { emptyLinkbases, LinkbaseReader, type Linkbases } from "./xbrl/linkbases.js";
import { calculatedRoles, type Presentation, presentationsOf, sumsOfArcs } from "./xbrl/presentation.js";

const LABEL_FILE = /[_-]lab\b/i;

/** What a filing's schema and linkbases declare, and what is missing from them. */
export class Declarations {
  readonly roles: Presentation[];
  /** Stand-ins for `roles`, if there are none. */
  readonly calculated: Presentation[];
  /** Of every role. */
  readonly sums: Sum[];
  /** Read when first used, since an inline document prints its own. */
  readonly labels: Labels;
  readonly notices: string[] = [];
  readonly #reader: LinkbaseReader;

  constructor(given: readonly NamedText[], resources: XbrlResources) {
    this.#reader = new LinkbaseReader(resources);
    const files = given.toSorted((a, b) => Number(b.name.endsWith(".xsd")) - Number(a.name.endsWith(".xsd")));
    const linkbases = this.#read(files.filter((file) => !LABEL_FILE.test(file.name)));
    this.roles = presentationsOf(linkbases);
    this.calculated = this.roles.length > 0 ? [] : calculatedRoles(linkbases);
    this.sums = [...linkbases.calculation.values()].flatMap(sumsOfArcs);
    this.notices.push(...missingFrom(linkbases, files[0]?.name.endsWith(".xsd") ?? false));
    this.labels = new Labels(() => {
      const labels = new Map([
        ...linkbases.labels,
        ...this.#read(files.filter(({ name }) => LABEL_FILE.test(name))).labels,
      ]);
      if (labels.size === 0) this.notices.push("The label linkbase is missing, so lines are named by their concepts.");
      return labels;
    });
  }

  /** A damaged file is left out whole, so that no sum is taken from half of it. */
  #read(files: readonly NamedText[]): Linkbases {
    const linkbases = emptyLinkbases();
    for (const file of files) {
      try {
        this.#reader.read(file.text, file.name.endsWith(".xsd") ? "The schema" : "A linkbase", linkbases);
      } catch (error) {
        if (!(error instanceof FvbError) || error.kind !== "input") throw error;
        this.notices.push(`${error.message}, so it was left out.`);
      }
    }
    return linkbases;
  }
}

function missingFrom({ presentation, calculation }: Linkbases, hasSchema: boolean): string[] {
  if (presentation.size === 0) {
    const what = calculation.size === 0 ? "presentation and calculation linkbases are" : "presentation linkbase is";
    return [`The ${what} missing, so the filer's own layout and sums could not be used in full.`];
  }
  return [
    !hasSchema && "The schema is missing, so the statements' titles come from their roles' addresses.",
    calculation.size === 0 && "The calculation linkbase is missing, so the filer's own sums were not checked.",
  ].filter((notice) => notice !== false);
}
