import type { ErrorType } from "../error-type.js";
import { COORDINATED, coordinated } from "../error-types/coordinated.js";
import { flippedSign } from "../error-types/flipped-sign.js";
import { swappedDigits } from "../error-types/swapped-digits.js";
import { wrongScale } from "../error-types/wrong-scale.js";
import { LINE_MISTAKES } from "./lines.js";
import { wrongPercentage } from "./percentages.js";
import { TEXT_MISTAKES } from "./text.js";

/** The mistakes that drafts and extractions have, in any table or sentence. The verifier's judge is fitted on them. */
export const MISTAKES: readonly ErrorType[] = [
  ...LINE_MISTAKES,
  swappedDigits,
  flippedSign,
  wrongScale,
  ...COORDINATED,
  coordinated("CO-Stale", "A line and its total are both out of date, so that they foot", ({ total }) => [
    { figure: total, weight: -1 },
  ]),
  wrongPercentage,
  ...TEXT_MISTAKES,
];
