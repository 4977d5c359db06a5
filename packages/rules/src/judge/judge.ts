import { addTo, type Evidence } from "@fvb/taxonomy";
import { factsOf } from "../facts.js";
import type { Ledger } from "../ledger.js";
import type { Claim, Outcome } from "../relation.js";
import type { ClaimKind } from "./claim.js";
import { type Clue, DECISIVE, type Failure } from "./claim.js";
import { COMMON } from "./common.js";
import { RelationGraph } from "./graph.js";
import { WEIGHTS } from "./weights.js";

/** From these log-odds on, a failure is an error, and from these a warning. */
const ERROR_BITS = 0;
const WARNING_BITS = -3;

/** A figure in the wrong column breaks its row and its column as a wrong one does, so no evidence outweighs these. */
const MISREADINGS: ReadonlySet<string> = new Set(["misheaded", "ragged"]);

type Ruling = "error" | "warning" | "unresolved";

/** Evidence with the weight that it had before fitting. */
interface Weighed extends Evidence {
  prior: number;
}

export interface Judgement extends Failure {
  readonly ruling: Ruling;
  readonly bits: number;
  /** The first is the base rate of the claim's kind. */
  readonly evidence: readonly Weighed[];
}

interface Columns {
  held: Outcome[];
  failed: Outcome[];
}

/** Rules on every relation that failed. */
export function judge(ledger: Ledger, outcomes: readonly Outcome[]): Judgement[] {
  const broken = outcomes.filter(({ holds, relation }) => !holds && relation.ifBroken !== "unchecked");
  if (broken.length === 0) return [];
  const graph = new RelationGraph(outcomes, broken);
  const [held, failed] = [new Map<Claim | undefined, Outcome[]>(), new Map<Claim | undefined, Outcome[]>()];
  for (const outcome of broken) addTo(failed, outcome.relation.claim, outcome);
  for (const outcome of outcomes) {
    if (outcome.holds && failed.has(outcome.relation.claim)) addTo(held, outcome.relation.claim, outcome);
  }
  return broken.map((outcome) => {
    const { claim } = outcome.relation;
    const columns: Columns = claim
      ? { held: held.get(claim) ?? [], failed: failed.get(claim) ?? [] }
      : { held: [], failed: [outcome] };
    const failure = {
      ...outcome,
      ...columns,
      ledger,
      candidates: graph.candidates(outcome),
      ...graph.otherFootings(outcome),
    };
    return Object.assign(failure, claim ? weighed(failure, claim) : asTold(failure));
  });
}

type Decision = Pick<Judgement, "ruling" | "bits" | "evidence">;

function weighed(failure: Failure, claim: Claim): Decision {
  const [kind, subject] = [claim.kind as ClaimKind<never>, claim.subject];
  const fitted = WEIGHTS[kind.name] ?? {};
  const says = `it is a claim of the kind "${kind.name}"`;
  const evidence: Weighed[] = [{ name: "base", says, bits: fitted.base ?? kind.bits, prior: kind.bits }];
  const look = (name: string, [usual, clause, test]: Clue<never>): void => {
    const prior = kind.common?.[name] ?? usual;
    if (prior !== 0 && test(failure, subject as never)) {
      evidence.push({ name, says: clause, bits: fitted[name] ?? prior, prior });
    }
  };
  for (const name of kind.only ?? Object.keys(COMMON)) look(name, COMMON[name] as Clue<never>);
  for (const name in kind.clues) look(name, kind.clues[name] as Clue<never>);
  if (isSaidToBeWhole(failure, claim)) {
    evidence.push({ name: "complete", says: "every line is said to be there", bits: DECISIVE, prior: DECISIVE });
  }
  const bits = evidence.reduce((sum, each) => sum + each.bits, 0);
  if (bits < WARNING_BITS) return { ruling: kind.leastRuling ?? "unresolved", bits, evidence };
  const isSure = bits >= ERROR_BITS + (kind.caution ?? 0) && !evidence.some(({ name }) => MISREADINGS.has(name));
  return { ruling: isSure ? (kind.mostRuling ?? "error") : "warning", bits, evidence };
}

/** A person who sets `complete` knows. An XBRL reader only sees that every tagged line is there. */
function isSaidToBeWhole({ relation: { total }, footsOtherwise }: Failure, { named }: Claim): boolean {
  const { table, cell } = total;
  return named && !footsOtherwise && table.statement.complete === true && factsOf(table).size === 0 && !cell.place;
}

/** A relation with no claim says itself what its failure means. */
function asTold({ relation: { ifBroken = "error", ifVouched }, candidates }: Failure): Decision {
  const meaning = ifVouched && candidates.every(({ vouched }) => vouched) ? ifVouched : ifBroken;
  return { ruling: meaning === "unchecked" ? "unresolved" : meaning, bits: DECISIVE, evidence: [] };
}
