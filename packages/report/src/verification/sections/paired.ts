import { type Chart, type Note, type Section, section, type Table, type TableColumn } from "../../blocks/block.js";
import { cellParts } from "../../blocks/cell-text.js";
import { type HeatCell, heatMap } from "../../blocks/chart-specs.js";
import { counted } from "../../words.js";
import type { Comparison } from "../compare.js";
import { type Study, shownName } from "../study.js";

/** The usual level of significance, to go with the 95% intervals. */
const LEVEL = 0.05;
const DIFFERENCE: TableColumn = { label: "Accuracy gap", format: "points" };

function isSignificant({ adjustedP }: Comparison): boolean {
  return adjustedP < LEVEL;
}

function summary({ pairs, sets, scope }: Study): Note {
  const agreements = sets
    .filter(({ runs, fleissKappa }) => runs.length > 2 && !Number.isNaN(fleissKappa))
    .map(({ runs, fleissKappa }) => ` Fleiss's kappa over ${runs.length} runs is ${fleissKappa.toFixed(2)}.`);
  const differing = pairs.filter(isSignificant).length;
  return {
    kind: "note",
    text: `Accuracy on ${scope} instances differs in ${differing} of ${counted(pairs.length, "pair")} of runs, by McNemar's exact test at ${LEVEL} with Bonferroni's correction.${agreements.join("")}`,
  };
}

function matrix({ ranked }: Study): Chart {
  const paired = ranked.filter(({ comparisons }) => comparisons.length > 0);
  const widest = Math.max(
    ...paired.flatMap(({ comparisons }) => comparisons.map((pair) => pair.accuracyDifference.value || 0)),
  );
  const cells = paired.flatMap((score, row) =>
    paired.map((other, column): HeatCell => {
      const pair = score.comparisons.find((each) => each.with === other.name);
      const gap = pair?.accuracyDifference.value ?? Number.NaN;
      const label = `${cellParts(gap, DIFFERENCE).figure}${pair && isSignificant(pair) ? "*" : ""}`;
      return {
        row: `${shownName(score)} [${row + 1}]`,
        column: `[${column + 1}]`,
        shade: gap / Math.max(widest, 0.1),
        label,
      };
    }),
  );
  return {
    kind: "chart",
    id: "accuracy-gaps",
    title: "Accuracy of the row less that of the column, in points",
    caption: "A star marks a gap that is significant after correction.",
    spec: heatMap(cells, { diverging: true }),
  };
}

function pairTable({ pairs, scores }: Study): Table {
  const counts = ["n", "Only A", "Only B"].map((label): TableColumn => ({ label, format: "count" }));
  const names = scores.map(shownName);
  const chances = ["p", "Exact p", "Adjusted p"].map((label): TableColumn => ({ label, format: "p" }));
  return {
    kind: "table",
    id: "paired-tests",
    title: "Paired tests",
    caption:
      "On the instances that both runs scored, in their first repeat. Only A counts those that A alone got right. χ² and p are McNemar's, with continuity correction; the adjusted p is the exact one times the number of pairs. They take instances as independent, as the paper does. The gaps in accuracy and in balanced accuracy have 95% intervals from a bootstrap over companies. Kappa is Cohen's.",
    columns: [
      { label: "Run A" },
      { label: "Run B" },
      ...counts,
      { label: "χ²", format: "decimal" },
      ...chances,
      DIFFERENCE,
      { label: "Balanced gap", format: "points" },
      { label: "Kappa", format: "decimal" },
    ],
    rows: pairs.map((pair) => [
      names[pair.first],
      names[pair.second],
      pair.instances,
      pair.onlyFirst,
      pair.onlySecond,
      pair.chiSquare,
      pair.p,
      pair.exactP,
      pair.adjustedP,
      pair.accuracyDifference,
      pair.balancedAccuracyDifference,
      pair.kappa,
    ]),
    secondary: pairs.length > 10,
  };
}

export function pairedSection(study: Study): Section {
  const { length } = study.pairs;
  return section("Paired tests", length > 1 && summary(study), length > 1 && matrix(study), pairTable(study));
}
