import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { figuresIn, type Judgement } from "@fvb/rules";
import { groupBy } from "@fvb/taxonomy";

/** Without sign, point or scale, which a reader may come to see differently. */
function digitsOf(value: number | string): string {
  return Number(value)
    .toFixed(6)
    .replace(/\D/g, "")
    .replace(/^0+|0+$/g, "");
}

/** From tables of audited findings, a test of whether a failure in a published document is one of its real errors. */
export function realErrorsIn(tables: readonly string[]): (document: string, failure: Judgement) => boolean {
  const rows = tables.flatMap((path) => readFileSync(path, "utf8").split("\n")).map((line) => line.split("\t"));
  const real = groupBy(
    rows.filter(([, , verdict]) => verdict === "real"),
    ([file = ""]) => basename(file),
  );
  return (document, { relation, candidates }) => {
    const values = [
      ...figuresIn(relation).map(({ cell }) => cell.value),
      ...candidates.map(({ suggested }) => suggested),
    ];
    const own = new Set(values.filter(Boolean).map(digitsOf));
    // A figure or two of few digits may be anywhere.
    const isSame = (figures: string): boolean =>
      figures
        .split(" ")
        .map(digitsOf)
        .filter((each) => own.has(each))
        .join("").length > 3;
    return real.get(basename(document))?.some(([, , , , figures = ""]) => isSame(figures)) ?? false;
  };
}
