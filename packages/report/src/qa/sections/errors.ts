import { QA_ERROR_CODES, QA_ERROR_TYPES, type QaErrorCode } from "@fvb/taxonomy/records";
import { type Block, type Section, section } from "../../blocks/block.js";
import { heatMap } from "../../blocks/chart-specs.js";
import type { QaStudy } from "../study.js";
import { columns, rowName, rowsOf, type TrackRow } from "./rows.js";

function level(id: string, title: string, codes: readonly QaErrorCode[], all: readonly TrackRow[]): Block[] {
  const rows = all.filter(({ errors }) => codes.some((code) => errors[code]));
  if (rows.length === 0) return [];
  const cells = rows.flatMap((row) =>
    codes.map((code) => {
      const shade = (row.errors[code] ?? 0) / row.scored;
      return { row: rowName(row), column: code, shade, label: (shade * 100).toFixed(0) };
    }),
  );
  return [
    {
      kind: "table",
      id,
      title,
      caption: `${codes.map((code) => `${code} ${QA_ERROR_TYPES[code].name.toLowerCase()}`).join(", ")}. An answer may have several.`,
      columns: [...columns("text", "Track", "Run"), ...columns("count", "Not correct", ...codes)],
      rows: rows.map(({ track, name, scored, correct, errors }) => [
        track,
        name,
        scored - correct,
        ...codes.map((code) => errors[code] ?? 0),
      ]),
    },
    { kind: "chart", id: `${id}-map`, title: `${title}, in % of graded answers`, spec: heatMap(cells) },
  ];
}

export function errorsSection({ subjects, groups }: QaStudy): Section {
  const rows = rowsOf([...subjects, ...groups]);
  const judged = QA_ERROR_CODES.filter((code) => QA_ERROR_TYPES[code].category !== "retrieval");
  const blocks = [
    ...level(
      "error-types",
      "Error types",
      judged.filter((code) => !QA_ERROR_TYPES[code].parent),
      rows,
    ),
    ...level(
      "error-subtypes",
      "Error subtypes",
      judged.filter((code) => QA_ERROR_TYPES[code].parent),
      rows,
    ),
  ];
  return section(
    "Errors",
    ...blocks.filter(({ kind }) => kind === "table"),
    ...blocks.filter(({ kind }) => kind === "chart"),
  );
}
