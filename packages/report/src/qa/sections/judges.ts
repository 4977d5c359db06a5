import { type Section, section } from "../../blocks/block.js";
import type { QaStudy } from "../study.js";
import { columns } from "./rows.js";

export function judgesSection({ runs }: QaStudy): Section {
  const panels = runs.map(({ score }) => score).filter(({ agreement }) => agreement.judges.length > 1);
  const secondary = panels.length > 3;
  return section(
    "Judges",
    {
      kind: "table",
      id: "judges",
      title: "Each judge alone",
      columns: [
        ...columns("text", "Run", "Judge"),
        ...columns("count", "Graded", "Unscored"),
        ...columns("percent", "Correct"),
      ],
      rows: panels.flatMap(({ name, agreement }) =>
        agreement.judges.map(({ judge, graded, unscored, correct }) => [
          name,
          judge,
          graded,
          unscored,
          correct / graded,
        ]),
      ),
      secondary,
    },
    {
      kind: "table",
      id: "judge-agreement",
      title: "Agreement between judges",
      caption: "On the four-way label. Kappa is Cohen's for two judges and Fleiss's for all.",
      columns: [
        ...columns("text", "Run", "Judges"),
        ...columns("count", "n"),
        ...columns("percent", "Agree"),
        ...columns("decimal", "Kappa"),
      ],
      rows: panels.flatMap(({ name, agreement: { pairs, fleissKappa } }) => [
        ...pairs.map(({ first, second, agreement, kappa }) => [
          name,
          `${first} and ${second}`,
          agreement.total,
          agreement,
          kappa,
        ]),
        ...(pairs.length > 1 ? [[name, "All", undefined, undefined, fleissKappa]] : []),
      ]),
      secondary,
    },
  );
}
