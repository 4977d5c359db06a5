import { FALSE_POSITIVE_PATTERNS } from "@fvb/taxonomy/records";
import { type Section, section, type Table, type TableColumn } from "../../blocks/block.js";
import { details } from "../../words.js";
import type { VerificationScore } from "../score.js";
import { type Study, shownName } from "../study.js";

/** A row for each run that has any of the counts. */
function tallyTable(
  { ranked }: Study,
  heading: Pick<Table, "id" | "title" | "caption">,
  labels: Readonly<Record<string, string>>,
  tallyOf: (score: VerificationScore) => Partial<Record<string, number>>,
): Table {
  return {
    kind: "table",
    ...heading,
    columns: [{ label: "Run" }, ...Object.values(labels).map((label): TableColumn => ({ label, format: "count" }))],
    rows: ranked
      .filter((score) => Object.values(tallyOf(score)).some(Boolean))
      .map((score) => [shownName(score), ...Object.keys(labels).map((key) => tallyOf(score)[key] ?? 0)]),
    secondary: true,
  };
}

function usageTable({ ranked }: Study): Table {
  return {
    kind: "table",
    id: "usage",
    title: "Tokens, cost and latency",
    columns: [
      { label: "Run" },
      { label: "Input tokens", format: "count" },
      { label: "Output tokens", format: "count" },
      { label: "Cost, USD", format: "decimal" },
      { label: "Median latency, ms", format: "count" },
    ],
    rows: ranked
      .filter(({ usage }) => Object.values(usage).some((amount) => amount !== undefined))
      .map((score) => {
        const { inputTokens, outputTokens, cost, medianLatencyMs } = score.usage;
        return [shownName(score), inputTokens, outputTokens, cost, medianLatencyMs];
      }),
    secondary: true,
  };
}

/** A whole prompt can be a setting. Its opening tells runs apart, and the log has the rest. */
function settingText([name, value]: [string, unknown]): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return `${name}: ${text.length > 40 ? `${text.slice(0, 40)}…` : text}`;
}

function runTable({ ranked }: Study): Table {
  return {
    kind: "table",
    id: "runs",
    title: "Runs and their settings",
    caption: "Kappa is Fleiss's, between a run's repeats.",
    columns: [
      { label: "Run" },
      { label: "System" },
      { label: "Rendering" },
      { label: "Instances", format: "count" },
      { label: "Repeats", format: "count" },
      { label: "Kappa", format: "decimal" },
      { label: "Settings" },
    ],
    rows: ranked.map((score) => [
      shownName(score),
      score.system,
      score.renderings.join(", "),
      score.instances,
      score.repeats,
      score.repeatKappa,
      details(...Object.entries(score.settings).map(settingText)),
    ]),
    secondary: true,
  };
}

export function answersSection(study: Study): Section {
  return section(
    "Answers",
    tallyTable(
      study,
      { id: "statuses", title: "Scored and unscored answers" },
      {
        ok: "Scored",
        failed: "Failed",
        truncated: "Truncated",
        refused: "Refused",
        unparsable: "Unparsable",
        missing: "Not run",
      },
      ({ statuses, missing }) => ({ ...statuses, missing }),
    ),
    tallyTable(
      study,
      { id: "insufficient", title: "Answers of “not enough information”", caption: "By label. They do not flag." },
      { clean: "Clean", error: "Error", "not-enough-information": "Not enough information" },
      ({ insufficient }) => insufficient,
    ),
    tallyTable(
      study,
      { id: "explanations", title: "Explanations of detected observable errors" },
      { correct: "Correct", partial: "Partly correct", incorrect: "Incorrect" },
      ({ explanations }) => explanations,
    ),
    tallyTable(
      study,
      { id: "false-positives", title: "False positives by pattern" },
      FALSE_POSITIVE_PATTERNS,
      ({ falsePositives }) => falsePositives,
    ),
    tallyTable(
      study,
      { id: "parsing", title: "How answers were parsed" },
      { "fenced-json": "Fenced JSON", "inline-json": "Inline JSON", keywords: "Keywords" },
      ({ parseSteps }) => parseSteps,
    ),
    usageTable(study),
    runTable(study),
  );
}
