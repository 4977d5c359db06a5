import { FvbError, type StatementSet } from "@fvb/taxonomy";
import type { LabelledInstance } from "@fvb/taxonomy/records";
import { draftsOf, fingerprintOf, type PendingInstance, writeInOrder } from "./build-instances.js";
import { type BuildOptions, settingsOf } from "./options.js";
import { primaryStatements } from "./primary-statements.js";

/** A document as a reader produced it. */
export interface Source {
  /** Names it when it is left out. */
  name: string;
  set: StatementSet;
  /** For the label, if the document names no company. `name` if absent. */
  company?: string;
}

export interface BuildCorpusOptions extends BuildOptions {
  onLeftOut?(name: string, reason: string): void;
}

/** Instances are shuffled this many at a time, so that the first lines are a fair sample and memory stays flat. */
const SHUFFLED_TOGETHER = 2500;

/** Streams the instances of every source that is fit for a corpus. */
export async function* buildCorpus(
  sources: Iterable<Source> | AsyncIterable<Source>,
  options: BuildCorpusOptions = {},
): AsyncGenerator<LabelledInstance> {
  const settings = settingsOf(options);
  const built = new Map<string, string>();
  const companyOf = companyNamer();
  const build = (set: StatementSet, name: string, company: string): PendingInstance[] => {
    const fingerprint = fingerprintOf(set);
    const twin = built.get(fingerprint);
    if (twin !== undefined) throw new FvbError("input", `It has the same statements as ${twin}`);
    const drafts = draftsOf(set, companyOf(set) ?? company, settings);
    built.set(fingerprint, name);
    return drafts;
  };

  const waiting: PendingInstance[] = [];
  for await (const { name, set: document, company = name } of sources) {
    const filings = unlessUnfit(name, options, () => primaryStatements(document));
    for (const set of filings) {
      const filing = filings.length > 1 ? `${name} (${set.periodEnd})` : name;
      waiting.push(...unlessUnfit(filing, options, () => build(set, filing, company)));
    }
    if (waiting.length >= SHUFFLED_TOGETHER) yield* writeInOrder(waiting.splice(0));
  }
  yield* writeInOrder(waiting);
}

/** What the work gives, or nothing if the source does not suit, with the reason reported. */
export function unlessUnfit<Item>(name: string, { onLeftOut }: BuildCorpusOptions, work: () => Item[]): Item[] {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FvbError && error.kind === "input")) throw error;
    onLeftOut?.(name, error.message);
    return [];
  }
}

/** A company spells its name differently over the years. It keeps the first, so that it stays one cluster. */
function companyNamer(): (set: StatementSet) => string | undefined {
  const names = new Map<string, string>();
  return ({ company }) => {
    const name = company?.name ?? company?.ticker ?? company?.cik;
    if (name === undefined) return undefined;
    const key = company?.cik?.replace(/^0+/, "") ?? name.toLowerCase();
    if (!names.has(key)) names.set(key, name);
    return names.get(key);
  };
}
