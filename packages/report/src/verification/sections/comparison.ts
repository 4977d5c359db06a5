import { type Note, type Section, section, type Table, type TableCell, type TableColumn } from "../../blocks/block.js";
import { intervalPlot } from "../../blocks/chart-specs.js";
import { describeShortfall } from "../../runs/completeness.js";
import { counted } from "../../words.js";
import { type Detection, estimateOf } from "../detection.js";
import type { InstanceScope } from "../read-run.js";
import { charted, type Study, shownName } from "../study.js";
import { precisionRecall } from "./precision-recall.js";

export const METRIC_NAMES = {
  accuracy: "Accuracy",
  precision: "Precision",
  recall: "Recall",
  f1: "F1",
  fpr: "FPR",
} as const;

export const DETECTION_COLUMNS: readonly TableColumn[] = [
  { label: "n", format: "count" },
  { label: "Unscored", format: "count" },
  ...Object.values(METRIC_NAMES).map((label): TableColumn => ({ label, format: "percent" })),
];

export function detectionCells(detection: Detection): TableCell[] {
  const { tp, fp, tn, fn, unscored } = detection;
  const metrics = Object.keys(METRIC_NAMES) as (keyof typeof METRIC_NAMES)[];
  return [tp + fp + tn + fn, unscored, ...metrics.map((metric) => estimateOf(detection, metric))];
}

const SCOPES: Readonly<Record<InstanceScope, { title: string; meaning: string }>> = {
  observable: {
    title: "Detection on observable instances",
    meaning: "Instances labelled not enough information are left out.",
  },
  all: { title: "Detection on all instances", meaning: "Every injected instance counts as an error." },
};

function detectionTable({ ranked, scope: chosen }: Study, scope: InstanceScope): Table {
  const repeated = ranked.some(({ repeats }) => repeats > 1);
  return {
    kind: "table",
    id: `detection-${scope}`,
    title: SCOPES[scope].title,
    caption: `${SCOPES[scope].meaning} n counts scored answers; FPR is the share of clean instances flagged. Intervals are Wilson's, at 95%${repeated ? ", as wide as if each instance had been asked once" : ""}.`,
    columns: [{ label: "Run" }, ...DETECTION_COLUMNS],
    rows: ranked.map((score) => [shownName(score), ...detectionCells(score[scope])]),
    secondary: scope !== chosen && ranked.length > 3,
  };
}

function warnings({ ranked, common, sets }: Study): Note[] {
  const incomplete = ranked.filter(({ complete }) => !complete);
  const texts = ranked.flatMap(({ name, settings }) =>
    typeof settings.caveat === "string" ? [`${name}: ${settings.caveat}`] : [],
  );
  if (incomplete.length > 0) {
    const shortfalls = incomplete.map((score) => `${score.name} is incomplete: ${describeShortfall(score)}.`);
    const leftOut = incomplete.length < ranked.length ? ["Incomplete runs are not paired or charted."] : [];
    texts.push([...shortfalls, ...leftOut].join(" "));
  }
  if (common) texts.push(`Only the ${counted(ranked[0]?.instances ?? 0, "instance")} that every run has are scored.`);
  if (sets.length > 1) {
    texts.push(
      `The runs answered ${sets.length} different sets of instances. Their rates are not comparable across sets, and runs are paired only within one. Use --common to score them on the instances that they share.`,
    );
  }
  const renderings = [...new Set(ranked.flatMap((score) => score.renderings))];
  if (renderings.length > 1) {
    texts.push(
      `The runs saw different renderings (${renderings.join(", ")}), so a difference between two runs may come from the text that they were given.`,
    );
  }
  return texts.map((text) => ({ kind: "note", text, warning: true }));
}

export function comparisonSection(study: Study): Section {
  const { scope, ranked } = study;
  const shown = charted(study);
  const other = scope === "all" ? "observable" : "all";
  const size = ({ tp, fn, unscored }: Detection): number => tp + fn + unscored;
  const scopesDiffer = ranked.some(({ all, observable }) => size(all) !== size(observable));
  return section(
    "Comparison",
    detectionTable(study, scope),
    scopesDiffer && detectionTable(study, other),
    ...warnings(study),
    {
      kind: "chart",
      id: "precision-recall",
      title: "Precision against recall",
      caption: "A system that flags everything has full recall, and a precision equal to the share of errors.",
      spec: precisionRecall(shown.map((score) => ({ ...score[scope], name: shownName(score) }))),
    },
    {
      kind: "chart",
      id: "clean-specificity",
      title: "Specificity on clean statements",
      caption: "The share of clean instances that were not flagged, with its 95% interval.",
      spec: intervalPlot(
        shown.map((score) => ({ name: shownName(score), ...estimateOf(score[scope], "specificity") })),
        "Specificity",
      ),
    },
  );
}
