import { formatFigure, roundTo, type Suspect, shiftPoint } from "@fvb/taxonomy";
import type { Outcome } from "../check.js";
import { type Figure, headingOf } from "../ledger.js";
import { monthsOf } from "../periods.js";
import type { Relation } from "../relation.js";

/** A longer sum is given by its count in the sentence, and line by line in the report's checks. */
const MOST_SPELLED_OUT = 12;

export function labelOf(figure: Figure): string {
  return figure.row.label.trim().replace(/:$/, "") || "The unlabelled line";
}

export function periodOf(figure: Figure): string {
  return figure.period?.end ?? headingOf(figure);
}

/** The words that pick out a figure's column: its period, and its heading where that is not enough. */
function whenOf(figure: Figure): string {
  const { period, table, ref } = figure;
  const heading = headingOf(figure);
  if (!period) return heading ? ` under "${heading}"` : "";
  const months = monthsOf(period);
  const ambiguous = table.figures[ref.row]?.some(
    (other) => other && other !== figure && other.period?.end === period.end && monthsOf(other.period) === months,
  );
  const column = ambiguous && heading ? ` under "${heading}"` : "";
  if (figure.row.balance && figure.row.period && figure.row.label.includes(period.end.slice(0, 4))) return column;
  if (period.end.length === 4) return `${column} for ${period.end}`;
  if (months === undefined) return `${column} ${table.statement.kind === "balance-sheet" ? "at" : "for"} ${period.end}`;
  const length = Math.round(months);
  return `${column} for the ${length === 12 ? "year" : length === 1 ? "month" : `${length} months`} to ${period.end}`;
}

/** A figure's label, with its column and table where they are not those of a figure already named. */
function nameBeside(figure: Figure, named: Figure): string {
  const when = whenOf(figure) === whenOf(named) ? "" : whenOf(figure);
  return `${labelOf(figure)}${when}${figure.table === named.table ? "" : ` in ${figure.table.statement.title}`}`;
}

/** An amount in units, written in the scale and to the precision of a relation's figures. */
function inScaleOf({ total, terms, divisor }: Relation, amount: number): string {
  const scale = total.cell.scale ?? 0;
  const finest = terms.reduce(
    (most, { figure }) => Math.max(most, figure.cell.decimals + scale - (figure.cell.scale ?? 0)),
    total.cell.decimals,
  );
  const decimals = divisor ? total.cell.decimals : finest;
  return formatFigure(roundTo(shiftPoint(amount, -scale), decimals), decimals);
}

function printed({ cell }: Figure): string {
  return formatFigure(cell.value, cell.decimals);
}

/** The other side of a relation, ending in or naming what it comes to. */
function otherSide(relation: Relation, computed: string): string {
  const { terms, divisor } = relation;
  const lone = terms.length === 1 && !divisor ? terms[0]?.figure : undefined;
  if (lone) return `the ${computed} of ${nameBeside(lone, relation.total)}`;
  if (terms.length > MOST_SPELLED_OUT) return `the ${computed} that its ${terms.length} lines come to`;
  const sum = terms.map(({ figure, weight }, index) => {
    const sign = weight < 0 ? "- " : index > 0 ? "+ " : "";
    const factor = Math.abs(weight) === 1 ? "" : `${Math.abs(weight)} × `;
    const amount = divisor ? printed(figure) : inScaleOf(relation, figure.amount);
    const named = relation.kind === "tie" || divisor ? `${labelOf(figure)} ` : "";
    return `${sign}${factor}${named}${amount}`;
  });
  return `${sum.join(" ")}${divisor ? ` / ${labelOf(divisor.figure)} ${printed(divisor.figure)}` : ""} = ${computed}`;
}

/** States a broken relation so that it can be checked with a calculator. */
export function describeBreak({ relation, gap }: Outcome): string {
  const { total, caveat } = relation;
  const size = `${inScaleOf(relation, Math.abs(gap))} ${gap > 0 ? "more" : "less"} than`;
  const subject = `${total.table.statement.title}: ${labelOf(total)}${whenOf(total)} is ${printed(total)}`;
  const other = otherSide(relation, inScaleOf(relation, total.amount - gap));
  return `${subject}, which is ${size} ${other}.${caveat ? ` ${caveat}` : ""}`;
}

/** Says which figure to mend. `figure` is the first suspect's, and `relation` the one that has been described. */
export function describeSuspects(suspects: readonly Suspect[], figure: Figure, relation: Relation): string {
  const [first, ...others] = suspects;
  if (first?.suggested === undefined) return "";
  const right = formatFigure(first.suggested, figure.cell.decimals);
  const reason = first.evidence ? `: ${first.evidence}` : "";
  const mend = `${nameBeside(figure, relation.total)} should be ${right}, not ${printed(figure)}${reason}.`;
  if (others.length === 0) return ` Most likely ${mend}`;
  const count = `${others.length} other ${others.length > 1 ? "figures" : "figure"}`;
  const missing = relation.kind === "foot" && !first.evidence ? ", or a line may be missing" : "";
  return ` Possibly ${mend} ${count} could be the wrong one instead${missing}.`;
}

/** More differences than this are counted in the sentence, and listed among the suspects. */
const MOST_REVISIONS = 4;

/** States how the figures of one table differ from the earlier filing's. */
export function describeRevisions(outcomes: readonly [Outcome, ...Outcome[]]): string {
  const listed = outcomes.slice(0, MOST_REVISIONS).map(({ relation, gap }) => {
    const { total } = relation;
    return `${labelOf(total)}${whenOf(total)} is ${printed(total)} but was ${inScaleOf(relation, total.amount - gap)}`;
  });
  const more = outcomes.length > listed.length ? `; and ${outcomes.length - listed.length} more` : "";
  const count = outcomes.length > 1 ? `${outcomes.length} figures differ` : "a figure differs";
  const { title } = outcomes[0].relation.total.table.statement;
  return `${title}: ${count} from the earlier filing. ${listed.join("; ")}${more}. This may be a restatement or a reclassification.`;
}
