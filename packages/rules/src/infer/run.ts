import { type GridLine, mostlyPositive, type Part } from "./grid.js";

/** A usual way to read a run of lines, which adds or subtracts each. */
export interface Reading {
  /** What it takes from the odds of a sum, in bits. */
  readonly penalty: number;
  weightOf(line: GridLine): number;
  /** The line that a sum starts with is added, whatever `weightOf` says. */
  readonly addsFirst: boolean;
}

export const AS_PRINTED: Reading = { penalty: 0, weightOf: (line) => (line.less ? -1 : 1), addsFirst: false };
const FIRST_LESS_REST: Reading = { penalty: 2, weightOf: () => -1, addsFirst: true };
const LESS_COSTS: Reading = {
  penalty: 2,
  weightOf: (line) => (line.less || (line.label.says("cost") && mostlyPositive(line.figures)) ? -1 : 1),
  addsFirst: true,
};

/** The weights that a reading gives some lines, the nearest to the total first: 1, -1, or 0 to pass over one. */
export interface Weighting {
  readonly weights: readonly number[];
  readonly reading: Reading;
}

function runOf(lines: readonly GridLine[], reading: Reading, passIncluded: boolean): Weighting {
  const weights = lines.map((line) =>
    line.cue === "memo" || (passIncluded && line.included) ? 0 : reading.weightOf(line),
  );
  return { weights, reading };
}

/** The parts that the first `length` lines make with these weights, in printed order. */
export function partsOf(lines: readonly GridLine[], weights: readonly number[], length: number): Part[] {
  const parts: Part[] = [];
  for (let at = 0; at < length; at++) {
    const line = lines[at];
    const weight = weights[at];
    if (line && weight) parts.push({ line, weight });
  }
  return (parts[0]?.line.index ?? 0) > (parts[1]?.line.index ?? 0) ? parts.reverse() : parts;
}

export function nearest(open: readonly GridLine[], count: number): GridLine[] {
  return open.slice(-count).reverse();
}

export function runsOf(
  lines: readonly GridLine[],
  readings: readonly Reading[],
  literal: boolean = false,
): Weighting[] {
  const runs = readings.map((reading) => runOf(lines, reading, false));
  if (!literal && lines.some((line) => line.included))
    runs.push(...readings.map((reading) => runOf(lines, reading, true)));
  return runs;
}

export const PLAIN_READINGS: readonly Reading[] = [AS_PRINTED, FIRST_LESS_REST];
export const ALL_READINGS: readonly Reading[] = [AS_PRINTED, FIRST_LESS_REST, LESS_COSTS];
