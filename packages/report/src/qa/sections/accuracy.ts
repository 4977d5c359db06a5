import { sum } from "@fvb/stats";
import { QA_LABELS, QA_TASKS, ROUGH_JUDGE } from "@fvb/taxonomy/records";
import { type Block, type Note, type Section, section, type Table } from "../../blocks/block.js";
import { intervalPlot, stackedBars } from "../../blocks/chart-specs.js";
import { describeShortfall } from "../../runs/completeness.js";
import { counted } from "../../words.js";
import type { QaStudy } from "../study.js";
import { accuracyOf, capitalised, columns, GOOD_TO_BAD, rowName, rowsOf, type TrackRow } from "./rows.js";

function labelTable(id: string, title: string, subject: string, rows: readonly TrackRow[]): Table {
  return {
    kind: "table",
    id,
    title,
    columns: [
      ...columns("text", "Track", subject),
      ...columns("count", ...QA_LABELS.map(capitalised), "Unscored"),
      ...columns("percent", "Accuracy", "Key points"),
    ],
    rows: rows.map((row) => [
      ...[row.track, row.name, ...QA_LABELS.map((label) => row[label]), row.unscored],
      ...[accuracyOf(row), row.keyPointCoverage],
    ]),
  };
}

function runWarnings({ score }: QaStudy["runs"][number]): (string | false)[] {
  const { name, task, complete, agreement } = score;
  return [
    task === QA_TASKS.answer && `${name} has not been judged, so it has no accuracy. Run fvb qa judge on it.`,
    !complete && `${name} is incomplete: ${describeShortfall(score)}. It is left out of paired tests.`,
    agreement.shortHanded > 0 &&
      `In ${name}, ${counted(agreement.shortHanded, "answer")} had no grade from some judge, and the others shared its weight.`,
  ];
}

function warnings({ runs, common }: QaStudy): Note[] {
  const judged = runs.filter(({ score }) => score.task === QA_TASKS.judge);
  const panels = new Set(judged.map(({ score: { settings } }) => JSON.stringify([settings.judges, settings.weights])));
  const questions = runs.map(({ items }) => new Set(items.map(({ key }) => key)));
  const everyQuestion = new Set(questions.flatMap((keys) => [...keys]));
  const texts = [
    ...runs.flatMap(runWarnings),
    judged.some(({ score }) => score.agreement.judges.some(({ judge }) => judge === ROUGH_JUDGE)) &&
      `${ROUGH_JUDGE} only looks for the key points' figures and words. Its grades are not comparable with a model's or the paper's.`,
    panels.size > 1 && "The runs had different judges or weights, so a gap between two may come from the judging.",
    common && `Only the ${counted(everyQuestion.size, "question")} that every run has are scored.`,
    questions.some(({ size }) => size < everyQuestion.size) &&
      "The runs answered different questions. Use --common to score them on those that they share.",
  ];
  return texts.flatMap((text) => (text ? [{ kind: "note", text, warning: true }] : []));
}

function provenance({ runs }: QaStudy): Note | false {
  const checks = [
    ...new Map(runs.flatMap(({ items }) => items.map(({ key, checkedBy }) => [key, checkedBy]))).values(),
  ];
  const [byModels = 0, byPerson = 0] = ["models", "person"].map(
    (who) => checks.filter((check) => check === who).length,
  );
  const cut = sum(runs.map(({ score }) => score.all.cut));
  const text = [
    byModels + byPerson > 0 &&
      `Of ${counted(checks.length, "question")}, a person checked ${byPerson} and only models ${byModels}.`,
    cut > 0 && `Evidence was cut to fit the context window for ${counted(cut, "answer")}.`,
  ];
  return text.some(Boolean) && { kind: "note", text: text.filter(Boolean).join(" ") };
}

function charts(rows: readonly TrackRow[]): Block[] {
  if (rows.length === 0) return [];
  const points = rows.map((row) => ({ ...accuracyOf(row), name: row.name, group: row.track }));
  const parts = rows.flatMap((row) =>
    QA_LABELS.map((label) => ({ name: rowName(row), part: capitalised(label), count: row[label] })),
  );
  return [
    { kind: "chart", id: "accuracy", title: "Accuracy by track", spec: intervalPlot(points, "Correct") },
    {
      kind: "chart",
      id: "label-shares",
      title: "Labels",
      spec: stackedBars(parts, "Share of graded answers", { shares: true, colours: GOOD_TO_BAD }),
    },
  ];
}

export function accuracySection(study: QaStudy): Section {
  return section(
    "Accuracy",
    {
      ...labelTable("labels", "Labels and accuracy", "Run", rowsOf(study.subjects)),
      caption:
        "DR is detail and reasoning in one chunk, EC a comparison of companies, and LT one company over years. Accuracy is the share of graded answers that are correct, with its 95% interval. Failure is an off-topic answer; a call that failed is unscored. Key points is the mean share covered.",
    },
    ...warnings(study),
    provenance(study),
    labelTable("group-labels", "Groups, with their runs' answers pooled", "Group", rowsOf(study.groups)),
    ...charts(rowsOf([...study.subjects, ...study.groups]).filter(({ scored }) => scored > 0)),
  );
}
