import {
  type Change,
  type CleanFiling,
  type ErrorType,
  filingOf,
  MISTAKES,
  TEXT_MISTAKES,
  withChanges,
} from "@fvb/inject";
import { type Figure, figuresIn, type Judgement, judgementsOf, verifySet } from "@fvb/rules";
import { createRandom, type Random } from "@fvb/stats";
import { groupBy, roundTo } from "@fvb/taxonomy";
import type { RealDocument } from "./documents.js";
import { Quoter } from "./quoter.js";
import { type View, viewsOf } from "./views.js";

/** A failed relation, as the judge sees it. */
export interface Example {
  kind: string;
  /** From the name of each piece of evidence to its weight before fitting. */
  evidence: Record<string, number>;
}

/** A planted mistake with the failures that it causes, or one claim that fails in a document as it was published. */
export interface Case {
  document: string;
  company: string;
  view: string;
  /** The error type, or nothing if no mistake was planted. */
  mistake?: string;
  onFace: boolean;
  weight: number;
  examples: Example[];
  /** Says where it is. */
  note: string;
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

export function* casesOf(
  { name, company, set }: RealDocument,
  isReal: (failure: Judgement) => boolean,
  seed: number,
): Iterable<Case> {
  const random = createRandom([...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 31, seed));
  const { checks } = verifySet(set);
  for (const view of viewsOf(set, checks, random)) {
    const where = { document: name, company, view: view.name };
    const published = judgementsOf(view.set).filter(({ relation }) => relation.claim);
    for (const failures of view.cost > 0 ? groupBy(published, ({ relation }) => relation.claim).values() : []) {
      const { table, row } = failures[0].relation.total;
      const real = failures.filter(isReal);
      const about = { ...where, onFace: table.primary, note: `${table.statement.title}: ${row.label}` };
      if (real.length > 0) yield { ...about, mistake: "published", weight: 3, examples: real.map(exampleOf) };
      else yield { ...about, weight: view.cost, examples: failures.map(exampleOf) };
    }
    const own = view.declared ?? (view.set === set ? checks : verifySet(view.set).checks);
    const filing = filingOf(view.set, own);
    const [planter, quoter] = [new Planter(filing, random), new Quoter(filing, random)];
    for (let copy = 0; copy < view.copies; copy++) {
      const inTables = planter.plant();
      yield* plantedCases(view, view.set === set ? quoter.addTo(inTables) : inTables, published, where);
    }
  }
}

function exampleOf({ relation, evidence }: Judgement): Example {
  return {
    kind: relation.claim?.kind.name ?? "",
    evidence: Object.fromEntries(evidence.map(({ name, prior }) => [name, prior])),
  };
}

export interface Planted {
  type: ErrorType;
  changes: [Change, ...Change[]];
}

function* plantedCases(
  view: View,
  planted: readonly Planted[],
  published: readonly Judgement[],
  where: Pick<Case, "document" | "company" | "view">,
): Iterable<Case> {
  if (planted.length === 0) return;
  const nameOf = ({ rule, relation: { total } }: Judgement): string =>
    [rule, total.ref.statement, total.row.label, total.ref.column, total.cell.place].join();
  const known = new Set(published.map(nameOf));
  const changed = withChanges(
    view.set,
    planted.flatMap(({ changes }) => changes),
  );
  const fresh = judgementsOf(changed).filter((failure) => failure.relation.claim && !known.has(nameOf(failure)));
  for (const { type, changes } of planted) {
    const [{ figure, line, value }] = changes;
    if (line && view.partial) continue;
    const isChanged = ({ ref }: Figure): boolean =>
      ref.statement === figure.ref.statement &&
      (line !== undefined ||
        changes.some((each) => each.figure.ref.row === ref.row && each.figure.ref.column === ref.column));
    const examples = fresh.filter(({ relation }) => figuresIn(relation).some(isChanged)).map(exampleOf);
    const note = `table ${figure.ref.statement}, ${figure.table.statement.title}: ${figure.row.label}, ${figure.cell.value} to ${value}`;
    yield { ...where, mistake: type.name, onFace: figure.table.primary, weight: 1, examples, note };
  }
}

/** Draws mistakes among the figures that some check covers, at most one in each table. */
class Planter {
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
