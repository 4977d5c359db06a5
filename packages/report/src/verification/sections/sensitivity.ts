import { type Chart, type Section, section, type Table } from "../../blocks/block.js";
import { PALETTE, SHARE } from "../../blocks/chart-specs.js";
import type { VerificationScore } from "../score.js";
import { charted, type Study, shownName } from "../study.js";
import { DETECTION_COLUMNS, detectionCells, METRIC_NAMES } from "./comparison.js";

const BY_RUN = { field: "run", type: "nominal", sort: { field: "rank" }, header: { labelLimit: 220 } } as const;

/** A logarithmic axis of percentages, with a tick at each one that was measured. */
function percentAxis(field: string, title: string, measured: number[]): object {
  const values = [...new Set(measured)].sort((first, second) => first - second);
  const axis = { values, format: "~g", labelOverlap: true, grid: false };
  return { field, title, type: "quantitative", scale: { type: "log", nice: false }, axis };
}

function curves(study: Study): Chart | false {
  const points = charted(study).flatMap((score, rank) =>
    score[study.scope].curve
      .filter(({ recall }) => recall.total > 0)
      .map(({ magnitude, recall }) => ({ run: shownName(score), rank, magnitude, ...recall })),
  );
  const x = percentAxis(
    "magnitude",
    "Size of error, %",
    points.map(({ magnitude }) => magnitude),
  );
  const y = { ...SHARE, title: "Recall", axis: { format: ".0%", values: [0, 0.25, 0.5, 0.75, 1] } };
  const few = charted(study).length <= 3;
  return (
    points.length > 0 && {
      kind: "chart",
      id: "sensitivity",
      title: "Recall against the size of the error",
      caption: "With 95% intervals. m50 is where a curve last rises through the dashed line.",
      spec: {
        data: { values: points },
        facet: BY_RUN,
        columns: 5,
        spec: {
          width: few ? 280 : 200,
          height: few ? 180 : 105,
          layer: [
            {
              mark: { type: "area", color: PALETTE[0], opacity: 0.14 },
              encoding: { x, y: { ...y, field: "low" }, y2: { field: "high" } },
            },
            { mark: { type: "rule", color: "#8a94a1", strokeDash: [3, 3] }, encoding: { y: { datum: 0.5 } } },
            {
              mark: { type: "line", color: PALETTE[0], point: { color: PALETTE[0] } },
              encoding: { x, y: { ...y, field: "value" } },
            },
          ],
        },
      },
    }
  );
}

function sweepChart({ scope }: Study, swept: VerificationScore[]): Chart | false {
  const points = swept
    .flatMap((score, rank) => (score[scope].sweep ?? []).map((step) => ({ run: shownName(score), rank, step })))
    .flatMap(({ run, rank, step }) =>
      (["precision", "recall", "f1", "fpr"] as const).map((metric) => ({
        run,
        rank,
        threshold: step.threshold,
        metric: METRIC_NAMES[metric],
        value: step[metric],
      })),
    )
    .filter(({ value }) => !Number.isNaN(value));
  const byMetric = { field: "metric", type: "nominal", sort: null } as const;
  return (
    points.length > 0 && {
      kind: "chart",
      id: "threshold-sweep",
      title: "Scores against the threshold",
      spec: {
        data: { values: points },
        facet: BY_RUN,
        columns: 3,
        spec: {
          width: 320,
          height: 180,
          mark: { type: "line", point: { size: 45 } },
          encoding: {
            x: percentAxis(
              "threshold",
              "Threshold, %",
              points.map(({ threshold }) => threshold),
            ),
            y: { ...SHARE, field: "value", title: null },
            color: byMetric,
            shape: byMetric,
          },
        },
      },
    }
  );
}

function sweepTable({ scope }: Study, swept: VerificationScore[]): Table {
  return {
    kind: "table",
    id: "thresholds",
    title: `Threshold sweep on ${scope} instances`,
    caption: "An instance is flagged where its largest relative difference exceeds the threshold.",
    columns: [{ label: "Run" }, { label: "Threshold" }, ...DETECTION_COLUMNS],
    rows: swept.flatMap((score) =>
      (score[scope].sweep ?? []).map((step) => [shownName(score), `${step.threshold}%`, ...detectionCells(step)]),
    ),
    secondary: true,
  };
}

export function sensitivitySection(study: Study): Section {
  const swept = study.ranked.filter((score) => score[study.scope].sweep);
  return section("Sensitivity", curves(study), sweepChart(study, swept), sweepTable(study, swept));
}
