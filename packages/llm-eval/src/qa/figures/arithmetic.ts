import type { Mention } from "@fvb/taxonomy";

/** One value that a figure may stand for. */
export interface Operand {
  text: string;
  size: number;
  percent: boolean;
}

export function operandOf(mention: Mention, size: number): Operand {
  return { text: mention.text.replace(/(?<=[$€£¥])\s+/, ""), size, percent: mention.kind === "percent" };
}

interface Operation {
  /** The second operand that gives `result` with the first. It must be monotonic in `result`. */
  solve: (first: number, result: number) => number;
  show: (first: string, second: string) => string;
}

const ADDITIVE: readonly Operation[] = [
  { solve: (a, result) => a + result, show: (a, b) => `${b} − ${a}` },
  { solve: (a, result) => result - a, show: (a, b) => `${a} + ${b}` },
];
const PERCENTAGES: readonly Operation[] = [
  { solve: (a, result) => a * (1 + result / 100), show: (a, b) => `the change from ${a} to ${b}` },
  { solve: (a, result) => a * (1 - result / 100), show: (a, b) => `the change from ${a} to ${b}` },
  { solve: (a, result) => (a * result) / 100, show: (a, b) => `${b} ÷ ${a}` },
];
const QUOTIENT: Operation = { solve: (a, result) => a * result, show: (a, b) => `${b} ÷ ${a}` };
const PRODUCT: Operation = { solve: (a, result) => result / a, show: (a, b) => `${a} × ${b}` };
const PART: Operation = { solve: (a, result) => (result / a) * 100, show: (a, b) => `${b} of ${a}` };

/** Each further term makes it likelier that a run gives the figure by chance. */
const LONGEST_SUM = 12;

/** One way to combine two lists of operands, the second in ascending order. */
type Search = [operation: Operation, firsts: readonly Operand[], seconds: readonly Operand[]];

/** `extra` holds operations that are tried beside sums, differences and percentages. */
function searchesFor(target: Mention, operands: readonly Operand[], extra: readonly Operation[] = []): Search[] {
  const sorted = operands.filter(({ size }) => size > 0).sort((a, b) => a.size - b.size);
  const amounts = sorted.filter(({ percent }) => !percent);
  const percents = sorted.filter(({ percent }) => percent);
  const among = (list: Operand[], operations: readonly Operation[]): Search[] =>
    operations.map((operation) => [operation, list, operation === PART ? percents : list]);
  if (target.kind !== "percent") return among(amounts, [...ADDITIVE, ...extra]);
  return [...among(amounts, PERCENTAGES), ...among(percents, ADDITIVE)];
}

function firstAtLeast(sorted: readonly Operand[], size: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.size ?? size) < size) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The calculations whose result is within `reach` of `size`. */
function* calculations(
  searches: readonly Search[],
  size: number,
  reach: number,
): Generator<[key: string, shown: string]> {
  for (const [index, [{ solve, show }, firsts, seconds]] of searches.entries()) {
    for (const first of firsts) {
      const ends = [solve(first.size, Math.max(size - reach, 0)), solve(first.size, size + reach)];
      const most = Math.max(...ends);
      for (let at = firstAtLeast(seconds, Math.min(...ends)); ; at++) {
        const second = seconds[at];
        if (!second || second.size > most) break;
        if (first.text === second.text) continue;
        // A figure read in thousands beside one read in millions is no calculation that anyone means.
        if (Math.abs(first.size - size) <= reach && second.size < reach) continue;
        yield [`${index} ${[first.text, second.text].sort()}`, show(first.text, second.text)];
      }
    }
  }
}

/**
 * How the target follows from figures that the answer itself states: from two of them, or from a run of them added
 * up or, if the claim speaks of an average, averaged. Each figure comes with all its readings.
 */
export function deriveFromStated(target: Mention, claim: string, stated: readonly Operand[][]): string | undefined {
  const searches = searchesFor(target, stated.flat(), [QUOTIENT, PRODUCT, PART]);
  for (const [, shown] of calculations(searches, target.size, target.tolerance)) return shown;
  const alike = stated.filter(([operand]) => operand?.percent === (target.kind === "percent"));
  const averages = /average|\bmean\b|\/ ?\d\b/i.test(claim);
  const asWritten = alike.flatMap((readings) => readings.at(0) ?? []);
  const inScale = alike.flatMap((readings) => readings.at(-1) ?? []);
  return deriveFromRun(target, asWritten, averages) ?? deriveFromRun(target, inScale, averages);
}

function deriveFromRun(target: Mention, operands: readonly Operand[], averages: boolean): string | undefined {
  const isTarget = (size: number): boolean => Math.abs(size - target.size) <= target.tolerance;
  for (const start of operands.keys()) {
    let sum = 0;
    const texts: string[] = [];
    for (const { size, text } of operands.slice(start, start + LONGEST_SUM)) {
      sum += size;
      if (texts.push(text) < 2) continue;
      if (isTarget(sum)) return texts.join(" + ");
      if (averages && isTarget(sum / texts.length)) return `the average of ${texts.join(" and ")}`;
    }
  }
  return undefined;
}

/** How many steps of the target's last digit are searched for other results, to tell how crowded they are. */
const NEIGHBOURHOOD = 40;

/**
 * How the target follows from two figures of the evidence. Among hundreds of figures some pair gives almost any
 * short number, so a calculation counts only where a number picked at random nearby would have one with no more than
 * the given chance.
 */
export function deriveFromEvidence(target: Mention, operands: readonly Operand[], chance: number): string | undefined {
  const searches = searchesFor(target, operands);
  const [exact] = calculations(searches, target.size, target.tolerance);
  if (!exact) return undefined;
  const nearby = new Set<string>();
  for (const [key] of calculations(searches, target.size, target.tolerance * NEIGHBOURHOOD)) {
    if (nearby.add(key).size - 1 > chance * NEIGHBOURHOOD) return undefined;
  }
  return exact[1];
}
