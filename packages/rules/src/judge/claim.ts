import type { Ledger } from "../ledger.js";
import type { Claim, Outcome } from "../relation.js";
import type { Candidate } from "./graph.js";

/** A relation that does not hold, with what there is to judge it by. */
export interface Failure extends Outcome {
  readonly ledger: Ledger;
  /** The claim's other columns that hold, and those that fail, this one among them. */
  readonly held: readonly Outcome[];
  readonly failed: readonly Outcome[];
  /** For each of its figures, what would follow if that one alone were wrong. */
  readonly candidates: readonly Candidate[];
  /** Its total foots in another way, from lines on the same side of it. */
  readonly footsOtherwise: boolean;
  /** That way has all of its lines, and others. */
  readonly footsWithMore: boolean;
}

/**
 * One piece of evidence: its weight before fitting, in bits of log-odds for a mistake; a clause for the finding; and
 * whether it is there. Fitting may change a weight's size, but not its sign.
 */
export type Clue<Subject> = readonly [
  bits: number,
  says: string,
  test: (failure: Failure, subject: Subject) => boolean,
];

/** A weight that settles the matter, and is not fitted. */
export const DECISIVE = 30;

/** Claims that are judged with the same weights. */
export interface ClaimKind<Subject = void> {
  name: string;
  /** The log-odds of a mistake before any evidence. */
  bits: number;
  /** Beside the evidence that is common to all kinds. */
  clues?: Readonly<Record<string, Clue<Subject>>>;
  /** Other first weights for the evidence that it shares with other kinds. 0 leaves it out. */
  common?: Readonly<Record<string, number>>;
  /** An error takes this many bits more than usual, where published reports often differ for reasons of their own. */
  caution?: number;
  /** Of the common evidence, all that can matter. */
  only?: readonly string[];
  /** A failure is never more than a warning, since the figures may be right all the same. */
  mostRuling?: "warning";
  /** A failure is never less, since something is at fault even if no figure is. */
  leastRuling?: "warning";
}

export function claimOf<Subject>(kind: ClaimKind<Subject>, subject: Subject, named: boolean = false): Claim {
  return { kind, subject, named };
}
