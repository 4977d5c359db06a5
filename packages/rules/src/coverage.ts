import { type CellRef, parseStatements, type Report, type StatementsInput, type Suspect } from "@fvb/taxonomy";
import { suspectOf } from "./findings/suspects.js";
import { ledgersOf } from "./ledger.js";

function keyOf({ statement, row, column }: CellRef): string {
  return `${statement},${row},${column}`;
}

/** The figures that no check of a report constrains: a wrong one among them would go unnoticed. */
export function uncheckedCells(statements: StatementsInput, report: Report): Suspect[] {
  const refs = new Set(
    report.checks.flatMap(({ total, terms }) => [total, ...terms.map(({ cell }) => cell)].map(keyOf)),
  );
  const figures = ledgersOf(parseStatements(statements)).flatMap((ledger) => ledger.figures);
  const checked = new Set(figures.filter(({ ref }) => refs.has(keyOf(ref))).map(({ occurrence }) => occurrence));
  return figures
    .filter(({ occurrence, table }) => table.statement.kind !== "narrative" && !checked.has(occurrence))
    .map((figure) => suspectOf(figure));
}
