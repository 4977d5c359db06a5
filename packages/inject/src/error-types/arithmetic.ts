import { type ErrorType, paperType } from "../error-type.js";
import { isCurrent, partsOf } from "../filing.js";

export const ARITHMETIC: readonly ErrorType[] = [
  paperType("AE-Row", (filing) => partsOf(filing).lines.filter(isCurrent)),
  paperType("AE-Col", (filing) => partsOf(filing).subtotals.filter(isCurrent)),
];
