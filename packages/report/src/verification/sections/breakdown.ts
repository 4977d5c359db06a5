import type { DetectionThreshold } from "@fvb/stats";
import { type Chart, type Section, section, type Table, type TableColumn } from "../../blocks/block.js";
import { cellParts } from "../../blocks/cell-text.js";
import { type HeatCell, heatMap } from "../../blocks/chart-specs.js";
import { explained, GROUPINGS, type GroupingKey, inOrder } from "../groups.js";
import { charted, type Study, shownName } from "../study.js";

function groupsOf({ ranked, scope }: Study, key: GroupingKey): string[] {
  return inOrder(
    ranked.flatMap((score) => Object.keys(score[scope][key])),
    GROUPINGS[key],
  );
}

function recallMap(study: Study, key: GroupingKey): Chart | false {
  const groups = groupsOf(study, key);
  const withClean = key === "byCategory";
  const cells = charted(study).flatMap((score) => {
    const cell = (column: string, shade: number = Number.NaN): HeatCell => {
      const label = cellParts(shade, { label: column, format: "percent" }).figure;
      return { row: shownName(score), column, shade, label };
    };
    const scores = score[study.scope];
    const recalls = groups.map((group) => cell(group, scores[key][group]?.recall.value));
    return withClean ? [...recalls, cell("Clean", scores.specificity)] : recalls;
  });
  return (
    groups.length > 0 && {
      kind: "chart",
      id: `recall-by-${GROUPINGS[key].name}`,
      title: `Recall by ${GROUPINGS[key].name}, %`,
      caption: `${explained(GROUPINGS[key], groups)}${withClean ? " Read it with Clean, the specificity: recall is cheap for a system that flags everything." : ""}`,
      spec: heatMap(cells),
    }
  );
}

function m50Text(m50: DetectionThreshold | undefined): string | undefined {
  return m50 && `${{ at: "", "at-most": "≤ ", above: "> " }[m50.bound]}${Number(m50.magnitude.toPrecision(2))}`;
}

const LOCALISATION_COLUMNS: readonly TableColumn[] = [
  { label: "Cell first", format: "percent" },
  { label: "Cell listed", format: "percent" },
  { label: "Line first", format: "percent" },
];

/** A row for each run and group, as in the paper's Table 5. */
function groupTable(study: Study, key: GroupingKey): Table {
  const { ranked, scope } = study;
  const { name } = GROUPINGS[key];
  const withM50 = key !== "byMagnitude";
  const counts = ["Errors", "Unscored", "Detected"].map((label): TableColumn => ({ label, format: "count" }));
  return {
    kind: "table",
    id: `errors-by-${name}`,
    title: `${scope === "all" ? "All" : "Observable"} errors by ${name}`,
    caption: explained(GROUPINGS[key], groupsOf(study, key)),
    columns: [
      { label: "Run" },
      { label: name.replace(/./, (initial) => initial.toUpperCase()) },
      ...counts,
      { label: "Recall", format: "percent" },
      ...LOCALISATION_COLUMNS,
      ...(withM50 ? [{ label: "m50", format: "percent" } as const] : []),
    ],
    rows: ranked.flatMap((score) =>
      Object.entries(score[scope][key]).map(([group, { recall, unscored, localisation, m50 }]) => [
        shownName(score),
        group,
        recall.total + unscored,
        unscored,
        recall.count,
        recall,
        localisation.first.value,
        localisation.any.value,
        localisation.line.value,
        ...(withM50 ? [m50Text(m50)] : []),
      ]),
    ),
    secondary: ranked.length > 2 || key === "bySubtype" || key === "byDifficulty",
  };
}

function localisationTable({ ranked, scope }: Study): Table {
  return {
    kind: "table",
    id: "localisation",
    title: "Localisation and sensitivity",
    caption:
      "Of the detected errors, those whose changed cell is the first suspect, or is among the suspects, with the mean number of suspects. Line first is the paper's measure, which takes the same label in another statement or column too. m50 is the size of error from which at least half are detected.",
    columns: [
      { label: "Run" },
      { label: "Detected", format: "count" },
      ...LOCALISATION_COLUMNS,
      { label: "Suspects", format: "decimal" },
      { label: "m50", format: "percent" },
    ],
    rows: ranked.map((score) => {
      const { tp, localisation, m50 } = score[scope];
      return [
        shownName(score),
        tp,
        localisation.first,
        localisation.any,
        localisation.line,
        localisation.meanSuspects,
        m50Text(m50),
      ];
    }),
  };
}

export function breakdownSection(study: Study): Section {
  const keys = Object.keys(GROUPINGS) as GroupingKey[];
  return section(
    "By kind of error",
    ...keys.filter((key) => key !== "byDifficulty").map((key) => recallMap(study, key)),
    localisationTable(study),
    ...keys.map((key) => groupTable(study, key)),
  );
}
