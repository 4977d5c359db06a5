import { type Change, type CleanFiling, type ErrorType, MISTAKES, TEXT_MISTAKES } from "@fvb/inject";
import { type Figure, figuresIn } from "@fvb/rules";
import type { Random } from "@fvb/stats";
import { groupBy, roundTo } from "@fvb/taxonomy";

export interface Planted {
  type: ErrorType;
  changes: [Change, ...Change[]];
}

/** A copy has one mistake in the statements, and one in this share of the other tables. */
const SHARE_OF_TABLES = 0.08;
/** How often each type is drawn, where it is not 1. */
const FREQUENCY: Readonly<Record<string, number>> = {
  ...Object.fromEntries(TEXT_MISTAKES.map(({ name }) => [name, 0])),
  "DR-Figure": 5,
  "DR-Digit": 3,
  "DR-Line": 4,
  "DR-Misread": 2,
  "DR-Deleted": 3,
  "DR-Periods": 2,
  "CO-Offset": 4,
  "CO-Stale": 4,
  "DR-Untotalled": 2,
};

/** Draws mistakes among the figures that some check covers, at most one in each table. */
export class Planter {
  readonly #filing: CleanFiling;
  readonly #random: Random;
  readonly #targets: Map<ErrorType, Map<number, Figure[]>> = new Map();
  readonly #covered: Set<Figure>;
  readonly #types: ErrorType[] = MISTAKES.flatMap((type) => Array<ErrorType>(FREQUENCY[type.name] ?? 1).fill(type));

  constructor(filing: CleanFiling, random: Random) {
    this.#filing = filing;
    this.#random = random;
    // A check of smaller figures may hold by chance.
    const telling = filing.relations.filter(
      ({ total }) => Math.abs(total.amount) > 400 * total.slack || total.measure !== "money",
    );
    this.#covered = new Set(telling.flatMap(figuresIn).filter(({ amount, row }) => amount !== 0 && !row.quote));
  }

  plant(): Planted[] {
    const tables = [...new Map([...this.#covered].map(({ ref, table }) => [ref.statement, table.primary]))];
    const [face, notes] = [tables.filter(([, primary]) => primary), tables.filter(([, primary]) => !primary)];
    const few = tables.length < 1 / SHARE_OF_TABLES;
    const chosen = few
      ? this.#random.sample(tables, 1)
      : [...this.#random.sample(face, 1), ...this.#random.sample(notes, Math.ceil(SHARE_OF_TABLES * notes.length))];
    return chosen.flatMap(([table]) => this.#plantIn(table));
  }

  #plantIn(table: number): Planted[] {
    const random = this.#random;
    const type = random.pick(this.#types);
    const targets = this.#targetsOf(type).get(table);
    if (!targets) return [];
    const target = random.pick(targets);
    const sign = random.pick([1, -1] as const);
    const { value, decimals } = target.cell;
    const delta =
      sign * Math.max(roundTo(Math.abs(value) * (0.005 + 0.2 * random.next() ** 2), decimals), 15 / 10 ** decimals);
    const pick = <Item>(items: readonly Item[]): Item | undefined =>
      items.length > 0 ? random.pick(items) : undefined;
    const [first, ...others] = type.change?.(target, { filing: this.#filing, sign, delta, pick }) ?? [];
    return first ? [{ type, changes: [first, ...others] }] : [];
  }

  #targetsOf(type: ErrorType): Map<number, Figure[]> {
    const known = this.#targets.get(type);
    if (known) return known;
    const targets = groupBy(
      type.targets(this.#filing).filter((figure) => this.#covered.has(figure)),
      ({ ref }) => ref.statement,
    );
    this.#targets.set(type, targets);
    return targets;
  }
}
