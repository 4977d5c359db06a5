import { formatFigure, groupBy, type Suspect, shiftPoint } from "@fvb/taxonomy";
import { type Figure, headingOf } from "../ledger.js";
import { namedAlike } from "../names.js";
import { sameEnd } from "../periods.js";
import { mendedValue, slipOf } from "../slips.js";
import type { Candidate } from "./causes.js";
import { labelOf, periodOf } from "./wording.js";

/** A reason to believe or doubt a candidate, as the factor by which it multiplies the odds. */
interface Evidence {
  factor: number;
  reason?: string;
}

const NONE: Evidence = { factor: 1 };
/** Suspects are listed until this share of the odds is covered. */
const LISTED_SHARE = 0.9995;
const MOST_LISTED = 20;
/** The most figures of one amount, or of one row, that are looked through for evidence. */
const MOST_COMPARED = 50;

export function suspectOf(figure: Figure, suggested?: number, evidence?: string): Suspect {
  const { statement } = figure.table;
  return {
    statement: statement.title,
    label: labelOf(figure),
    period: periodOf(figure),
    column: headingOf(figure),
    value: figure.cell.value,
    ...(suggested !== undefined && { suggested }),
    ...(evidence !== undefined && { evidence }),
    ...(figure.cell.place !== undefined && { place: figure.cell.place }),
    cell: figure.ref,
  };
}

/** Ranks the figures that arithmetic alone cannot tell apart. */
export class SuspectRanker {
  readonly #bySize: ReadonlyMap<number, readonly Figure[]>;

  constructor(figures: readonly Figure[]) {
    this.#bySize = groupBy(figures, (figure) => Math.abs(figure.amount));
  }

  rank(candidates: readonly Candidate[]): Suspect[] {
    const weighed = candidates.map((candidate) => this.#weigh(candidate)).sort((a, b) => b.odds - a.odds);
    let left = LISTED_SHARE * weighed.reduce((sum, { odds }) => sum + odds, 0);
    const suspects: Suspect[] = [];
    for (const { figure, suggested, reason, odds } of weighed.slice(0, MOST_LISTED)) {
      suspects.push(suspectOf(figure, suggested, reason));
      left -= odds;
      if (left <= 0) break;
    }
    return suspects;
  }

  #weigh(candidate: Candidate): { figure: Figure; suggested: number; odds: number; reason?: string } {
    const { figure, change, mends, breaks, corroborated } = candidate;
    const { value, decimals } = figure.cell;
    const suggested = mendedValue(figure, change);
    const slip = slipEvidence(value, suggested, decimals);
    const evidence: Evidence[] = [
      this.#printedElsewhere(figure, suggested),
      slip ?? sizeOfError(value, suggested, decimals),
      { factor: 1 / Math.sqrt(this.#printedElsewhere(figure, value).factor) },
      trend(figure, suggested),
      { factor: 30 ** Math.min(corroborated, 2) * 10 ** Math.min(mends.length, 5) * 0.1 ** Math.min(breaks, 5) },
    ];
    const odds = evidence.reduce((product, { factor }) => product * factor, 1);
    return { figure, suggested, odds, reason: evidence.find(({ reason }) => reason)?.reason };
  }

  /** The more digits a value has, the less likely it is to stand elsewhere by chance. */
  #printedElsewhere(figure: Figure, value: number): Evidence {
    const { decimals, scale = 0 } = figure.cell;
    const digits = Math.abs(shiftPoint(value, decimals));
    if (digits < 10) return NONE;
    let best = NONE;
    for (const other of this.#bySize.get(Math.abs(shiftPoint(value, scale)))?.slice(0, MOST_COMPARED) ?? []) {
      if (other.occurrence === figure.occurrence) continue;
      const alike = namedAlike(figure, other);
      const factor = 1 + Math.min(digits / 300, 100) * (alike ? 30 : 1) * (sameEnd(figure, other) ? 2 : 0.5);
      if (factor <= best.factor) continue;
      const where = `"${labelOf(other)}" in ${other.table.statement.title}`;
      best = { factor, ...(factor > 10 && { reason: `${formatFigure(value, decimals)} is printed for ${where}` }) };
    }
    return best;
  }
}

function slipEvidence(value: number, suggested: number, decimals: number): Evidence | undefined {
  const slip = slipOf(value, suggested, decimals);
  return slip && { factor: slip.kind === "digits" ? 10 : 100, reason: slip.reason };
}

/** Most wrong figures are near the right one: of its sign, and within a fraction of it. */
function sizeOfError(value: number, suggested: number, decimals: number): Evidence {
  if (value === 0) return { factor: 0.02 };
  if (value * suggested <= 0) return { factor: 0.01 };
  const share = Math.abs(value - suggested) / Math.abs(suggested);
  // One wrong digit is a large share of a figure that has only two.
  if (share > 0.25 && Math.abs(shiftPoint(value, decimals)) < 100) return { factor: 0.4 };
  if (share > 0.25) return { factor: Math.max(0.25 / share, 0.1) * 0.25 };
  return { factor: share < 0.003 ? 0.4 : 1 };
}

/** A line tends to stay near its neighbouring period's figure; the log of their ratio is taken as Cauchy. */
function trend(figure: Figure, suggested: number): Evidence {
  const { row, column } = figure.ref;
  const line = figure.table.figures[row] ?? [];
  const neighbours = [line[column - 1], line[column + 1]].filter(
    (other): other is Figure => !!other && !sameEnd(figure, other) && other.measure === figure.measure,
  );
  const density = (value: number): number =>
    neighbours.reduce((sum, { cell }) => {
      const distance = value * cell.value > 0 ? Math.log(value / cell.value) : 3;
      return sum + 1 / (1 + (distance / 0.15) ** 2);
    }, 0);
  return neighbours.length > 0 ? { factor: Math.sqrt(density(suggested) / density(figure.cell.value)) } : NONE;
}
