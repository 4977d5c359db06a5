import type { Finding } from "@fvb/taxonomy";
import { printable } from "../plain-text.js";
import type { ReviewedDocument } from "../review/report.js";
import { reviewLines } from "../review/wording.js";
import type { VerdictFormat } from "./format.js";

/** XML has no way to write control characters, lone surrogates, U+FFFE or U+FFFF. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[<>&"\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function testCase(source: string, name: string, body: string): string {
  return `    <testcase classname="${escaped(source)}" name="${escaped(name)}">${body}</testcase>\n`;
}

function skipped(message: string): string {
  return `<skipped message="${escaped(message)}"/>`;
}

function failure(source: string, { rule, message, suspects }: Finding, index: number): string {
  const [first] = suspects;
  const name = `${index + 1}. ${rule}${first ? `: ${first.label}, ${first.period}` : ""}`;
  return testCase(
    source,
    name,
    `<failure type="${escaped(rule)}" message="${escaped(message)}">${escaped(message)}</failure>`,
  );
}

/** A suite for each document, with a failed case for each error. What cannot be settled is skipped, not passed. */
export const junit: VerdictFormat = {
  head: '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="fvb verify">\n',
  document({ source, report }: ReviewedDocument): string {
    const { verdict, findings, unresolved, coverage } = report;
    const errors = findings.filter((finding) => finding.severity === "error");
    const doubt = findings.find(({ blocks }) => blocks);
    const cases = {
      consistent: [testCase(source, "foots and ties", "")],
      inconsistent: errors.map((finding, index) => failure(source, finding, index)),
      insufficient: [testCase(source, "foots and ties", skipped(doubt?.message ?? "Nothing could be checked."))],
      unreadable: [testCase(source, "can be read", `<error message="${escaped(errors[0]?.message ?? "")}"/>`)],
    }[verdict];
    const count = (wanted: typeof verdict): number => (verdict === wanted ? cases.length : 0);
    const open = unresolved.map(({ totals: [total], message }, index) =>
      testCase(source, `unresolved ${index + 1}${total ? `: ${total.label}, ${total.period}` : ""}`, skipped(message)),
    );
    const counts = `tests="${cases.length + open.length}" failures="${count("inconsistent")}" errors="${count("unreadable")}" skipped="${count("insufficient") + open.length}"`;
    const warnings = findings
      .filter((finding) => finding.severity === "warning")
      .map(({ message }) => `Warning: ${message}`);
    const log = escaped(
      [`${coverage.checked} of ${coverage.cells} figures checked.`, ...warnings, ...reviewLines(report)].join("\n"),
    );
    return `  <testsuite name="${escaped(source)}" ${counts}>\n${[...cases, ...open].join("")}    <system-out>${log}</system-out>\n  </testsuite>\n`;
  },
  tail: (): string => "</testsuites>\n",
};
