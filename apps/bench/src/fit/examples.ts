import { filingOf, withChanges } from "@fvb/inject";
import { type Figure, figuresIn, type Judgement, judgementsOf, verifySet } from "@fvb/rules";
import { createRandom } from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";
import type { RealDocument } from "./documents.js";
import { type Planted, Planter } from "./planter.js";
import { Quoter } from "./quoter.js";
import { type View, viewsOf } from "./views.js";

/** A failed relation, as the judge sees it. */
export interface Example {
  kind: string;
  /** From the name of each piece of evidence to its weight before fitting. */
  evidence: Record<string, number>;
  /** The bits that its kind needs for an error. */
  caution: number;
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

export function* casesOf(
  { name, company, set }: RealDocument,
  isReal: (failure: Judgement) => boolean,
  seed: number,
): Iterable<Case> {
  const random = createRandom([...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 2 ** 31, seed));
  // Extracted text is there for its false alarms. Its many misread tables would teach little about mistakes.
  if (name.startsWith("text/")) {
    const view = { name: "extracted", set, cost: 70, copies: 0 };
    return yield* casesIn(view, { document: name, company, view: view.name }, isReal, []);
  }
  const { checks } = verifySet(set);
  for (const view of viewsOf(set, checks, random)) {
    const filing = filingOf(view.set, view.declared ?? (view.set === set ? checks : verifySet(view.set).checks));
    const [planter, quoter] = [new Planter(filing, random), new Quoter(filing, random)];
    const copies = Array.from({ length: view.copies }, () =>
      view.set === set ? quoter.addTo(planter.plant()) : planter.plant(),
    );
    yield* casesIn(view, { document: name, company, view: view.name }, isReal, copies);
  }
}

type Where = Pick<Case, "document" | "company" | "view">;

/** The claims that fail in a view as it is, and the mistakes of each copy. */
export function* casesIn(
  view: View,
  where: Where,
  isReal: (failure: Judgement) => boolean,
  copies: readonly Planted[][],
): Iterable<Case> {
  const published = judgementsOf(view.set).filter(({ relation }) => relation.claim);
  for (const failures of view.cost > 0 ? groupBy(published, ({ relation }) => relation.claim).values() : []) {
    const { table, row } = failures[0].relation.total;
    const real = failures.filter(isReal);
    const about = { ...where, onFace: table.primary, note: `${table.statement.title}: ${row.label}` };
    if (real.length > 0) yield { ...about, mistake: "published", weight: 3, examples: real.map(exampleOf) };
    else yield { ...about, weight: view.cost, examples: failures.map(exampleOf) };
  }
  for (const planted of copies) yield* plantedCases(view, planted, published, where);
}

function exampleOf({ relation, evidence }: Judgement): Example {
  return {
    kind: relation.claim?.kind.name ?? "",
    caution: relation.claim?.kind.caution ?? 0,
    evidence: Object.fromEntries(evidence.map(({ name, prior }) => [name, prior])),
  };
}

function* plantedCases(
  view: View,
  planted: readonly Planted[],
  published: readonly Judgement[],
  where: Where,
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
