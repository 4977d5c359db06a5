import { type Section, section } from "../../blocks/block.js";
import type { QaStudy } from "../study.js";
import { columns } from "./rows.js";

export function pairedSection({ pairs }: QaStudy): Section {
  return section("Paired tests", {
    kind: "table",
    id: "paired-tests",
    title: "Paired tests",
    caption:
      "On the questions graded in both runs, in their first repeat. Only A counts those that A alone got right. The p is from McNemar's exact test, and the adjusted p is that times the number of tests.",
    columns: [
      ...columns("text", "Track", "Run A", "Run B"),
      ...columns("count", "n", "Only A", "Only B"),
      ...columns("points", "Accuracy gap"),
      ...columns("p", "p", "Adjusted p"),
    ],
    rows: pairs.map((pair) => [
      ...[pair.track, pair.first, pair.second, pair.questions, pair.onlyFirst, pair.onlySecond],
      ...[pair.accuracyDifference, pair.exactP, pair.adjustedP],
    ]),
    secondary: pairs.length > 18,
  });
}
