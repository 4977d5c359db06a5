import {
  DIFFICULTIES,
  ERROR_CATEGORIES,
  ERROR_SUBTYPES,
  type InstanceLabel,
  type LabelStatus,
  MAGNITUDE_BANDS,
  magnitudeBand,
} from "@fvb/taxonomy/records";

type Counts = Record<string, number>;

const zeros = (names: readonly string[]): Counts => Object.fromEntries(names.map((name) => [name, 0]));

/** The paper's Table 3, counted as the instances pass. An instance with several errors counts under its first. */
export class Composition {
  total: number = 0;
  readonly byStatus: Record<LabelStatus, number> = { clean: 0, error: 0, "not-enough-information": 0 };
  readonly byCategory: Counts = zeros(Object.keys(ERROR_CATEGORIES));
  readonly bySubtype: Counts = zeros(Object.keys(ERROR_SUBTYPES));
  readonly byMagnitude: Counts = zeros(MAGNITUDE_BANDS);
  readonly byDifficulty: Counts = zeros(DIFFICULTIES);
  readonly byCompany: Counts = Object.create(null);

  readonly #filings: Set<string> = new Set();

  get filings(): number {
    return this.#filings.size;
  }

  /** The instances that are clean or have an error that shows. */
  get observable(): number {
    return this.byStatus.clean + this.byStatus.error;
  }

  add({ status, company, filing, errors: [error] }: InstanceLabel): void {
    const count = (counts: Counts, name: string): void => {
      counts[name] = (counts[name] ?? 0) + 1;
    };
    this.total++;
    this.#filings.add(`${company}\n${filing}`);
    this.byStatus[status]++;
    count(this.byCompany, company);
    if (!error) return;
    count(this.byCategory, error.category);
    count(this.bySubtype, error.subtype);
    count(this.byMagnitude, magnitudeBand(error.magnitude));
    count(this.byDifficulty, error.difficulty);
  }
}
