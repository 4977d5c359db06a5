import { formatFigure, roundTo, shiftPoint, shortTitle } from "@fvb/taxonomy";
import { type Figure, headingOf } from "../ledger.js";
import { monthsOf } from "../periods.js";
import type { Outcome, Relation } from "../relation.js";
import type { Lead } from "./causes.js";

/** A longer sum is given by its count in the sentence, and line by line in the report's checks. */
const MOST_SPELLED_OUT = 12;

export function labelOf(figure: Figure): string {
  return figure.row.label.trim().replace(/:$/, "") || "the unlabelled line";
}

export function tableOf(figure: Figure): string {
  return shortTitle(figure.table.statement.title);
}

export function periodOf(figure: Figure): string {
  return figure.period?.end ?? headingOf(figure);
}

/** The words that pick out a figure's column: its period, and its heading where that is not enough. */
export function whenOf(figure: Figure): string {
  const { period, table, ref } = figure;
  const heading = headingOf(figure);
  // The month of "Q2 FY2024" is only a guess.
  const isVague = period?.end.length === "2024-06".length && !figure.row.period && heading !== "";
  if (!period || isVague) return heading ? ` under "${heading}"` : "";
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
  if (figure.row.quote) return "the figure in the text";
  const when = whenOf(figure) === whenOf(named) ? "" : whenOf(figure);
  return `${labelOf(figure)}${when}${figure.table === named.table ? "" : ` in ${tableOf(figure)}`}`;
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

export function printed({ cell }: Figure): string {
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
  if (relation.describe) return relation.describe(total.amount - gap);
  const size = `${inScaleOf(relation, Math.abs(gap))} ${gap > 0 ? "more" : "less"} than`;
  const subject = `${tableOf(total)}: ${labelOf(total)}${whenOf(total)} is ${printed(total)}`;
  if (relation.partial)
    return `${subject}, but its part ${nameBeside(relation.terms[0]?.figure ?? total, total)} is ${inScaleOf(relation, total.amount - gap)}.`;
  const other = otherSide(relation, inScaleOf(relation, total.amount - gap));
  return `${subject}, which is ${size} ${other}.${caveat ? ` ${caveat}` : ""}`;
}

/** More columns than this are counted in the sentence. */
const MOST_COLUMNS_NAMED = 3;

function listed(items: readonly string[]): string {
  const named = items.slice(0, MOST_COLUMNS_NAMED);
  const all = items.length > named.length ? [...named, `${items.length - named.length} more`] : named;
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} and ${all.at(-1)}` : all.join();
}

/** States by how much the same claim fails in further columns. */
export function describeFurther(outcomes: readonly Outcome[]): string {
  const gaps = outcomes.map(
    ({ relation, gap }) =>
      `${inScaleOf(relation, Math.abs(gap))} ${gap > 0 ? "more" : "less"}${whenOf(relation.total) || " in another column"}`,
  );
  return gaps.length > 0 ? ` It is ${listed(gaps)}.` : "";
}

/** Says which line to mend. `relation` is the one that has been described. */
export function describeSuspects(lines: readonly (readonly Lead[])[], relation: Relation): string {
  const [leads = [], ...others] = lines;
  const [first] = leads;
  if (!first || relation.partial) return "";
  const reason = first.reason ? `: ${first.reason}` : "";
  if (first.suggested === undefined) return ` A line seems to be missing${reason}. Or else one of its lines is wrong.`;
  const right = listed(leads.map(({ suggested = 0, figure }) => formatFigure(suggested, figure.cell.decimals)));
  const wrong = listed(leads.map(({ figure }) => printed(figure)));
  const name = leads.length > 1 ? lineName(leads, relation.total) : nameBeside(first.figure, relation.total);
  const mend = `${name} should be ${right}, not ${wrong}${reason}.`;
  if (others.length === 0 || (leads.length > 1 && first.reason)) return ` Most likely ${mend}`;
  const count = `${others.length} other ${leads.length > 1 ? "line" : "figure"}${others.length > 1 ? "s" : ""}`;
  const missing = relation.kind === "foot" && !first.reason ? ", or a line may be missing" : "";
  return ` Possibly ${mend} ${count} could be the wrong one instead${missing}.`;
}

/** The row that some figures share, or else their column. */
function lineName(leads: readonly Lead[], named: Figure): string {
  const [{ figure }] = leads as [Lead];
  const name = leads.every((lead) => lead.figure.row === figure.row) ? labelOf(figure) : `"${headingOf(figure)}"`;
  return figure.table === named.table ? name : `${name} in ${tableOf(figure)}`;
}

/** More differences than this are counted in the sentence, and listed among the suspects. */
const MOST_REVISIONS = 4;

/** States how the figures of one table differ from the earlier filing's. */
export function describeRevisions(outcomes: readonly [Outcome, ...Outcome[]]): string {
  const named = outcomes.slice(0, MOST_REVISIONS).map(({ relation, gap }) => {
    const { total } = relation;
    return `${labelOf(total)}${whenOf(total)} is ${printed(total)} but was ${inScaleOf(relation, total.amount - gap)}`;
  });
  const more = outcomes.length > named.length ? `; and ${outcomes.length - named.length} more` : "";
  const count = outcomes.length > 1 ? `${outcomes.length} figures differ` : "a figure differs";
  const title = tableOf(outcomes[0].relation.total);
  return `${title}: ${count} from the earlier filing. ${named.join("; ")}${more}. This may be a restatement or a reclassification.`;
}
