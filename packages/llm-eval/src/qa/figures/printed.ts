import { findMentions, type Mention, shiftPoint } from "@fvb/taxonomy";

/** A figure of the evidence, with every value that it may stand for. */
export interface Printed {
  mention: Mention;
  /** As printed, then in each scale that the passage declares. */
  sizes: number[];
}

const DECLARED_SCALE = /(?:\bin|[($€£])\s{0,3}(thousand|million|billion)s\b|(?:\(|[$€£]\s?)['’]?(000)['’]?s?\b/gi;
const POWERS: Readonly<Record<string, number>> = { thousand: 3, "000": 3, million: 6, billion: 9 };
/** A table may have lost its heading at a page break. Short numbers get no such benefit: they are mostly counts. */
const USUAL_POWERS: readonly number[] = [3, 6];
const LEAST_AMOUNT = 100;

export function findPrinted(text: string): Printed[] {
  const declared = [...text.matchAll(DECLARED_SCALE)].flatMap(
    ([, word, zeros]) => POWERS[word?.toLowerCase() ?? zeros ?? ""] ?? [],
  );
  const powers = [...new Set(declared)];
  return findMentions(text).map((mention) => ({
    mention,
    sizes: [0, ...powersOf(mention, powers)].map((power) => shiftPoint(mention.size, power)),
  }));
}

function powersOf(mention: Mention, declared: readonly number[]): readonly number[] {
  if (mention.kind !== "bare") return [];
  if (declared.length > 0) return declared;
  return mention.size >= LEAST_AMOUNT ? USUAL_POWERS : [];
}

/** Whether `stated` is this figure, or this figure rounded. */
export function restates(stated: Mention, { mention, sizes }: Printed): boolean {
  if (stated.kind === "percent" && mention.kind !== "percent") {
    // A column of percentages often prints the sign on its first row only.
    return mention.kind === "bare" && !mention.currency && mention.tolerance < 0.5 && stated.size === mention.size;
  }
  if (mention.kind === "percent" && (stated.kind === "scaled" || stated.currency)) return false;
  return sizes.some((size) => Math.abs(size - stated.size) <= stated.tolerance);
}
