import { parseStatements, type StatementSet, type StatementsInput } from "@fvb/taxonomy";
import { INSTANCE_FORMAT_VERSION, type LabelledInstance } from "@fvb/taxonomy/records";
import { byId, digest } from "./chance.js";
import { disguise } from "./disguise.js";
import { withChanges } from "./edit.js";
import { figuresWith, isCurrent, prepareFiling } from "./filing.js";
import { combine, type Injection, planInjections, signatureOf } from "./injection.js";
import { brokenBy, describeError, statusOf } from "./label.js";
import { type BuildOptions, type BuildSettings, settingsOf } from "./options.js";
import { primaryStatements } from "./primary-statements.js";
import { rendererOf } from "./render.js";
import { type Rendered, validateInstance } from "./validate.js";
import { viewOf } from "./view.js";

/** One document's clean instance and its changed ones. Throws an `FvbError` if it is not fit for a corpus. */
export function buildInstances(statements: StatementsInput, options: BuildOptions = {}): LabelledInstance[] {
  const settings = settingsOf(options);
  const document = parseStatements(statements);
  const company = document.company?.name ?? "Unnamed";
  return [...writeInOrder(primaryStatements(document).flatMap((set) => draftsOf(set, company, settings)))];
}

/** The same for the same printed figures, whatever file they came from. */
export function fingerprintOf({ statements }: StatementSet): string {
  return digest(
    statements.map(({ rows }) => rows.map(({ label, cells }) => [label, cells.map((cell) => cell?.value)])),
  );
}

/** An instance that is decided but not yet written out. Thousands of these take little memory. */
export interface PendingInstance {
  id: string;
  write(): LabelledInstance;
}

export function* writeInOrder(drafts: PendingInstance[]): Generator<LabelledInstance> {
  for (const draft of drafts.sort(byId)) yield draft.write();
}

export function draftsOf(set: StatementSet, company: string, settings: BuildSettings): PendingInstance[] {
  const seed = digest(settings.seed, fingerprintOf(set), settings.disguise);
  const real = prepareFiling(set);
  const filing = settings.disguise ? disguise(real, seed) : real;
  const view = viewOf(filing, settings.view);
  const textOf = rendererOf(filing.set, view);
  const render = (changed: StatementSet): Rendered => ({ set: changed, text: textOf(changed) });
  const clean = render(filing.set);
  const profile = {
    revenue: figuresWith(real, "income-statement", "revenue").findLast(isCurrent)?.amount,
    totalAssets: figuresWith(real, "balance-sheet", "totalAssets").findLast(isCurrent)?.amount,
  };
  const origin = { company, filing: [set.form, set.periodEnd].filter(Boolean).join(" "), profile };
  const form = settings.unrounded ? "unrounded" : "rounded";
  const rendering = settings.unrounded ? `${settings.view}-unrounded` : settings.view;

  const write = (id: string, injections: readonly Injection[]): LabelledInstance => {
    const changes = injections.flatMap((injection) => injection[form]);
    const errors = injections.map((each) => describeError(each.type, each.magnitude, each[form], view));
    const rendered = render(withChanges(filing.set, changes));
    validateInstance(clean, rendered, errors);
    const broken = brokenBy(changes, view.relations);
    const label = { status: statusOf(errors, broken), ...origin, errors, broken };
    return { version: INSTANCE_FORMAT_VERSION, id, rendering, text: rendered.text, label };
  };

  const planned = planInjections(filing, settings.types, settings.magnitudes, seed);
  return [[], ...combine(planned, settings.errors, seed)].map((injections) => {
    const id = digest(
      seed,
      signatureOf(injections),
      injections.map(({ type, magnitude }) => [type.name, magnitude]),
    );
    return { id, write: () => write(id, injections) };
  });
}
