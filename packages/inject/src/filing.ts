import { type Figure, figuresIn, ledgersOf, quotedFigures, type Relation, verifySet } from "@fvb/rules";
import {
  type CellRef,
  type Check,
  currentColumn,
  FvbError,
  type Role,
  type StatementKind,
  type StatementSet,
} from "@fvb/taxonomy";

/** Clean statements, with what an error type needs in order to choose a figure. */
export interface CleanFiling {
  set: StatementSet;
  /** In printed order. */
  figures: readonly Figure[];
  /** What the clean statements declare, tie and foot. Each one holds. */
  relations: readonly Constraint[];
}

export type Constraint = Relation & { rule: string };

export function keyOf({ statement, row, column }: CellRef): string {
  return `${statement} ${row} ${column}`;
}

/** Throws an `FvbError` unless the statements are known to be clean. */
export function prepareFiling(set: StatementSet): CleanFiling {
  const { verdict, findings, checks } = verifySet(set);
  const fault = findings.find(({ severity }) => severity === "error");
  if (fault) throw new FvbError("input", `It fails its own checks: ${fault.message}`);
  if (verdict !== "consistent")
    throw new FvbError("input", "Nothing in it can be checked, so it is not known to be clean");
  return filingOf(set, checks);
}

/** Statements with the checks that are known to hold in them, whatever else may be wrong. */
export function filingOf(set: StatementSet, checks: readonly Check[]): CleanFiling {
  const ledgers = ledgersOf(set);
  const figures = ledgers.flatMap((ledger) => ledger.figures);
  return {
    set,
    figures,
    relations: constraintsOf(checks, figures.concat(ledgers.flatMap(quotedFigures)), (ref) => ref),
  };
}

/** The checks that hold, on the figures that `locate` finds for their cells. */
export function constraintsOf(
  checks: readonly Check[],
  figures: readonly Figure[],
  locate: (ref: CellRef) => CellRef,
): Constraint[] {
  const byKey = new Map(figures.map((figure) => [keyOf(figure.ref), figure]));
  const figureAt = (ref: CellRef): Figure => byKey.get(keyOf(locate(ref))) as Figure;
  const held = checks
    .filter((check) => check.holds)
    .map(({ rule, kind, basis, operation, total, terms: parts }): Constraint => {
      const terms = parts.map(({ cell, weight }) => ({ figure: figureAt(cell), weight }));
      const divisor = operation === "quotient" ? terms.pop() : undefined;
      return { rule, kind, basis, total: figureAt(total), terms, divisor };
    });
  // A sum that is inferred from the layout counts only where the filing declares nothing of one of its figures.
  const declared = new Set(
    held.filter(({ kind, basis }) => kind === "foot" && basis === "declared").flatMap(figuresIn),
  );
  return held.filter(
    (relation) => relation.basis !== "inferred" || figuresIn(relation).some((figure) => !declared.has(figure)),
  );
}

function roleOf({ table, ref }: Figure): Role | undefined {
  return table.roles[ref.row];
}

export function isCurrent({ table, ref }: Figure): boolean {
  return ref.column === currentColumn(table.statement);
}

/** The figures of one statement: all of them, or those of the lines with these roles. */
export function figuresWith(filing: CleanFiling, kind: StatementKind, ...roles: Role[]): Figure[] {
  return filing.figures.filter(
    (figure) =>
      figure.table.statement.kind === kind && (roles.length === 0 || roles.some((role) => role === roleOf(figure))),
  );
}

/** The sums of several lines within one statement. */
export function sumsOf(filing: CleanFiling): Constraint[] {
  return filing.relations.filter(({ kind, terms, divisor }) => kind === "foot" && terms.length > 1 && !divisor);
}

/** What the sums add up: the subtotals, which are sums themselves, and the lines, which are not. */
export function partsOf(filing: CleanFiling): { lines: Figure[]; subtotals: Figure[] } {
  const sums = sumsOf(filing);
  const totals = new Set(sums.map(({ total }) => total));
  const added = new Set(sums.flatMap(({ terms }) => terms.map(({ figure }) => figure)));
  const parts = filing.figures.filter((figure) => added.has(figure));
  return {
    lines: parts.filter((figure) => !totals.has(figure)),
    subtotals: parts.filter((figure) => totals.has(figure)),
  };
}
