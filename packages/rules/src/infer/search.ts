import type { Figure } from "../ledger.js";
import { FLOAT_NOISE } from "./fit.js";
import { type GridLine, termsIn } from "./grid.js";
import type { Weighting } from "./run.js";

/** Some lines' figures in one lane, laid out for the search. */
export interface Probe {
  readonly total: Figure;
  readonly amounts: readonly number[];
  readonly slacks: readonly number[];
  /** The most that the lines from each one on could come to. */
  readonly reach: readonly number[];
}

export function probeOf(lines: readonly GridLine[], window: number, lane: number, total: Figure): Probe {
  const amounts: number[] = [];
  const slacks: number[] = [];
  const reach: number[] = [];
  let all = 0;
  for (let at = 0; at < Math.min(window, lines.length); at++) {
    const line = lines[at];
    const figure = line?.figures[lane];
    let amount = 0;
    let slack = 0;
    if (figure?.measure === total.measure) ({ amount, slack } = figure);
    else if (!figure && line?.parts) {
      for (const term of termsIn(line.parts, lane, total, 1)) {
        amount += term.weight * term.figure.amount;
        slack += term.figure.slack;
      }
    }
    slack += Math.abs(amount) * FLOAT_NOISE;
    amounts.push(amount);
    slacks.push(slack);
    reach.push(-all);
    all += Math.abs(amount) + slack;
  }
  for (let at = 0; at < reach.length; at++) reach[at] = (reach[at] ?? 0) + all * (1 + FLOAT_NOISE);
  return { total, amounts, slacks, reach };
}

/** Takes the weights of a match, of which the first `length` count. Returns false to end the search. */
type Found = (weights: readonly number[], length: number) => boolean;

/**
 * Finds each way in which the nearest lines of a run come to the total in one lane, where exactly `departures` of them
 * take another weight than the reading gives.
 */
export function searchRun(run: Weighting, probe: Probe, departures: number, found: Found): void {
  walk(run, probe, found, [], 0, probe.total.amount, probe.total.slack, departures);
}

/** `chosen` holds the weights before `from`, which leave `start` of the total. Returns false if the search is ended. */
function walk(
  run: Weighting,
  probe: Probe,
  found: Found,
  chosen: number[],
  from: number,
  start: number,
  startSlack: number,
  departures: number,
): boolean {
  const { weights, reading } = run;
  const { amounts, slacks, reach } = probe;
  let rest = start;
  let slack = startSlack;
  for (let at = from; at < amounts.length && Math.abs(rest) <= (reach[at] ?? 0) + slack; at++) {
    const amount = amounts[at] ?? 0;
    const usual = weights[at] ?? 0;
    const wider = slack + (slacks[at] ?? 0);
    if (Math.abs(Math.abs(rest) - Math.abs(amount)) <= wider) {
      const last = reading.addsFirst && usual !== 0 ? 1 : usual;
      const needed = Math.abs(rest - last * amount) <= wider ? last : Math.sign(rest * amount);
      chosen[at] = needed;
      if (needed !== 0 && departures === Number(needed !== last) && !found(chosen, at + 1)) return false;
    }
    for (let weight = -1; departures > 0 && amount !== 0 && weight <= 1; weight++) {
      if (weight === usual) continue;
      chosen[at] = weight;
      const left = rest - weight * amount;
      if (!walk(run, probe, found, chosen, at + 1, left, weight === 0 ? slack : wider, departures - 1)) return false;
    }
    chosen[at] = usual;
    rest -= usual * amount;
    if (usual !== 0) slack = wider;
  }
  return true;
}
