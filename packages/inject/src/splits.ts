import { addTo } from "@fvb/taxonomy";
import { type LabelledInstance, type LabelStatus, magnitudeBand } from "@fvb/taxonomy/records";
import { byId, digest } from "./chance.js";

/** The ids that belong to each split. */
export interface Splits {
  /** Section 4.1: every clean instance, and two of each subtype in each range of magnitude. */
  sample: Set<string>;
  /** Section 3.5: as many observable errors as clean instances, spread evenly over the same cells. */
  balanced: Set<string>;
}

interface Member {
  id: string;
  status: LabelStatus;
}

const PER_CELL = 2;

/** Keeps only ids, so the instances can stream past. The sample has the same ids in every rendering. */
export async function chooseSplits(
  instances: Iterable<LabelledInstance> | AsyncIterable<LabelledInstance>,
  seed: number = 0,
): Promise<Splits> {
  const clean: string[] = [];
  const cells = new Map<string, Member[]>();
  for await (const { id, label } of instances) {
    const [error] = label.errors;
    if (!error) {
      clean.push(id);
      continue;
    }
    addTo(cells, `${error.subtype} ${magnitudeBand(error.magnitude)}`, { id, status: label.status });
  }
  const shuffle = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] =>
    items
      .map((item) => ({ id: digest(seed, keyOf(item)), item }))
      .sort(byId)
      .map(({ item }) => item);
  const drawn = shuffle([...cells], ([key]) => key).map(([, entries]) => shuffle(entries, ({ id }) => id));
  const observable = inTurns(drawn.map((entries) => entries.filter(({ status }) => status === "error")));
  const half = Math.min(clean.length, observable.length);
  return {
    sample: new Set([...clean, ...drawn.flatMap((entries) => entries.slice(0, PER_CELL).map(({ id }) => id))]),
    balanced: new Set([...shuffle(clean, (id) => id).slice(0, half), ...observable.slice(0, half)]),
  };
}

/** The first id of each cell, then the second of each, and so on. */
function inTurns(cells: readonly Member[][]): string[] {
  const turns = cells.flatMap((entries) => entries.map(({ id }, turn) => ({ id, turn })));
  return turns.sort((a, b) => a.turn - b.turn).map(({ id }) => id);
}
