import {
  cellAt,
  type Finding,
  formatFigure,
  type Report,
  type StatementSet,
  type Suspect,
  type Verdict,
} from "@fvb/taxonomy";
import type { VerifiedDocument } from "../evidence/workpaper.js";
import { printable, wrapped } from "../plain-text.js";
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
  document({ source, set, report }: VerifiedDocument, options: VerdictOptions = {}): string {
    const { unchecked = [], paint = (_, words) => words } = options;
    const title = `${paint("bold", printable(source))}: ${paint(STYLE_OF_VERDICT[report.verdict], report.verdict)}`;
    if (!set) return `${title}. ${printable(report.findings[0]?.message ?? "")}\n`;
    const findings = report.findings.map((finding, index) => [
      "",
      ...headline(finding, paint),
      ...(index < MOST_LAID_OUT ? details(finding, set, report, paint) : []),
    ]);
    const listed = unchecked.length > 0 ? ["", "  Unchecked:", ...listOf(unchecked, set)] : [];
    const body = [...findings.flat(), ...listed];
    return `${[`${title}. ${coverage(report)}`, ...body].join("\n")}\n${body.length > 0 ? "\n" : ""}`;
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

function coverage({ coverage: { cells, checked }, checks }: Report): string {
  if (cells === 0) return "No table of figures was found.";
  if (checks.length === 0) return `No sum or tie covers any of its ${formatFigure(cells)} figures.`;
  const count = `${formatFigure(checks.length)} ${checks.length === 1 ? "check covers" : "checks cover"}`;
  return `${count} ${formatFigure(checked)} of ${formatFigure(cells)} figures (${Math.floor((100 * checked) / cells)}%).`;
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
      ? ["", paint("dim", `    The same difference breaks ${also} more ${also > 1 ? "checks" : "check"}.`)]
      : []),
    "",
    finding.suspects.length > 1 ? "  Suspects, most likely first:" : "  Suspect:",
    ...listOf(finding.suspects, set),
  ];
}

function listOf(suspects: readonly Suspect[], set: StatementSet): string[] {
  const rows = suspects.map(({ statement, label, period, value, suggested, place, cell }) => {
    const decimals = cellAt(set, cell)?.decimals;
    const figures = (suggested === undefined ? [value] : [value, suggested]).map((each) =>
      formatFigure(each, decimals),
    );
    return [shortened(label), figures.join(" → "), [shortened(statement), period, place].filter(Boolean).join(", ")];
  });
  return table(rows, "    ");
}
