import { FvbError } from "@fvb/taxonomy";
import type { ErrorType } from "../error-type.js";
import { ARITHMETIC } from "./arithmetic.js";
import { COORDINATED } from "./coordinated.js";
import { flippedSign } from "./flipped-sign.js";
import { LINKAGE } from "./linkage.js";
import { MAGNITUDE } from "./magnitude.js";
import { swappedDigits } from "./swapped-digits.js";
import { wrongScale } from "./wrong-scale.js";
import { YEAR_OVER_YEAR } from "./year-over-year.js";

const PAPER_TYPES: readonly ErrorType[] = [...ARITHMETIC, ...LINKAGE, ...YEAR_OVER_YEAR, ...MAGNITUDE];

/** The paper's twelve, then those that a build must ask for. */
export const ERROR_TYPES: readonly ErrorType[] = [
  ...PAPER_TYPES,
  swappedDigits,
  flippedSign,
  wrongScale,
  ...COORDINATED,
];

function typesNamed(name: string): readonly ErrorType[] {
  const wanted = name.toLowerCase();
  if (wanted === "paper") return PAPER_TYPES;
  if (wanted === "all") return ERROR_TYPES;
  const types = ERROR_TYPES.filter((type) => [type.name, type.category].some((each) => each.toLowerCase() === wanted));
  if (types.length > 0) return types;
  const names = ERROR_TYPES.map((type) => type.name).join(", ");
  throw new FvbError("usage", `There is no error type "${name}". Choose paper, all, a category or one of ${names}.`);
}

export function chooseTypes(choices: readonly (string | ErrorType)[]): ErrorType[] {
  return [...new Set(choices.flatMap((choice) => (typeof choice === "string" ? typesNamed(choice) : choice)))];
}
