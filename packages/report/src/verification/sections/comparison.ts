import { type Note, type Section, section, type Table, type TableCell, type TableColumn } from "../../blocks/block.js";
import { intervalPlot } from "../../blocks/chart-specs.js";
import { describeShortfall } from "../../runs/completeness.js";
import { counted } from "../../words.js";
import { type Detection, estimateOf, type Metric } from "../detection.js";
import type { InstanceScope } from "../read-run.js";
import { caveatOf, charted, type Study, shownName } from "../study.js";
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

const PAPER_METRICS: readonly Metric[] = /* @__PURE__ */ Object.keys(METRIC_NAMES) as Metric[];

export function detectionCells(detection: Detection, metrics: readonly Metric[] = PAPER_METRICS): TableCell[] {
  const { tp, fp, tn, fn, unscored } = detection;
  return [tp + fp + tn + fn, unscored, ...metrics.map((metric) => estimateOf(detection, metric))];
}

const SCOPES: Readonly<Record<InstanceScope, { title: string; meaning: string }>> = {
  observable: {
    title: "Detection on observable instances",
    meaning: "Instances labelled not enough information are left out.",
  },
  all: { title: "Detection on all instances", meaning: "Every injected instance counts as an error." },
};

export const HEADLINE: readonly (TableColumn & { metric: Metric })[] = [
  { metric: "balancedAccuracy", label: "Balanced accuracy", format: "percent" },
  { metric: "mcc", label: "MCC", format: "decimal" },
  ...(["recall", "fpr"] as const).map((metric) => ({
    metric,
    label: METRIC_NAMES[metric],
    format: "percent" as const,
  })),
];

/** The two answers that need no reading, for each set of instances. */
function baselineRows(study: Study, scope: InstanceScope, metrics: readonly Metric[]): TableCell[][] {
  const all = charted(study).map((score) => score[scope].baselines);
  const distinct = new Map(all.map((each) => [`${each.alwaysError.tp} ${each.alwaysError.fp}`, each]));
  return [...distinct.values()].flatMap(({ alwaysError, alwaysClean }) =>
    Object.entries({ error: alwaysError, clean: alwaysClean }).map(([verdict, baseline]) => [
      ...[`Baseline: always "${verdict}"`, alwaysError.tp + alwaysError.fp, 0],
      ...metrics.map((metric) => baseline[metric]),
    ]),
  );
}

function intervalNote({ ranked, runs }: Study): string {
  const companies = new Set(runs.flatMap(({ observations }) => observations.map(({ company }) => company))).size;
  const repeats = ranked.some((score) => score.repeats > 1) ? " Repeats do not narrow them." : "";
  return companies > 1
    ? `The 95% intervals are from resampling the ${companies} companies.${repeats}`
    : `There is one company, so the 95% intervals say nothing of any other.${repeats}`;
}

function headlineTable(study: Study, scope: InstanceScope): Table {
  const metrics = HEADLINE.map(({ metric }) => metric);
  return {
    kind: "table",
    id: `headline-${scope}`,
    title: SCOPES[scope].title,
    caption: `${SCOPES[scope].meaning} n counts scored answers. Balanced accuracy is the mean of recall and specificity, and MCC the correlation of answers with labels: guessing scores 50 and 0. FPR is the share of clean instances flagged. ${intervalNote(study)}`,
    columns: [{ label: "Run" }, ...DETECTION_COLUMNS.slice(0, 2), ...HEADLINE],
    rows: [
      ...study.ranked.map((score) => [shownName(score), ...detectionCells(score[scope], metrics)]),
      ...baselineRows(study, scope, metrics),
    ],
    secondary: scope !== study.scope && study.ranked.length > 3,
  };
}

function paperTable(study: Study, scope: InstanceScope): Table {
  return {
    kind: "table",
    id: `detection-${scope}`,
    title: `The paper's metrics on ${scope} instances`,
    caption: "Where most instances hold an error, flagging them all scores high accuracy, precision and F1.",
    columns: [{ label: "Run" }, ...DETECTION_COLUMNS],
    rows: [
      ...study.ranked.map((score) => [shownName(score), ...detectionCells(score[scope])]),
      ...baselineRows(study, scope, PAPER_METRICS),
    ],
    secondary: scope !== study.scope,
  };
}

function warnings({ ranked, common, sets }: Study): Note[] {
  const incomplete = ranked.filter(({ complete }) => !complete);
  const texts = ranked.filter(caveatOf).map((score) => `${score.name}: ${caveatOf(score)}`);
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
  if (ranked.some((score) => score.renderings.length < renderings.length)) {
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
    headlineTable(study, scope),
    scopesDiffer && headlineTable(study, other),
    ...warnings(study),
    {
      kind: "chart",
      id: "balanced-accuracy",
      title: "Balanced accuracy",
      caption: "With 95% intervals. Guessing, or always giving one answer, scores 50%.",
      spec: intervalPlot(
        shown.map((score) => ({ name: shownName(score), ...estimateOf(score[scope], "balancedAccuracy") })),
        "Balanced accuracy",
      ),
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
    paperTable(study, scope),
    scopesDiffer && paperTable(study, other),
    {
      kind: "chart",
      id: "precision-recall",
      title: "Precision against recall",
      caption: "A system that flags everything has full recall, and a precision equal to the share of errors.",
      spec: precisionRecall(shown.map((score) => ({ ...score[scope], name: shownName(score) }))),
    },
  );
}
