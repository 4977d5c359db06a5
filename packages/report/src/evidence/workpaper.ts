import { addTo, type CellRef, type Check, type Report, referredTo, type StatementSet } from "@fvb/taxonomy";

/** A document and what the verifier found in it. An unreadable one has no `set`. */
export interface VerifiedDocument {
  source: string;
  set?: StatementSet;
  /** The earlier filing, if the verifier was given one. The report's references count on into its statements. */
  prior?: StatementSet;
  report: Report;
}

/** `warning` is a figure that only a warning casts doubt on, such as a restated comparative. */
export type Mark = "footed" | "tied" | "footed-tied" | "unchecked" | "suspect" | "warning";

/** All that a report says of one figure. Checks and findings are indexes into the report's. */
export interface Standing {
  mark: Mark;
  /** Those that fail first. */
  checks: number[];
  findings: number[];
  /** The likeliest cause of an error. */
  prime: boolean;
}

const UNCHECKED: Standing = { mark: "unchecked", checks: [], findings: [], prime: false };

function cellsOf(check: Check): CellRef[] {
  return [check.total, ...check.terms.map((term) => term.cell)];
}

/** A document, indexed by cell, with the element ids that its part of the page uses. */
export class Workpaper {
  readonly id: string;
  readonly source: string;
  /** With the earlier filing's statements after its own, and then the figures of its prose. */
  readonly set: StatementSet;
  readonly ownStatements: number;
  readonly report: Report;
  readonly #checksByCell: Map<string, number[]>;
  readonly #findingsByCell: Map<string, number[]>;
  readonly #findingsByCheck: Map<number, number[]>;

  constructor({ source, set, prior, report }: VerifiedDocument, index: number) {
    this.id = `d${index}`;
    this.source = source;
    const own = set?.statements ?? [];
    const earlier = prior?.statements.map((statement) => ({ ...statement, filing: "Earlier filing" })) ?? [];
    this.set = referredTo({ ...set, statements: own }, report, { statements: earlier });
    this.ownStatements = own.length;
    this.report = report;
    this.#checksByCell = indexBy(report.checks, (check) => cellsOf(check).map((cell) => this.cellId(cell)));
    this.#findingsByCell = indexBy(report.findings, ({ suspects }) => suspects.map(({ cell }) => this.cellId(cell)));
    this.#findingsByCheck = indexBy(report.findings, (finding) => finding.checks);
  }

  statementId(statement: number): string {
    return `${this.id}-${statement}`;
  }

  cellId({ statement, row, column }: CellRef): string {
    return `${this.statementId(statement)}-${row}-${column}`;
  }

  checkId(check: number): string {
    return `${this.id}c${check}`;
  }

  findingId(finding: number): string {
    return `${this.id}f${finding}`;
  }

  standing(ref: CellRef): Standing {
    const id = this.cellId(ref);
    const checks = this.#checksByCell.get(id) ?? [];
    const named = this.#findingsByCell.get(id);
    if (checks.length === 0 && !named) return UNCHECKED;
    const holding = checks.filter((check) => this.report.checks[check]?.holds);
    const failing = checks.filter((check) => !this.report.checks[check]?.holds);
    const ordered = [...failing, ...holding];
    if (!named && holding.length > 0) return { ...UNCHECKED, mark: this.#vouched(holding), checks: ordered };

    // A figure that nothing vouches for shares the doubt of its failed checks, even if no finding lists it.
    const findings = named ?? [...new Set(failing.flatMap((check) => this.#findingsByCheck.get(check) ?? []))];
    const errors = findings.map((index) => this.report.findings[index]).filter((each) => each?.severity === "error");
    const prime = errors.some((error) => error?.suspects[0] && this.cellId(error.suspects[0].cell) === id);
    return { mark: errors.length > 0 ? "suspect" : "warning", checks: ordered, findings, prime };
  }

  #vouched(holding: number[]): Mark {
    const kinds = new Set(holding.map((check) => this.report.checks[check]?.kind));
    if (kinds.size > 1) return "footed-tied";
    return kinds.has("foot") ? "footed" : "tied";
  }
}

/** From each key to the positions of the items that have it. */
function indexBy<Item, Key>(items: readonly Item[], keysOf: (item: Item) => Key[]): Map<Key, number[]> {
  const index = new Map<Key, number[]>();
  for (const [position, item] of items.entries()) {
    for (const key of new Set(keysOf(item))) addTo(index, key, position);
  }
  return index;
}
