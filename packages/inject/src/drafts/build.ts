import { evaluate, ledgersOf, verifySet } from "@fvb/rules";
import { renderReport } from "@fvb/statements";
import { type CellRef, type Check, FvbError, parseAs, type StatementSet } from "@fvb/taxonomy";
import {
  INSTANCE_FORMAT_VERSION,
  type InstanceLabel,
  type LabelledInstance,
  TIERS,
  type Tier,
} from "@fvb/taxonomy/records";
import * as z from "zod";
import { type Source, unlessUnfit } from "../build-corpus.js";
import { fingerprintOf } from "../build-instances.js";
import { byId, chance, digest } from "../chance.js";
import { withChanges } from "../edit.js";
import { type CleanFiling, type Constraint, constraintsOf } from "../filing.js";
import { abridge, isSelected } from "./abridge.js";
import { type Disguised, disguiser } from "./disguise.js";
import { plant } from "./plant.js";
import { quotingRelations } from "./quoted.js";
import { leadOf, placeOf, sentenceAt } from "./sentences.js";
import { taggedRelations } from "./tagged.js";
import { type Excerpt, excerptsOf } from "./tiers.js";

export interface DraftsOptions {
  /** The same seed gives the same bytes. 0 if absent. */
  seed?: number;
  /** All three if absent. */
  tiers?: readonly string[];
  /** How many clean instances each filing gives in each tier, and as many changed ones. 4 if absent. */
  pairs?: number;
  onLeftOut?(name: string, reason: string): void;
  /** For a filing in which `@fvb/rules` finds an error as it was published. It is kept, and its labels say so. */
  onFlagged?(name: string, tier: Tier, finding: string): void;
}

/** The shares of the pairs that have each figure rounded alone, and a statement of selected lines. */
const [ROUNDED, SELECTIVE] = [0.3, 0.25];
/** Instances are shuffled until they hold this many characters, so that memory stays flat. */
const SHUFFLED_TOGETHER = 100_000_000;

/** Streams the drafts suite: of each filing and tier, as many clean copies as copies with one mistake. */
export async function* buildDrafts(
  sources: Iterable<Source> | AsyncIterable<Source>,
  options: DraftsOptions = {},
): AsyncGenerator<LabelledInstance> {
  const schema = z.object({
    seed: z.int().default(0),
    tiers: z
      .array(z.enum(TIERS))
      .min(1)
      .default([...TIERS]),
    pairs: z.int().min(1).default(4),
  });
  const { seed, tiers, pairs } = parseAs(schema, options, "A build option");
  const built = new Map<string, string>();
  const waiting: LabelledInstance[] = [];
  for await (const { name, set: document, company = name } of sources) {
    const excerpts = unlessUnfit(name, options, () => excerptsOf(document)).filter(({ tier }) => tiers.includes(tier));
    for (const excerpt of excerpts) {
      const { tier, set } = excerpt;
      const build = (): LabelledInstance[] => {
        const fingerprint = fingerprintOf(set);
        if (built.has(fingerprint))
          throw new FvbError("input", `It has the same statements as ${built.get(fingerprint)}`);
        built.set(fingerprint, name);
        const { copy, finding } = copierOf(excerpt, companyId(set, company));
        const made = Array.from({ length: pairs }, (_, pair) => digest(seed, fingerprint, pair)).flatMap((key) => {
          const [wrong, right] = [copy(key, true), copy(key, false)];
          return wrong && right ? [wrong, right] : [];
        });
        if (made.length === 0) throw new FvbError("input", "No XBRL tags relate its figures, and labels rest on those");
        if (finding) options.onFlagged?.(name, tier, finding);
        return made;
      };
      const onLeftOut = (_: string, reason: string): void =>
        options.onLeftOut?.(name, `${reason} (${tier} tier, ${set.periodEnd ?? "undated"})`);
      waiting.push(...unlessUnfit(name, { onLeftOut }, build));
    }
    if (waiting.reduce((size, { text }) => size + text.length, 0) > SHUFFLED_TOGETHER)
      yield* waiting.splice(0).sort(byId);
  }
  yield* waiting.sort(byId);
}

/** Opaque, and the same in every build. */
function companyId({ company }: StatementSet, otherwise: string): string {
  return digest("company", Number(company?.cik) || (company?.name ?? otherwise).toLowerCase());
}

interface Copier {
  /** The two copies of a pair share their traits, so that no trait tells a label. */
  copy(pair: string, changed: boolean): LabelledInstance | undefined;
  finding: string | undefined;
}

function copierOf({ tier, set }: Excerpt, company: string): Copier {
  const [ledger] = ledgersOf(set);
  const relations = ledger ? [...taggedRelations(ledger), ...quotingRelations(ledger)] : [];
  const filing = { set, figures: ledger?.figures ?? [], relations };
  const { held, finding } = asPublished(filing);
  const disguise = disguiser(filing, held);
  const origin = {
    company,
    filing: [set.form, set.periodEnd].filter(Boolean).join(" "),
    ...(finding && { flagged: true }),
  };
  return {
    finding,
    copy(pair: string, changed: boolean): LabelledInstance | undefined {
      const id = digest(pair, changed);
      const draft = draftOf(
        disguise(id, chance(pair, "rounded") < ROUNDED),
        id,
        chance(pair, "selective") < SELECTIVE,
        changed,
      );
      return (
        draft && {
          version: INSTANCE_FORMAT_VERSION,
          id,
          rendering: tier,
          text: draft.text,
          label: { ...origin, ...draft.label },
        }
      );
    },
  };
}

/** The verifier decides no label. What it finds to hold is only kept exact in the disguise, beside what the tags say. */
function asPublished({ set, figures }: CleanFiling): { held: Constraint[]; finding: string | undefined } {
  const statements = tablesOf(set);
  const { checks, findings, text } = verifySet({ ...set, statements });
  const rows = new Map(figures.flatMap(({ row, ref }) => (row.quote ? [[placeOf(row.quote), ref]] : [])));
  const locate = (ref: CellRef): CellRef | undefined => {
    const quote = ref.statement === statements.length && text?.rows[ref.row]?.quote;
    return quote ? rows.get(placeOf(quote)) : ref;
  };
  // Each counts, also one that is inferred among figures that have declared sums.
  const known = checks
    .map((check): Check => ({ ...check, basis: "accounting" }))
    .filter(({ total, terms }) => locate(total) && terms.every(({ cell }) => locate(cell)));
  const held = constraintsOf(known, figures, (ref) => locate(ref) ?? ref).filter(
    (relation) => evaluate(relation).holds,
  );
  return { held, finding: findings.find(({ severity }) => severity === "error")?.message };
}

function tablesOf({ statements }: StatementSet): StatementSet["statements"] {
  return statements.filter(({ kind }) => kind !== "narrative");
}

function draftOf(
  filing: Disguised,
  key: string,
  selective: boolean,
  changed: boolean,
): { text: string; label: Omit<InstanceLabel, "company" | "filing"> } | undefined {
  const { statements, changes: cuts, relations, taken } = abridge(filing, key, selective);
  const mistake = changed ? plant({ ...filing, relations }, taken, key) : undefined;
  if (changed && !mistake) return undefined;
  const { changes = [], broken = [], error } = mistake ?? {};
  const prose = filing.proseWith(changes);
  const set = withChanges({ ...filing.set, statements, prose: undefined }, [...cuts, ...changes]);
  const [quote, cell] = [changes[0]?.figure.row.quote, error?.cells[0]];
  if (quote && cell)
    cell.label = sentenceAt(prose[quote.paragraph]?.text ?? "", leadOf(filing.set.prose ?? [], quote).sentence);
  return {
    text: renderReport({ ...set, statements: tablesOf(set), prose }),
    label: {
      status: error ? "error" : "clean",
      errors: error ? [error] : [],
      broken,
      traits: traitsOf(set, relations),
    },
  };
}

/** What a careless reader takes for a mistake. */
function traitsOf({ statements }: StatementSet, relations: readonly Constraint[]): string[] {
  const isTagged = (concept: RegExp): boolean =>
    statements.some(
      ({ kind, rows }) => kind === "balance-sheet" && rows.some((row) => concept.test(row.concept ?? "")),
    );
  const traits = {
    rounding: relations.some((relation) => relation.kind === "foot" && evaluate(relation).gap !== 0),
    "restricted-cash": isTagged(/:RestrictedCash/),
    "non-controlling-interests": isTagged(/:(?:MinorityInterest|RedeemableNoncontrolling|NoncontrollingInterests)/),
    abridged: statements.some((each) => each.kind !== "other" && isSelected(each)),
  };
  return Object.entries(traits).flatMap(([name, has]) => (has ? name : []));
}
