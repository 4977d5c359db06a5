import { type Cue, saysOpening } from "./cues.js";
import { type Evidence, MAX_LANES, mustAdd, weigh } from "./evidence.js";
import type { Grid, Line, Part } from "./grid.js";
import { bitsOfCue, bitsOfDepartures, bitsOfLayout, isDemanded, startsBlock } from "./odds.js";
import { AS_PRINTED, FIRST_LESS_REST, LESS_COSTS, partsOf, probeOf, type Run, runOf, searchRun } from "./search.js";

/** A line that is the sum of others, in every lane where it should be. */
export interface Sum {
  readonly total: Line;
  readonly parts: readonly Part[];
  /** Log-odds, in bits, that the table means this sum. */
  readonly bits: number;
  readonly evidence: Evidence;
  readonly demanded: boolean;
  /** How many open lines it takes in, with those that it passes over. */
  readonly length: number;
}

const ACCEPTED_BITS = 2;
const TOTAL_FIRST_BITS = -3;
const MAX_WEIGHED = 60;

/** How many open lines are searched, by the number of departures allowed. */
const WINDOWS: Readonly<Record<Cue, readonly number[]>> = {
  total: [80, 40, 14],
  balance: [80, 40, 14],
  result: [50, 30, 10],
  item: [24, 5],
  memo: [],
};

function probeLanes(grid: Grid, total: Line): number[] {
  const sizes: [number, number][] = [];
  for (let lane = 0; lane < Math.min(total.figures.length, MAX_LANES); lane++) {
    const figure = total.figures[lane];
    if (figure) sizes.push([lane, (Math.abs(figure.amount) / figure.slack) * (mustAdd(grid, lane, figure) ? 1 : 1e-6)]);
  }
  return sizes
    .sort((a, b) => b[1] - a[1])
    .slice(0, total.cue === "item" ? 2 : 3)
    .map(([lane]) => lane);
}

function nearest(open: readonly Line[], count: number): Line[] {
  return open.slice(-count).reverse();
}

function runsOf(lines: readonly Line[], total: Line): Run[] {
  const readings = total.cue === "item" ? [AS_PRINTED, FIRST_LESS_REST] : [AS_PRINTED, FIRST_LESS_REST, LESS_COSTS];
  const runs = readings.map((reading) => runOf(lines, reading, false));
  if (lines.some((line) => line.included)) runs.push(...readings.map((reading) => runOf(lines, reading, true)));
  return runs;
}

function isTrivial(total: Line, parts: readonly Part[], evidence: Evidence): boolean {
  if (evidence.proofs > 0 || total.cue === "total" || total.cue === "balance") return false;
  return total.cue !== "result" || parts.length < 2;
}

function sumBelow(grid: Grid, total: Line, open: readonly Line[]): Sum | undefined {
  let best: Sum | undefined;
  let weighed = 0;
  const probes = probeLanes(grid, total);
  const settled = (): boolean => !!best && best.evidence.missed.length === 0 && best.bits >= ACCEPTED_BITS + 4;
  const windows = WINDOWS[total.cue];
  for (let departures = 0; departures < windows.length; departures++) {
    const lines = nearest(open, windows[departures] ?? 0);
    const lanes = best && best.bits >= ACCEPTED_BITS + 4 ? best.evidence.missed.slice(0, 2) : probes;
    for (const lane of lanes) {
      const figure = total.figures[lane];
      if (!figure) continue;
      const probe = probeOf(lines, lane, figure);
      for (const run of runsOf(lines, total)) {
        searchRun(run, probe, departures, (parts, length) => {
          const before = open[open.length - length - 1];
          const evidence = weigh(grid, total, parts);
          if (isTrivial(total, parts, evidence)) return ++weighed < MAX_WEIGHED;
          const bits =
            bitsOfCue(total) +
            bitsOfLayout(grid, total, parts, before) -
            run.reading.bits +
            bitsOfDepartures(departures, length) +
            evidence.bits;
          if (!best || bits > best.bits) {
            best = { total, parts, bits, evidence, length, demanded: isDemanded(grid, total, parts, before) };
          }
          return ++weighed < MAX_WEIGHED;
        });
        if (settled()) return best;
      }
    }
  }
  if (best && best.bits >= ACCEPTED_BITS - 3 && best.evidence.missed.length === 0) {
    return best.bits >= ACCEPTED_BITS ? best : undefined;
  }
  const presumed = presumedSum(grid, total, open);
  if (presumed && (!best || presumed.bits > best.bits)) best = presumed;
  return best && best.bits >= ACCEPTED_BITS ? best : undefined;
}

function presumedSum(grid: Grid, total: Line, open: readonly Line[]): Sum | undefined {
  if (total.cue !== "total" && total.cue !== "balance") return undefined;
  const lines = nearest(open, 80);
  const run = runOf(lines, AS_PRINTED, false);
  let best: Sum | undefined;
  let tried = 0;
  for (let length = 1; length <= lines.length && tried < 6; length++) {
    const first = lines[length - 1];
    const before = open[open.length - length - 1];
    if (!first || !startsBlock(first, before)) continue;
    tried++;
    const parts = partsOf(lines, run.weights, length);
    const evidence = weigh(grid, total, parts);
    const bits = bitsOfCue(total) + bitsOfLayout(grid, total, parts, before) + evidence.bits;
    if (!best || bits > best.bits) {
      best = { total, parts, bits, evidence, length, demanded: isDemanded(grid, total, parts, before) };
    }
  }
  return best;
}

function sumsAbove(grid: Grid): Sum[] {
  const sums: Sum[] = [];
  const open: Line[] = [];
  for (const total of grid.lines.toReversed()) {
    let best: Sum | undefined;
    const lines = nearest(open, 24);
    const run = runOf(lines, AS_PRINTED, false);
    for (const lane of lines.length < 2 ? [] : probeLanes(grid, total)) {
      const figure = total.figures[lane];
      if (!figure) continue;
      searchRun(run, probeOf(lines, lane, figure), 0, (found, length) => {
        const parts = found.reverse();
        const evidence = weigh(grid, total, parts);
        const bits = Math.min(bitsOfCue(total), 0) + TOTAL_FIRST_BITS + evidence.bits;
        if (evidence.proofs > 0 && (!best || bits > best.bits)) {
          best = { total, parts, bits, evidence, length, demanded: false };
        }
        return true;
      });
    }
    if (best && best.bits >= ACCEPTED_BITS) {
      sums.push(best);
      open.length -= best.length;
    }
    open.push(total);
  }
  return sums;
}

function mirrors(below: Sum, above: Sum): boolean {
  const members = new Set([below.total, ...below.parts.map((part) => part.line)]);
  return members.size === above.parts.length + 1 && above.parts.every((part) => members.has(part.line));
}

export function outline(grid: Grid): Sum[] {
  const sums: Sum[] = [];
  const above = new Map(sumsAbove(grid).map((sum) => [sum.total, sum]));
  const open: Line[] = [];
  const ends = new Map<Line, Sum[]>();
  for (const sum of above.values()) {
    const last = sum.parts.at(-1)?.line;
    if (last) ends.set(last, [...(ends.get(last) ?? []), sum]);
  }
  for (const line of grid.lines) {
    let sum =
      open.length === 0 || (line.cue === "balance" && saysOpening(line.label)) ? undefined : sumBelow(grid, line, open);
    for (const head of ends.get(line) ?? []) {
      const same = sum && mirrors(sum, head);
      const closes = line.cue !== "item" && line.depth <= head.total.depth && head.total.cue !== "total";
      if (
        sum &&
        (same ? closes || line.cue === "total" : sum.parts.some((p) => p.line === head.total) && sum.bits > head.bits)
      )
        continue;
      if (same || sum?.parts.some((p) => p.line === head.total)) sum = undefined;
      sums.push(head);
      for (let at = head.total.index + 1; at <= line.index; at++) {
        const inner = grid.lines[at];
        if (inner) inner.included = true;
      }
    }
    if (sum) {
      sums.push(sum);
      line.parts = sum.parts;
      open.length -= sum.length;
    } else if (line.cue === "total") {
      for (let at = open.length - 1; at >= 0; at--) {
        const inner = open[at];
        if (!inner || inner.parts || inner.cue === "total") break;
        inner.included = true;
        if (inner.headings.length > 0) break;
      }
    }
    open.push(line);
  }
  return sums;
}
