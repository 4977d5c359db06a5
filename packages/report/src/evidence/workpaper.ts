import {
  type Cell,
  type CellRef,
  type Check,
  type Evidence,
  type Report,
  type Row,
  referredTo,
  type Statement,
  type Suspect,
  shortTitle,
} from "@fvb/taxonomy";
import type { VerifiedDocument } from "./document.js";

/** A cell, with all that a report says of it. */
export interface Figure {
  id: string;
  ref: CellRef;
  cell: Cell;
  row: Row;
  table: Table;
  /** Those of any cell that presents the same occurrence. */
  checks: Check[];
  /** The items that cast doubt on it. */
  items: Item[];
}

export interface Table {
  index: number;
  statement: Statement;
  /** It is in the earlier filing. */
  earlier: boolean;
  /** Its figures count in the coverage: it is one of the document's own tables, or has the figures of its sentences. */
  counted: boolean;
  /** Of a table that is not counted, only those that were compared with something. */
  figures: Figure[];
}

/** Something for a reviewer to decide on: a finding, or an unresolved total. */
export interface Item {
  id: string;
  kind: "error" | "warning" | "unresolved";
  /** "Error 2". */
  name: string;
  rule: string;
  message: string;
  suspects: Suspect[];
  evidence: Evidence[];
  checks: Check[];
  /** What it is about: the totals that fail, or else the figures that it names. */
  subjects: Figure[];
  /** Every figure that it rests on, the likeliest suspect first. */
  figures: Figure[];
  /** Where it is, even if it has no figure, as when a cell could not be read. */
  table: Table | undefined;
}

const KIND_NAMES: Readonly<Record<Item["kind"], string>> = {
  error: "Error",
  warning: "Warning",
  unresolved: "Unresolved",
};

export function refsOf(check: Check): CellRef[] {
  return [check.total, ...check.terms.map((term) => term.cell)];
}

function idOf({ statement, row, column }: CellRef): string {
  return `c${statement}-${row}-${column}`;
}

/** A document and its report, linked both ways: from each item to its figures, and from each figure to its items. */
export class Workpaper {
  readonly document: VerifiedDocument;
  readonly report: Report;
  readonly tables: Table[];
  readonly figures: Figure[];
  /** The report's findings in its order, and then its unresolved totals. */
  readonly items: Item[];
  readonly #byId = new Map<string, Figure>();

  constructor(document: VerifiedDocument) {
    const { set, prior, report } = document;
    this.document = document;
    this.report = report;
    const tables = (set ? referredTo(set, report, prior).statements : []).map((statement, index) => {
      const earlier = index >= (set?.statements.length ?? 0) && statement !== report.text;
      const counted = statement === report.text || (!earlier && statement.kind !== "narrative");
      return this.#filled({ index, statement, earlier, counted, figures: [] });
    });
    shareOccurrences(tables);
    this.#joinTagsToSentences(tables);
    for (const check of report.checks) {
      for (const checks of new Set(this.figuresAt(refsOf(check)).map((figure) => figure.checks))) checks.push(check);
    }
    const unresolved = report.unresolved.map(({ totals, ...rest }) => ({ ...rest, suspects: totals, checks: [] }));
    this.items = [...report.findings, ...unresolved].map((found, index) => {
      const kind = "severity" in found ? found.severity : "unresolved";
      const checks = found.checks.flatMap((check) => report.checks[check] ?? []);
      const { rule, message, suspects, evidence = [] } = found;
      const name = `${KIND_NAMES[kind]} ${index + 1}`;
      return this.#linked({ id: `f${index + 1}`, kind, name, rule, message, suspects, evidence, checks }, tables);
    });
    for (const table of tables) {
      if (table.counted) continue;
      table.figures = table.figures.filter(({ checks, items }) => checks.length + items.length > 0);
    }
    this.tables = tables
      .filter((table) => table.figures.length > 0)
      .sort((a, b) => Number(a.earlier) - Number(b.earlier));
    this.figures = this.tables.flatMap((table) => table.figures);
  }

  figure(where: CellRef | string): Figure | undefined {
    return this.#byId.get(typeof where === "string" ? where : idOf(where));
  }

  figuresAt(refs: readonly CellRef[]): Figure[] {
    return [...new Set(refs.flatMap((ref) => this.figure(ref) ?? []))];
  }

  /** The figures that no check constrains, as the report's coverage counts them. */
  get unchecked(): Figure[] {
    return this.figures.filter(({ table, checks }) => table.counted && checks.length === 0);
  }

  #filled(table: Table): Table {
    table.statement.rows.forEach((row, rowIndex) => {
      row.cells.forEach((cell, column) => {
        if (!cell) return;
        const ref = { statement: table.index, row: rowIndex, column };
        const figure = { id: idOf(ref), ref, cell, row, table, checks: [], items: [] };
        table.figures.push(figure);
        this.#byId.set(figure.id, figure);
      });
    });
    return table;
  }

  /** A tag in running text is the figure of its sentence. */
  #joinTagsToSentences(tables: readonly Table[]): void {
    const spotOf = ({ cell }: Figure): string => `${cell.at?.file} ${cell.at?.offset} ${Math.abs(cell.value)}`;
    const text = tables.find(({ statement }) => statement === this.report.text);
    const sentences = new Map(text?.figures.map((figure) => [spotOf(figure), figure]));
    for (const table of tables.filter(({ counted, earlier }) => !counted && !earlier)) {
      for (const tag of table.figures) {
        const figure = sentences.get(spotOf(tag));
        if (figure) this.#byId.set(tag.id, figure);
      }
    }
  }

  #linked(found: Omit<Item, "subjects" | "figures" | "table">, tables: readonly Table[]): Item {
    const failing = found.checks.filter(({ holds }) => !holds);
    const named = this.figuresAt(found.suspects.map(({ cell }) => cell));
    const totals = this.figuresAt((failing.length > 0 ? failing : found.checks).map(({ total }) => total));
    const subjects = failing.length > 0 || named.length === 0 ? totals : named;
    const involved = this.figuresAt(found.checks.flatMap(refsOf));
    const table = subjects[0]?.table ?? tables.find(({ statement }) => isNamedIn(found.message, statement));
    const item = { ...found, subjects, table, figures: [...new Set([...named, ...subjects, ...involved])] };
    // A figure that nothing vouches for shares the doubt of its failed checks, as does each side of a failed tie.
    const unvouched = involved.filter(({ checks }) => !checks.some(({ holds }) => holds));
    const copies = this.figuresAt(failing.filter(({ terms }) => terms.length === 1).flatMap(refsOf));
    for (const figure of new Set([...named, ...subjects, ...unvouched, ...copies])) figure.items.push(item);
    return item;
  }
}

function isNamedIn(message: string, { title, rows }: Statement): boolean {
  const names = (row: Row): boolean =>
    !!row.unread?.some(({ text }) => message.startsWith(`"${text}" in the row "${row.label}"`));
  return message.startsWith(`${shortTitle(title)}: `) || rows.some(names);
}

/** A fact that is presented twice is one figure, so what is checked in one table is checked in the other. */
function shareOccurrences(tables: readonly Table[]): void {
  const checksOf = new Map<string, Check[]>();
  for (const figure of tables.flatMap((table) => table.figures)) {
    if (figure.cell.fact?.id === undefined) continue;
    const key = `${figure.table.earlier} ${figure.cell.fact.id}`;
    figure.checks = checksOf.get(key) ?? figure.checks;
    checksOf.set(key, figure.checks);
  }
}
