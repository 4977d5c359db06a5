import { type ClaimKind, claimOf, type Failure } from "../judge/claim.js";
import type { Claim } from "../relation.js";

/** What a rule knows of why two statements might rightly differ. */
interface Reservations {
  /** The document has the statements of several entities, and nothing says whose these are. */
  severalEntities?: boolean;
  /** Most statements do not agree on it, so only their other periods can show that these should. */
  oftenDiffers?: boolean;
  mayBeRestated?: boolean;
  /** Whether the statements have a line that can set the two apart. */
  mayDiffer?: () => boolean;
  /** Whether a figure of the document accounts for the difference. */
  isExplained?: (failure: Failure) => boolean;
}

// biome-ignore format: a table reads best with a row to a line
const BETWEEN_STATEMENTS: ClaimKind<Reservations> = {
  name: "statement-tie",
  bits: 1,
  common: { failsAgain: -6, far: -0.5, veryFar: -0.5, extraLine: -3 },
  clues: {
    severalEntities: [-4, "the document has the statements of several entities", (_, { severalEntities }) => !!severalEntities],
    oftenDiffers: [-4, "the two often differ", (_, { oftenDiffers }) => !!oftenDiffers],
    unattested: [-3, "no other period shows that the two should agree", ({ held }, given) => held.length === 0 && !!(given.oftenDiffers || given.mayDiffer?.())],
    mayBeRestated: [-1, "a restatement would set the two apart", (_, { mayBeRestated }) => !!mayBeRestated],
    mayDiffer: [-3, "the statements have lines that can set the two apart", (_, { mayDiffer }) => !!mayDiffer?.()],
    explained: [-9, "the difference may be cash that the balance sheet shows elsewhere", (failure, { isExplained }) => !!isExplained?.(failure)],
  },
};

export function tieClaim(reservations: Reservations): Claim {
  return claimOf(BETWEEN_STATEMENTS, reservations);
}
