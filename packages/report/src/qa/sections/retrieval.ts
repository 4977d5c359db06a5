import { QA_ERROR_TYPES } from "@fvb/taxonomy/records";
import { type Section, section } from "../../blocks/block.js";
import { stackedBars } from "../../blocks/chart-specs.js";
import type { QaStudy } from "../study.js";
import { columns, GOOD_TO_BAD, rowName, rowsOf } from "./rows.js";

const CODES = ["ME", "SF", "DE"] as const;
const CAUSES = [
  ["none", "No gold"],
  ["some", "Some gold"],
  ["all", "All gold"],
] as const;

export function retrievalSection({ subjects, groups }: QaStudy): Section {
  const rows = rowsOf([...subjects, ...groups]).flatMap((row) =>
    row.retrieval ? [{ ...row, retrieval: row.retrieval }] : [],
  );
  const graded = rows.filter(({ scored }) => scored > 0);
  const parts = graded.flatMap((row) => [
    { name: rowName(row), part: "Correct", count: row.correct },
    ...CAUSES.map(([gold, label]) => ({
      name: rowName(row),
      part: `Wrong, ${label.toLowerCase()}`,
      count: row.retrieval[gold].wrong,
    })),
  ]);
  return section(
    "Retrieval against generation",
    {
      kind: "table",
      id: "failure-causes",
      title: "Answers that are not correct, by the gold evidence retrieved",
      caption: "With no gold or only some, retrieval failed. With all of it in the context, generation did.",
      columns: [
        ...columns("text", "Track", "Run"),
        ...columns("count", ...CAUSES.map(([, label]) => label)),
        ...columns("percent", "Due to retrieval", "Accuracy with all gold"),
      ],
      rows: graded.map(({ track, name, retrieval: { none, some, all } }) => [
        ...[track, name, none.wrong, some.wrong, all.wrong],
        (none.wrong + some.wrong) / (none.wrong + some.wrong + all.wrong),
        all.correct / (all.correct + all.wrong),
      ]),
    },
    {
      kind: "table",
      id: "retrieval-errors",
      title: "Retrieval errors, whatever the answer",
      caption: `${CODES.map((code) => `${QA_ERROR_TYPES[code].name}: ${QA_ERROR_TYPES[code].meaning}`).join(" ")} One gold chunk among five is always that.`,
      columns: [
        ...columns("text", "Track", "Run"),
        ...columns("count", "n"),
        ...columns("percent", ...CODES.map((code) => QA_ERROR_TYPES[code].name)),
      ],
      rows: rows.map(({ track, name, errors, retrieval: { questions } }) => [
        ...[track, name, questions],
        ...CODES.map((code) => (errors[code] ?? 0) / questions),
      ]),
    },
    parts.length > 0 && {
      kind: "chart",
      id: "failure-causes-chart",
      title: "Where answers fail",
      spec: stackedBars(parts, "Share of graded answers", { shares: true, colours: GOOD_TO_BAD }),
    },
  );
}
