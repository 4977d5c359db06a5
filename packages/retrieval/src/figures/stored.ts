import {
  type Period,
  parseJson,
  periodAt,
  rolesOf,
  type Statement,
  type StatementKind,
  shiftPoint,
} from "@fvb/taxonomy";
import type { Chunk } from "../chunk.js";
import { figuresId } from "../store/indexed-form.js";
import { currencyIn } from "./wording.js";

/** A row of a table, with what a question may call it. */
export interface StoredRow {
  table: string;
  kind: StatementKind;
  label: string;
  /** The nearest row above it that has no figures. */
  heading?: string | undefined;
  role?: string | undefined;
  figures: StoredFigure[];
}

export interface StoredFigure {
  /** In whole units, with the sign of its tag if it has one. */
  value: number;
  unit?: string | undefined;
  period: Period;
  concept?: string | undefined;
  /** The XBRL members that it is for, by their prefixed names. */
  members?: string[] | undefined;
  place?: string | undefined;
}

const GROUP = /\b(?:group|consolidated)\b/i;

/** The figures of statements, without those that have no period or that the reader only guessed. */
export function rowsOf(statements: readonly Statement[]): StoredRow[] {
  return statements.flatMap((statement) => {
    const { title, kind, columns } = statement;
    const roles = rolesOf(statement);
    const hasGroup = columns.some(({ label }) => GROUP.test(label));
    let heading: string | undefined;
    return statement.rows.flatMap(({ label, cells }, row): StoredRow[] => {
      if (cells.every((cell) => cell === null)) heading = label;
      const figures = cells.flatMap((cell, column): StoredFigure[] => {
        const period = periodAt(statement, row, column);
        // Outside the primary statements, only a tag says whose figure it is.
        if (!cell || !period || (!cell.fact && (cell.doubt || kind === "other" || kind === "equity"))) return [];
        const label = columns[column]?.label ?? "";
        // Beside the group's columns stand the parent's own.
        if (hasGroup && !cell.fact && !GROUP.test(label)) return [];
        const { fact, unit = currencyIn(label), place, scale = 0 } = cell;
        const printed = unit === "percent" && !fact ? cell.value : shiftPoint(cell.value, scale);
        const members = fact?.members && Object.values(fact.members);
        const value = fact?.negated ? -printed : printed;
        return [{ value, unit, period, concept: fact?.concept, members, place }];
      });
      return figures.length > 0 ? [{ table: title, kind, label, heading, role: roles[row], figures }] : [];
    });
  });
}

/** The hidden chunk that keeps the figures of a chunk's statements. */
export function figuresChunk({ id, metadata, origin, statements = [] }: Chunk): Chunk {
  const text = JSON.stringify(rowsOf(statements));
  return { id: figuresId(metadata.doc ?? id), title: "", text, metadata, ...(origin && { origin }) };
}

export function storedRows({ text }: Chunk): StoredRow[] {
  return parseJson(text, "The index's figures") as StoredRow[];
}
