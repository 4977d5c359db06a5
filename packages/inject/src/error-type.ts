import type { Figure } from "@fvb/rules";
import { exactSum } from "@fvb/taxonomy";
import { type Difficulty, ERROR_SUBTYPES, type ErrorSubtype } from "@fvb/taxonomy/records";
import type { CleanFiling } from "./filing.js";

/** A figure's new value, with its printed sign and scale. */
export interface Change {
  figure: Figure;
  value: number;
  /** The figure is a sentence's and stays, and the word before it that says which way it moved becomes its opposite. */
  reverses?: boolean;
  /** The figure's whole line is removed, or it stays and a new line under it has the value. */
  line?: "removed" | "added";
}

/** The random part of one injection. */
export interface Draw {
  filing: CleanFiling;
  sign: 1 | -1;
  /** Algorithm 1's δ for the target: signed, and rounded as the corpus is. */
  delta: number;
  /** One of the items, the same one for the same seed. */
  pick<Item>(items: readonly Item[]): Item | undefined;
}

export interface ErrorType {
  name: string;
  category: string;
  difficulty: Difficulty;
  description: string;
  /** A fixed size in percent, or `measured` if `change` decides the size. Absent, each magnitude of the build. */
  magnitude?: number | "measured";
  /** Algorithm 1's SelectTarget: the figures to choose from. Zeros are skipped for you. */
  targets(filing: CleanFiling): readonly Figure[];
  /** The target's change first, then any others; none if the target does not suit. Absent, it moves by δ. */
  change?(target: Figure, draw: Draw): Change[];
}

export function moved(figure: Figure, delta: number): Change {
  return { figure, value: exactSum([figure.cell.value, delta]) };
}

/** One of the paper's twelve. */
export function paperType(name: ErrorSubtype, targets: ErrorType["targets"]): ErrorType {
  return { name, ...ERROR_SUBTYPES[name], targets };
}
