import { LIKERT_DIMENSIONS } from "@fvb/taxonomy/records";
import { type Section, section } from "../../blocks/block.js";
import { heatMap } from "../../blocks/chart-specs.js";
import type { QaStudy } from "../study.js";
import { capitalised, columns, rowName, rowsOf } from "./rows.js";

const [LEAST, MOST] = [1, 5];

export function qualitySection({ subjects, groups }: QaStudy): Section {
  const rows = rowsOf([...subjects, ...groups]).filter(({ likert }) => Object.keys(likert).length > 0);
  const cells = rows.flatMap((row) =>
    LIKERT_DIMENSIONS.map((dimension) => {
      const score = row.likert[dimension] ?? Number.NaN;
      return {
        row: rowName(row),
        column: capitalised(dimension),
        shade: (score - LEAST) / (MOST - LEAST),
        label: score.toFixed(2),
      };
    }),
  );
  return section(
    "Likert scores",
    {
      kind: "table",
      id: "likert",
      title: "Likert scores, from 1 to 5",
      columns: [...columns("text", "Track", "Run"), ...columns("decimal", ...LIKERT_DIMENSIONS.map(capitalised))],
      rows: rows.map(({ track, name, likert }) => [
        track,
        name,
        ...LIKERT_DIMENSIONS.map((dimension) => likert[dimension]),
      ]),
    },
    rows.length > 1 && { kind: "chart", id: "likert-map", title: "The five dimensions", spec: heatMap(cells) },
  );
}
