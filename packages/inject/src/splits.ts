import { groupBy } from "@fvb/taxonomy";
import { type LabelledInstance, type LabelStatus, magnitudeBand } from "@fvb/taxonomy/records";
import { byId, chance, digest } from "./chance.js";

/** The ids that belong to each split. */
export interface Splits {
  /** Section 4.1: every clean instance, and two of each subtype in each range of magnitude. */
  sample: Set<string>;
  /** Section 3.5: each filing's clean instance and one of its observable errors, spread evenly over the same cells. */
  balanced: Set<string>;
  /**
   * One of those for each company that is not in `train`, clean and changed in turn. The copies of a filing differ in
   * one figure each, so whoever sees several can tell their labels by a vote. This is the split to hand out.
   */
  test: Set<string>;
  /** Every instance of the companies that are set aside for training. */
  train: Set<string>;
}

interface Member {
  id: string;
  status: LabelStatus;
  company: string;
  filing: string;
  /** The subtype and the range of magnitude. Absent if clean. */
  cell?: string;
}

/** As in the paper's sample, for each subtype and range of magnitude. */
const PER_CELL = 2;

/**
 * Keeps no text, so the instances can stream past. The sample has the same ids in every rendering. `trainShare` is the
 * share of the companies to set aside.
 */
export async function chooseSplits(
  instances: Iterable<LabelledInstance> | AsyncIterable<LabelledInstance>,
  seed: number = 0,
  trainShare: number = 0,
): Promise<Splits> {
  const members: Member[] = [];
  for await (const { id, rendering, label } of instances) {
    const {
      status,
      company,
      errors: [error],
    } = label;
    const cell = error && `${error.subtype} ${magnitudeBand(error.magnitude)}`;
    members.push({ id, status, company, filing: `${company}\n${label.filing}\n${rendering}`, cell });
  }
  const shuffle = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] =>
    Array.from(items, (item) => ({ id: digest(seed, keyOf(item)), item }))
      .sort(byId)
      .map(({ item }) => item);
  const clean = members.filter(({ cell }) => !cell);
  const changed = groupBy(
    members.filter(({ cell }) => cell),
    ({ cell }) => cell,
  );
  const cells = shuffle(changed, ([cell]) => cell).map(([, each]) => shuffle(each, ({ id }) => id));
  const pairs = pairUp(
    shuffle(clean, ({ id }) => id),
    cells,
  );

  const companies = shuffle(new Set(members.map(({ company }) => company)), (company) => company);
  const setAside = new Set(companies.splice(0, Math.floor(companies.length * trainShare)));
  const byCompany = groupBy(pairs, ([{ company }]) => company);
  const tested = companies.flatMap((company) => byCompany.get(company)?.slice(0, 1) ?? []);
  const first = Number(chance(seed, companies) < 0.5);
  const idsOf = (chosen: readonly Member[]): Set<string> => new Set(chosen.map(({ id }) => id));
  return {
    sample: idsOf([...clean, ...cells.flatMap((each) => each.slice(0, PER_CELL))]),
    balanced: idsOf(pairs.flat()),
    test: idsOf(tested.map(([correct, wrong], at) => (at % 2 === first ? correct : wrong))),
    train: idsOf(members.filter(({ company }) => setAside.has(company))),
  };
}

/** Gives clean instances an observable error of their own filing, from each cell in turn. Two copies hold no majority. */
function pairUp(clean: readonly Member[], cells: readonly Member[][]): [Member, Member][] {
  const unpaired = groupBy(clean, ({ filing }) => filing);
  const pairs: [Member, Member][] = [];
  let queues = cells.map((each) => each.filter(({ status }) => status === "error").reverse());
  while (queues.length > 0) {
    queues = queues.filter((queue) => {
      for (let wrong = queue.pop(); wrong; wrong = queue.pop()) {
        const correct = unpaired.get(wrong.filing)?.pop();
        if (correct) return pairs.push([correct, wrong]);
      }
      return false;
    });
  }
  return pairs;
}
