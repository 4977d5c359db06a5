import { stepsOf } from "../ledger.js";
import type { GridLine, Part, SumGrid } from "./grid.js";
import { Contest, type Sum } from "./sum.js";

/** The most lines of which any may be left out, and of which any may also be turned. Each half has some 4,000 ways. */
const MOST_CHOSEN = 24;
const MOST_TURNED = 14;
/** Lines before the sum's first that may belong to it after all. */
const LEAD_IN = 3;
/** What an irregular reading takes from the odds, beside the number of readings that were tried. */
const IRREGULAR_BITS = 6;
/** Where more readings fit, chance explains them. */
const MOST_WEIGHED = 8;

/**
 * Before a total is said to fail throughout, every choice among its lines is tried. Details printed under their own
 * subtotals, and costs among gains without a sign, follow no pattern that labels or layout show.
 */
export function reread(grid: SumGrid, sum: Sum): Sum {
  const { total, parts } = sum;
  const first = parts[0]?.line.index ?? total.index;
  // One lane that fails beside others that hold is how a wrong figure shows.
  if (sum.fit.missed.length < (sum.fit.proofs > 0 ? 2 : 1) || first >= total.index) return sum;
  const given = new Map(parts.map(({ line, weight }) => [line, weight]));
  const spanned = grid.lines.slice(Math.max(0, sum.demanded ? first : first - LEAD_IN), total.index);
  const inner = new Set(spanned.flatMap((line) => line.parts?.map((part) => part.line) ?? []));
  const outer = spanned.filter((line) => given.has(line) || !inner.has(line)).slice(-MOST_CHOSEN);
  const anySign = (): number[] => [0, 1, -1];
  const searches: [GridLine[], (line: GridLine) => number[]][] = [
    [outer, outer.length > MOST_TURNED ? (line) => [0, given.get(line) ?? 1] : anySign],
    [(sum.demanded ? spanned : grid.lines.slice(0, total.index)).slice(-MOST_TURNED), anySign],
  ];
  const contest = new Contest(grid, total, []);
  for (const [lines, choices] of searches) {
    const penalty = IRREGULAR_BITS + lines.length * Math.log2(choices(total).length);
    // Where the figures have too few digits to pay for it, a match would be chance.
    if (digitsOf(total) < penalty) continue;
    // The search cannot see a line that is nil in its lanes, so that one stays as it was.
    const isSeen = ({ figures }: GridLine): boolean => sum.fit.missed.slice(0, 2).some((lane) => figures[lane]?.amount);
    const open = (line: GridLine): number[] => (isSeen(line) ? choices(line) : [given.get(line) ?? 0]);
    for (const chosen of subsetsOf(lines, open, total, sum.fit.missed)) {
      if (chosen.length > 1) contest.enter({ parts: chosen, length: sum.length, departures: 0, penalty });
    }
  }
  const { winner } = contest;
  return winner &&
    winner.fit.proofs > sum.fit.proofs &&
    winner.fit.missed.length <= Math.max(1, sum.fit.missed.length / 4)
    ? winner
    : sum;
}

/** In bits, over all its lanes, with what a label that says "total" adds. */
function digitsOf({ figures }: GridLine): number {
  return figures.reduce((bits, figure) => bits + (figure ? Math.log2(1 + stepsOf(figure)) : 0), IRREGULAR_BITS);
}

/** Two lanes are searched as one, the second times this, so that few choices match in one of them only. */
const MIXER = 1009;
const NEAR: readonly number[] = [0, 1, -1];

/** The choices that come to the total in the first two lanes, give or take a step, by meeting in the middle. */
function subsetsOf(
  lines: readonly GridLine[],
  choices: (line: GridLine) => number[],
  total: GridLine,
  lanes: readonly number[],
): Part[][] {
  const [first = -1, second = -1] = lanes;
  const stepsAt = ({ figures }: GridLine, lane: number): number =>
    Math.round((figures[lane]?.amount ?? 0) / (2 * (total.figures[lane]?.slack ?? 1)));
  const stepsIn = (line: GridLine): number => stepsAt(line, first) + MIXER * stepsAt(line, second);
  const middle = lines.length >> 1;
  const [earlier, later] = [lines.slice(0, middle), lines.slice(middle)];
  const [starts, ends] = [amountsOf(earlier, choices, stepsIn), amountsOf(later, choices, stepsIn)];
  const startOf = new Map<number, number>();
  starts.forEach((amount, way) => {
    startOf.set(amount, way);
  });
  const found: Part[][] = [];
  const offsets = second < 0 ? NEAR : NEAR.flatMap((far) => NEAR.map((near) => near + MIXER * far));
  for (const wanted of offsets.map((offset) => stepsIn(total) + offset)) {
    for (let way = 0; way < ends.length; way++) {
      const start = startOf.get(wanted - (ends[way] as number));
      if (start === undefined) continue;
      if (found.push([...partsIn(earlier, choices, start), ...partsIn(later, choices, way)]) === MOST_WEIGHED)
        return found;
    }
  }
  return found;
}

/** What each way to choose among some lines comes to. A way's number has a digit for each line, the first's lowest. */
function amountsOf(
  lines: readonly GridLine[],
  choices: (line: GridLine) => number[],
  stepsIn: (line: GridLine) => number,
): number[] {
  let amounts = [0];
  for (const line of lines) {
    const steps = stepsIn(line);
    const before = amounts;
    amounts = ([] as number[]).concat(...choices(line).map((weight) => before.map((each) => each + weight * steps)));
  }
  return amounts;
}

function partsIn(lines: readonly GridLine[], choices: (line: GridLine) => number[], way: number): Part[] {
  let rest = way;
  return lines.flatMap((line) => {
    const weights = choices(line);
    const weight = weights[rest % weights.length];
    rest = Math.floor(rest / weights.length);
    return weight ? { line, weight } : [];
  });
}
