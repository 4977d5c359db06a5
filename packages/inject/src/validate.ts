import { FvbError, type StatementSet, shiftPoint } from "@fvb/taxonomy";
import type { ChangedCell, InjectedError } from "@fvb/taxonomy/records";

/** Statements and the text that is shown of them. */
export interface Rendered {
  set: StatementSet;
  text: string;
}

interface CellDifference extends Pick<ChangedCell, "statement" | "label" | "column" | "original" | "changed"> {
  /** The last printed place of the clean figure. */
  unit: number;
}

/** A measured magnitude is recorded to four digits. */
const MAGNITUDE_PRECISION = 1e-3;

/**
 * The checks of the paper's section 5.4, on the finished instance: the labelled cells and no others differ from the
 * clean statements, by the labelled values and magnitude, and the text differs exactly if one of them is visible.
 */
export function validateInstance(clean: Rendered, instance: Rendered, errors: readonly InjectedError[]): void {
  const fail = (fault: string): never => {
    throw new FvbError("usage", `An instance of ${errors.map(({ subtype }) => subtype).join(" and ")} ${fault}`);
  };
  const differences = differencesOf(clean.set, instance.set);
  const labelled = errors.flatMap(({ cells }) => cells);
  if (differences.length !== labelled.length) fail(`changes ${differences.length} cells but labels ${labelled.length}`);
  for (const { cells, magnitude } of errors) {
    const [first] = cells.map(
      (cell) => differences.find((difference) => records(cell, difference)) ?? fail(`mislabels "${cell.label}"`),
    );
    if (first && !hasMagnitude(first, magnitude)) fail(`does not change "${first.label}" by ${magnitude}%`);
  }
  const visible = labelled.some((cell) => cell.visible);
  if (visible !== (instance.text !== clean.text))
    fail(visible ? "reads the same as the clean text" : "shows a hidden change");
}

function records(cell: ChangedCell, difference: CellDifference): boolean {
  return (["statement", "label", "column", "original", "changed"] as const).every(
    (key) => cell[key] === difference[key],
  );
}

function hasMagnitude({ original, changed, unit }: CellDifference, percent: number): boolean {
  const wanted = (Math.abs(original) * percent) / 100;
  return Math.abs(Math.abs(changed - original) - wanted) <= unit / 2 + wanted * MAGNITUDE_PRECISION;
}

function differencesOf(clean: StatementSet, changed: StatementSet): CellDifference[] {
  const differences: CellDifference[] = [];
  clean.statements.forEach(({ title, columns, rows }, statement) => {
    rows.forEach(({ label, cells }, row) => {
      cells.forEach((cell, column) => {
        const value = changed.statements[statement]?.rows[row]?.cells[column]?.value ?? Number.NaN;
        if (!cell || cell.value === value) return;
        const place = { statement: title, label, column: columns[column]?.label ?? "" };
        differences.push({ ...place, original: cell.value, changed: value, unit: shiftPoint(1, -cell.decimals) });
      });
    });
  });
  return differences;
}
