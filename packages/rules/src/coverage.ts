import { type CellRef, parseStatements, type Report, type StatementsInput, type Suspect } from "@fvb/taxonomy";
import { suspectOf } from "./findings/suspects.js";
import { type Figure, figuresOf, type Ledger, ledgersOf } from "./ledger.js";
import { textOf } from "./prose/text.js";

function keyOf({ statement, row, column }: CellRef): string {
  return `${statement},${row},${column}`;
}

/** A set of figures' occurrences. They come in runs, so sixteen share an entry, and a long table takes little memory. */
export class Occurrences {
  readonly #runs: Map<number, number> = new Map();

  add(occurrence: number): void {
    this.#runs.set(occurrence >> 4, (this.#runs.get(occurrence >> 4) ?? 0) | (1 << (occurrence & 15)));
  }

  has(occurrence: number): boolean {
    return (((this.#runs.get(occurrence >> 4) ?? 0) >> (occurrence & 15)) & 1) === 1;
  }
}

/** The figures that a reader sees. A tagged one that stands in no table counts as the figure of its sentence. */
export function countedFigures(ledger: Ledger): readonly Figure[] {
  const quoted = textOf(ledger).figures;
  const tables = ledger.tables.filter(({ statement }) => statement.kind !== "narrative");
  return tables.length === ledger.tables.length && quoted.length === 0
    ? ledger.figures
    : figuresOf(tables).concat(quoted);
}

/** The figures that no check of a report constrains: a wrong one among them would go unnoticed. */
export function uncheckedCells(statements: StatementsInput, report: Report, prior?: StatementsInput): Suspect[] {
  const refs = new Set(
    report.checks.flatMap(({ total, terms }) => [total, ...terms.map(({ cell }) => cell)].map(keyOf)),
  );
  const ledgers = ledgersOf(parseStatements(statements), prior ? parseStatements(prior) : undefined);
  const figures = ledgers.flatMap((ledger) => ledger.figures.concat(textOf(ledger).figures));
  const checked = new Set(figures.filter(({ ref }) => refs.has(keyOf(ref))).map(({ occurrence }) => occurrence));
  return ledgers
    .flatMap(countedFigures)
    .filter(({ occurrence }) => !checked.has(occurrence))
    .map((figure) => suspectOf(figure));
}
