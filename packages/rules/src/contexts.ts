import type { Cell, Fact, Members, Period } from "@fvb/taxonomy";

/** Period, unit and members: what two facts must share to be added or compared. Equal contexts are one object. */
export class Context {
  /** The members as text, empty for the entity as a whole. */
  readonly members: string;
  readonly #without: () => [string, Context][];
  #partOf: readonly Breakdown[] | undefined;
  #breakdowns: Map<string, Breakdown> | undefined;

  /** `without` gives, for each axis, the context that lacks it. */
  constructor(members: string, without: () => [string, Context][]) {
    this.members = members;
    this.#without = without;
  }

  /** For each axis, the breakdown that this context is one part of. */
  get partOf(): readonly Breakdown[] {
    this.#partOf ??= this.#without().map(([axis, whole]) => {
      whole.#breakdowns ??= new Map();
      const breakdown = whole.#breakdowns.get(axis) ?? { axis, whole };
      whole.#breakdowns.set(axis, breakdown);
      return breakdown;
    });
    return this.#partOf;
  }
}

/** A context divided along one axis. Equal breakdowns are one object. */
export interface Breakdown {
  readonly axis: string;
  readonly whole: Context;
}

/** They are searched one by one, which pays only for a few. */
const MOST_REMEMBERED = 32;

export class Contexts {
  readonly #byKey: Map<string, Context> = new Map();
  /** A reader gives the facts of one context the same members, which spares building a key for each. */
  readonly #seen: Map<Members | string, { period: Period; unit: Cell["unit"]; context: Context }[]> = new Map();

  of({ period, members }: Fact, unit: Cell["unit"]): Context {
    let seen = this.#seen.get(members ?? period.end);
    if (!seen) {
      seen = [];
      this.#seen.set(members ?? period.end, seen);
    }
    for (const each of seen) {
      if (each.period.end === period.end && each.period.start === period.start && each.unit === unit)
        return each.context;
    }
    const pairs = members ? Object.entries(members).sort(([a], [b]) => (a < b ? -1 : 1)) : [];
    const context = this.#intern(`${period.start ?? ""}/${period.end}|${unit ?? ""}|`, pairs);
    if (seen.length < MOST_REMEMBERED) seen.push({ period, unit, context });
    return context;
  }

  #intern(prefix: string, pairs: readonly [string, string][]): Context {
    const members = pairs.join();
    const known = this.#byKey.get(prefix + members);
    if (known) return known;
    const context = new Context(members, () =>
      pairs.map((pair) => [
        pair[0],
        this.#intern(
          prefix,
          pairs.filter((other) => other !== pair),
        ),
      ]),
    );
    this.#byKey.set(prefix + members, context);
    return context;
  }
}
