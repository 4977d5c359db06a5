import type { Composition } from "@fvb/inject";
import { formatFigure } from "@fvb/taxonomy";
import { printable } from "../../support/output.js";

const NAME_WIDTH = 26;

/** The paper's Table 3. The first block is in percent of all instances, and the others of the changed ones. */
export function compositionTable(composition: Composition): string {
  const { total, observable, byStatus } = composition;
  const changed = total - byStatus.clean;
  const block = (title: string, counts: Record<string, number>, whole: number): string[] => [
    title,
    ...Object.entries(counts)
      .filter(([, count]) => count > 0 || counts === labels)
      .map(([name, count]) => {
        const share = whole > 0 ? `${((100 * count) / whole).toFixed(1)}%` : "";
        return `  ${printable(name).padEnd(NAME_WIDTH)}${formatFigure(count).padStart(9)}${share.padStart(8)}`;
      }),
  ];
  const companies = Object.keys(composition.byCompany).length;
  const labels = {
    All: total,
    Clean: byStatus.clean,
    Error: byStatus.error,
    "Not enough information": byStatus["not-enough-information"],
    "Observable (clean, error)": observable,
  };
  const blocks = [
    block(`Instances, from ${companies} ${companies === 1 ? "company" : "companies"}`, labels, total),
    block("By category", composition.byCategory, changed),
    block("By subtype", composition.bySubtype, changed),
    block("By magnitude", composition.byMagnitude, changed),
    block("By difficulty", composition.byDifficulty, changed),
  ];
  return `${blocks.flat().join("\n")}\n`;
}
