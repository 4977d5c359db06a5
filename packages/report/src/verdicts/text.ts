import {
  cellAt,
  type Finding,
  formatFigure,
  type Report,
  referredTo,
  type StatementSet,
  type Suspect,
  shortTitle,
  type Verdict,
} from "@fvb/taxonomy";
import { coverageText } from "../evidence/summary.js";
import { printable, wrapped } from "../plain-text.js";
import type { ReviewedDocument, ReviewedReport } from "../review/report.js";
import { reviewLines } from "../review/wording.js";
import type { Paint, VerdictFormat, VerdictOptions, VerdictTally } from "./format.js";
import { layOut, shortened, table } from "./text-layout.js";

const STYLE_OF_VERDICT: Readonly<Record<Verdict, Parameters<Paint>[0]>> = {
  consistent: "green",
  inconsistent: "red",
  insufficient: "yellow",
  unreadable: "red",
};

/** Past this many findings of a document the sums are no longer laid out. */
const MOST_LAID_OUT = 10;

export const text: VerdictFormat = {
  head: "",
  document({ source, set: own, prior, report }: ReviewedDocument, options: VerdictOptions = {}): string {
    const set = own && referredTo(own, report, prior);
    const { unchecked = [], paint = (_, words) => words } = options;
    const title = `${paint("bold", printable(source))}: ${paint(STYLE_OF_VERDICT[report.verdict], report.verdict)}`;
    if (!set) return `${title}. ${printable(report.findings[0]?.message ?? "")}\n`;
    const findings = report.findings.map((finding, index) => [
      "",
      ...headline(finding, paint),
      ...(index < MOST_LAID_OUT ? details(finding, set, report, paint) : []),
    ]);
    const listed = unchecked.length > 0 ? ["", "  Unchecked:", ...listOf(unchecked, set)] : [];
    const body = [
      ...findings.flat(),
      ...unresolvedOf(report, unchecked.length > 0, paint),
      ...reviewOf(report, paint),
      ...listed,
    ];
    return `${[`${title}. ${coverageText(report)}`, ...body].join("\n")}\n${body.length > 0 ? "\n" : ""}`;
  },
  tail(tally: VerdictTally): string {
    return Object.values(tally).reduce((sum, count) => sum + count) > 1 ? `\n${verdictSummary(tally)}\n` : "";
  },
};

/** "12 consistent, 1 unreadable." */
export function verdictSummary(tally: VerdictTally): string {
  const parts = Object.entries(tally).flatMap(([verdict, count]) => (count > 0 ? [`${count} ${verdict}`] : []));
  return `${parts.join(", ") || "No documents"}.`;
}

function headline({ severity, rule, message }: Finding, paint: Paint): string[] {
  const label = paint(severity === "error" ? "red" : "yellow", severity);
  return [`  ${label} ${paint("dim", `(${rule})`)}`, ...wrapped(message, 98).map((line) => `  ${line}`)];
}

function details(finding: Finding, set: StatementSet, report: Report, paint: Paint): string[] {
  const check = report.checks[finding.checks[0] ?? -1];
  if (finding.rule === "prior" && finding.suspects.length > 1) {
    return ["", "  As printed now → in the earlier filing:", ...listOf(finding.suspects, set)];
  }
  if (finding.severity !== "error" || !check) return [];
  const sum = layOut(check, set, finding.suspects).map((line) => (line.includes("◀") ? paint("red", line) : line));
  const also = finding.checks.length - 1;
  return [
    "",
    ...sum,
    ...(also > 0
      ? ["", paint("dim", `    The same mistake breaks ${also} more ${also > 1 ? "checks" : "check"}.`)]
      : []),
    ...reasons(finding).map((line) => paint("dim", line)),
    "",
    finding.suspects.length > 1 ? "  Suspects, most likely first:" : "  Suspect:",
    ...listOf(finding.suspects, set),
  ];
}

/** How many pieces of evidence are given for an error. */
const MOST_REASONS = 3;

function reasons({ evidence = [] }: Finding): string[] {
  const clauses = evidence
    .filter(({ bits }) => bits > 0)
    .slice(0, MOST_REASONS)
    .map(({ says }) => says);
  return clauses.length > 0
    ? ["", ...wrapped(`Taken as an error since ${clauses.join("; ")}.`, 96).map((line) => `    ${line}`)]
    : [];
}

/** Unless all that is unchecked was asked for, more totals than this are only counted. */
const MOST_UNRESOLVED = 5;

function unresolvedOf({ unresolved }: Report, all: boolean, paint: Paint): string[] {
  if (unresolved.length === 0) return [];
  const shown = all ? unresolved : unresolved.slice(0, MOST_UNRESOLVED);
  const rows = shown
    .flatMap(({ totals }) => totals.slice(0, 1))
    .map((total) => [shortened(total.label), "", whereIs({ ...total, period: "" })]);
  const lines = all
    ? shown.flatMap(({ message }) => ["", ...wrapped(message, 96).map((line) => `    ${line}`)])
    : table(rows, "    ");
  const more =
    unresolved.length > shown.length
      ? [`    and ${unresolved.length - shown.length} more. --unchecked gives them all, with their arithmetic.`]
      : [];
  return ["", `  Totals that do not foot, probably for want of lines that are not printed:`, ...lines, ...more].map(
    (line) => line && paint("dim", line),
  );
}

function reviewOf(report: ReviewedReport, paint: Paint): string[] {
  return reviewLines(report).flatMap((each) => ["", ...wrapped(each, 98).map((line) => paint("dim", `  ${line}`))]);
}

function listOf(suspects: readonly Suspect[], set: StatementSet): string[] {
  const rows = suspects.map((suspect) => {
    const { label, value, suggested, cell } = suspect;
    const decimals = cellAt(set, cell)?.decimals;
    const figures = (suggested === undefined ? [value] : [value, suggested]).map((each) =>
      formatFigure(each, decimals),
    );
    return [shortened(label), figures.join(" → "), whereIs(suspect)];
  });
  return table(rows, "    ");
}

function whereIs({ statement, period, file, place }: Suspect): string {
  return [shortTitle(statement), period, file, place].filter(Boolean).join(", ");
}
