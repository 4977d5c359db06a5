import { formatFigure, groupBy, type Suspect, shiftPoint } from "@fvb/taxonomy";
import { gapElsewhere, swappedLine } from "../judge/gaps.js";
import type { Candidate } from "../judge/graph.js";
import { type Figure, headingOf, type Ledger, stepsOf } from "../ledger.js";
import { namedAlike } from "../names.js";
import { sameEnd } from "../periods.js";
import { sideOf } from "../relation.js";
import type { Slip } from "../slips.js";
import { type Cause, type Lead, lineKey, type Mistake } from "./causes.js";
import { labelOf, periodOf, tableOf } from "./wording.js";

/** A reason to believe or doubt a candidate, as the factor by which it multiplies the odds. */
interface Hint {
  factor: number;
  reason?: string;
}

const NONE: Hint = { factor: 1 };
/** Suspects are listed until this share of the odds is covered. */
const LISTED_SHARE = 0.9995;
const MOST_LISTED = 20;
/** The odds, in one column, of a line that cannot be the wrong one there. */
const RULED_OUT = 1e-4;
/** Against the odds of one line being wrong in every column, for which nothing else speaks. */
const MISSING_ODDS = 2;
const MISSING = "missing";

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
    ...(figure.cell.at?.file !== undefined && { file: figure.cell.at.file }),
    cell: figure.ref,
    ...(figure.row.quote && { quote: figure.row.quote }),
  };
}

/** Ranks the lines that arithmetic alone cannot tell apart. Each has its figure in every column of the mistake. */
export function rankLines(mistake: Mistake): Lead[][] {
  const leads = mistake.flatMap((cause) => cause.candidates.map((candidate) => leadOf(cause, candidate)));
  const lines = [...groupBy([...leads, ...missingLine(mistake, leads)], ({ line }) => line).values()]
    .map((figures) => ({
      figures,
      odds: figures.reduce((product, { odds }) => product * odds, RULED_OUT ** (mistake.length - figures.length)),
    }))
    .sort((a, b) => b.odds - a.odds);
  let left = LISTED_SHARE * lines.reduce((sum, { odds }) => sum + odds, 0);
  // Two columns may each have a wrong figure of their own, so there no line that is possible is left out.
  const listed = lines.filter(({ odds }) => {
    left -= odds;
    return left + odds > 0 || mistake.length > 1;
  });
  return listed.slice(0, MOST_LISTED).map(({ figures }) => figures);
}

/** A sum whose every column is off to the same side may lack a line. Its total then stands for that line. */
function missingLine(mistake: Mistake, leads: readonly Lead[]): Lead[] {
  const failures = mistake.map(({ failures: [first] }) => first);
  const [first] = mistake[0].failures;
  if (first.relation.kind !== "foot" || sideOf(first.relation) === "elsewhere") return [];
  const printed = gapElsewhere(first);
  if (!printed && (first.held.length > 0 || mistake.length < 2 || failures.some(({ gap }) => gap * first.gap < 0)))
    return [];
  if (mistake.some((cause) => new Set(cause.failures.map(({ relation }) => relation.total)).size > 1)) return [];
  const reason = printed && `"${labelOf(printed)}" in ${tableOf(printed)} is the difference`;
  const odds = MISSING_ODDS * (printed ? 300 : 1) * Math.min(1, Math.max(...leads.map((lead) => lead.odds)));
  return failures.map(({ relation }) => ({ figure: relation.total, reason, odds, line: MISSING }));
}

function leadOf(cause: Cause, candidate: Candidate): Lead {
  const { figure, suggested, slip, mends, breaks } = candidate;
  const { value, decimals } = figure.cell;
  const [failure] = cause.failures;
  const swapped = swappedLine(failure)?.row === figure.row;
  const hints: Hint[] = [
    swapped ? { factor: 1000, reason: "its periods look swapped" } : NONE,
    printedElsewhere(failure.ledger, figure, suggested),
    slip ? slipHint(slip, figure) : sizeOfError(value, suggested, decimals),
    { factor: 1 / Math.sqrt(printedElsewhere(failure.ledger, figure, value).factor) },
    trend(figure, suggested),
    failure.rule === "derived" && figure === failure.relation.total ? { factor: 30 } : NONE,
    figure.row.quote ? { factor: 10, reason: "text is more often left stale than a table" } : NONE,
    { factor: 20 ** Math.min(new Set(mends.map(({ key }) => key)).size - 1, 5) * 0.1 ** Math.min(breaks, 5) },
  ];
  return {
    figure,
    ...(!failure.relation.partial && { suggested, reason: hints.find(({ reason }) => reason)?.reason }),
    odds: hints.reduce((product, { factor }) => product * factor, 1),
    line: lineKey(cause, candidate),
  };
}

/** The more digits a value has, the less likely it is to stand elsewhere by chance. */
function printedElsewhere(ledger: Ledger, figure: Figure, value: number): Hint {
  const { decimals, scale = 0 } = figure.cell;
  const digits = Math.abs(shiftPoint(value, decimals));
  if (digits < 10) return NONE;
  let best = NONE;
  for (const other of ledger.printedAs(shiftPoint(value, scale))) {
    if (other.occurrence === figure.occurrence || other.row === figure.row) continue;
    const alike = namedAlike(figure, other);
    const factor = 1 + Math.min(digits / 300, 100) * (alike ? 30 : 1) * (sameEnd(figure, other) ? 2 : 0.5);
    if (factor <= best.factor) continue;
    const where = `"${labelOf(other)}" in ${tableOf(other)}`;
    best = { factor, ...(factor > 10 && { reason: `${formatFigure(value, decimals)} is printed for ${where}` }) };
  }
  return best;
}

/** A difference imitates a slip by chance, and the more often the fewer digits the figure has. */
function slipHint({ kind, reason }: Slip, figure: Figure): Hint {
  return { factor: kind === "digits" ? 5 : Math.min(stepsOf(figure) / 20, 100), reason };
}

/** Most wrong figures are near the right one: of its sign, and within a fraction of it. */
function sizeOfError(value: number, suggested: number, decimals: number): Hint {
  if (value === 0) return { factor: 0.02 };
  if (value * suggested <= 0) return { factor: 0.01 };
  const share = Math.abs(value - suggested) / Math.abs(suggested);
  // One wrong digit is a large share of a figure that has only two.
  if (share > 0.25 && Math.abs(shiftPoint(value, decimals)) < 100) return NONE;
  if (share > 0.25) return { factor: Math.max(0.25 / share, 0.1) * 0.25 };
  return { factor: share < 0.004 ? 0.4 : 1 };
}

/** A line tends to stay near its neighbouring period's figure; the log of their ratio is taken as Cauchy. */
function trend(figure: Figure, suggested: number): Hint {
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
