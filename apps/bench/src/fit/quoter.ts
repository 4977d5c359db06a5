import { type CleanFiling, type ErrorType, MISTAKES } from "@fvb/inject";
import type { Figure } from "@fvb/rules";
import type { Random } from "@fvb/stats";
import type { Planted } from "./planter.js";

/** How many mistakes of each type a copy gets on average. With more, published prose gets false errors. */
const COUNTS: Readonly<Record<string, number>> = {
  "DR-Quoted": 4,
  "DR-Stale": 0.4,
  "DR-Growth": 2,
  "DR-Direction": 1.5,
  "DR-Percent": 1,
};

/** Draws mistakes among the figures that quote others: those of sentences, and a table's percentages. */
export class Quoter {
  readonly #filing: CleanFiling;
  readonly #random: Random;
  readonly #targets: Map<ErrorType, readonly Figure[]>;

  constructor(filing: CleanFiling, random: Random) {
    this.#filing = filing;
    this.#random = random;
    this.#targets = new Map(MISTAKES.filter(({ name }) => name in COUNTS).map((type) => [type, type.targets(filing)]));
  }

  /** Adds to a copy's mistakes, with at most one in each table and each paragraph. */
  addTo(others: readonly Planted[]): Planted[] {
    const placeOf = ({ row, ref }: Figure): number => (row.quote ? -1 - row.quote.paragraph : ref.statement);
    const taken = new Set(others.map(({ changes }) => placeOf(changes[0].figure)));
    const planted = [...others];
    for (const [type, targets] of this.#targets) {
      // A short document would otherwise give the same few mistakes in every copy.
      const count = Math.floor(Math.min(COUNTS[type.name] ?? 0, targets.length / 16) + this.#random.next());
      for (const target of this.#random.sample(targets, count)) {
        const draw = { filing: this.#filing, sign: 1, delta: this.#random.next(), pick: () => undefined } as const;
        const [change] = taken.has(placeOf(target)) ? [] : (type.change?.(target, draw) ?? []);
        if (change) planted.push({ type, changes: [change] });
        taken.add(placeOf(target));
      }
    }
    return planted;
  }
}
