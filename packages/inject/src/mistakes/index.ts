import type { ErrorType } from "../error-type.js";
import { COORDINATED } from "../error-types/coordinated.js";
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
  wrongPercentage,
  ...TEXT_MISTAKES,
];
