import type { Figure } from "../ledger.js";
import { saysCost } from "./cues.js";
import { FLOAT_NOISE } from "./evidence.js";
import { type Line, mostlyPositive, type Part, termsIn } from "./grid.js";

/** A usual way to read a run of lines, which gives each a weight: 1, -1, or 0 to pass over it. */
export interface Reading {
  /** What it takes from the odds of a sum. */
  readonly bits: number;
  weightOf(line: Line): number;
  /** The line that a run starts with is added, whatever `weightOf` says. */
  readonly addsFirst?: boolean;
}

export const AS_PRINTED: Reading = { bits: 0, weightOf: (line) => (line.less ? -1 : 1) };
export const FIRST_LESS_REST: Reading = { bits: 2, weightOf: () => -1, addsFirst: true };
export const LESS_COSTS: Reading = {
  bits: 2,
  weightOf: (line) => (line.less || (saysCost(line.label) && mostlyPositive(line.figures)) ? -1 : 1),
  addsFirst: true,
};

/** The lines that a total may add up, the nearest first, with their usual weights. */
export interface Run {
  readonly lines: readonly Line[];
  readonly weights: readonly number[];
  readonly reading: Reading;
}

export function runOf(lines: readonly Line[], reading: Reading, passIncluded: boolean): Run {
  const weights = lines.map((line) =>
    line.cue === "memo" || (passIncluded && line.included) ? 0 : reading.weightOf(line),
  );
  return { lines, weights, reading };
}

/** Some lines' figures in one lane, laid out for the search. */
export interface Probe {
  readonly total: Figure;
  readonly amounts: readonly number[];
  readonly slacks: readonly number[];
  /** The most that the lines from each one on could come to. */
  readonly reach: readonly number[];
}

export function probeOf(lines: readonly Line[], lane: number, total: Figure): Probe {
  const amounts: number[] = [];
  const slacks: number[] = [];
  for (const line of lines) {
    const figure = line.figures[lane];
    let amount = figure?.measure === total.measure ? figure.amount : 0;
    let slack = figure?.measure === total.measure ? figure.slack : 0;
    if (!figure && line.parts) {
      for (const term of termsIn(line.parts, lane, total, 1)) {
        amount += term.weight * term.figure.amount;
        slack += term.figure.slack;
      }
    }
    amounts.push(amount);
    slacks.push(slack + Math.abs(amount) * FLOAT_NOISE);
  }
  const reach = amounts.slice();
  for (let at = lines.length - 1, sum = 0; at >= 0; at--) {
    sum += Math.abs(amounts[at] ?? 0) + (slacks[at] ?? 0);
    reach[at] = sum;
  }
  return { total, amounts, slacks, reach };
}

/** The parts that the first `length` lines of a run make with these weights, in printed order. */
export function partsOf(lines: readonly Line[], weights: readonly number[], length: number): Part[] {
  const parts: Part[] = [];
  for (let at = length - 1; at >= 0; at--) {
    const line = lines[at];
    const weight = weights[at];
    if (line && weight) parts.push({ line, weight });
  }
  return parts;
}

/**
 * Finds each way in which the nearest lines of a run come to the total in one lane, where exactly `departures` of them
 * take another weight than the reading gives. `found` returns false to end the search.
 */
export function searchRun(
  { lines, weights, reading }: Run,
  { total, amounts, slacks, reach }: Probe,
  departures: number,
  found: (parts: Part[], length: number) => boolean,
): void {
  const chosen = weights.slice();
  let wanted = true;
  const close = (at: number, weight: number): void => {
    chosen[at] = weight;
    wanted = found(partsOf(lines, chosen, at + 1), at + 1);
  };
  const walk = (from: number, start: number, startSlack: number, left: number): void => {
    let rest = start;
    let slack = startSlack;
    for (let at = from; wanted && at < lines.length && Math.abs(rest) <= (reach[at] ?? 0) + slack; at++) {
      const amount = amounts[at] ?? 0;
      const usual = weights[at] ?? 0;
      const wider = slack + (slacks[at] ?? 0);
      const first = reading.addsFirst && usual !== 0 ? 1 : usual;
      if (left === (first === 1 ? 0 : 1) && Math.abs(rest - amount) <= wider) close(at, 1);
      else if (left === (first === -1 ? 0 : 1) && Math.abs(rest + amount) <= wider) close(at, -1);
      if (left > 0 && amount !== 0) {
        for (let weight = -1; weight <= 1; weight++) {
          if (weight === usual) continue;
          chosen[at] = weight;
          walk(at + 1, rest - weight * amount, weight === 0 ? slack : wider, left - 1);
        }
      }
      chosen[at] = usual;
      rest -= usual * amount;
      if (usual !== 0) slack = wider;
    }
  };
  walk(0, total.amount, total.slack, departures);
}
