import { ledgersOf, quotedFigures } from "@fvb/rules";
import { readText } from "@fvb/statements";
import { FvbError, plainLabel, type Statement, type StatementSet } from "@fvb/taxonomy";
import {
  type ChangedCell,
  type Instance,
  isTier,
  type LocatedCell,
  type VerificationAnswer,
} from "@fvb/taxonomy/records";
import { falsePositivePattern } from "./false-positive.js";
import { gradeExplanation } from "./grade.js";
import { type LocatedPlace, locate } from "./locate.js";
import { locateInReport } from "./locate-in-report.js";

/** What a verifier already knows: the statements that it read, and its suspects in them. */
export interface Pointed {
  set: StatementSet;
  places: LocatedPlace[];
}

/**
 * Compares a flag with the answer key. It finds the cells that the location names, and grades the explanation or, for
 * a false alarm, sorts it. Any other answer comes back as it is.
 */
export function assess(instance: Instance, answer: VerificationAnswer): VerificationAnswer {
  if (answer.verdict !== "error") return answer;
  const set = withSentences(readIfPossible(instance));
  const find = isTier(instance.rendering) ? locateInReport : locate;
  return assessPointed(instance, answer, { set, places: answer.location ? find(answer.location, set) : [] });
}

/** With the figures of its prose as a last statement, where a verifier's suspects have them. */
export function withSentences(set: StatementSet): StatementSet {
  const [first] = set.prose ? ledgersOf(set).flatMap(quotedFigures) : [];
  return first ? { ...set, statements: [...set.statements, first.table.statement] } : set;
}

export function assessPointed({ label }: Instance, answer: VerificationAnswer, pointed: Pointed): VerificationAnswer {
  const { set, places } = pointed;
  const located = { ...answer, located: places.map((place) => nameOf(place, set)) };
  if (!label) return located;
  if (label.status === "clean")
    return { ...located, pattern: falsePositivePattern(answer.explanation, answer.location) };
  const changed = label.errors.flatMap(({ cells }) => cells);
  const rank = places.findIndex((place) => changed.some((cell) => holds(place, cell, set))) + 1;
  const scale = set.statements[0]?.rows.flatMap(({ cells }) => cells).find(Boolean)?.scale ?? 0;
  const grade = answer.explanation && gradeExplanation(answer.explanation, label, { scale, locatedRank: rank });
  return { ...located, locatedRank: rank || undefined, grade: grade || undefined };
}

/** Bounds the memory of a run over many filings. */
const MOST_UNCHANGED = 500;
/** The instances of one filing share the statements that they leave unchanged, so those are read once. */
const unchanged = new Map<string, Statement>();

/** A model's answer stands even on a text that we cannot read ourselves. */
function readIfPossible({ text, label }: Instance): StatementSet {
  const changedKinds = label?.errors.flatMap(({ cells }) => cells.map(({ kind }) => kind)) ?? [];
  if (unchanged.size >= MOST_UNCHANGED) unchanged.clear();
  try {
    return readText(text, {
      get: (block) => unchanged.get(block),
      set: (block, statement) => changedKinds.includes(statement.kind) || unchanged.set(block, statement),
    });
  } catch (error) {
    if (error instanceof FvbError) return { statements: [] };
    throw error;
  }
}

function nameOf(place: LocatedPlace, set: StatementSet): LocatedCell {
  const statement = set.statements[place.statement];
  return {
    statement: statement?.title ?? "",
    label: statement?.rows[place.row]?.label ?? "",
    column: place.column === undefined ? undefined : statement?.columns[place.column]?.label,
  };
}

/** The figure must match too, since a statement may print one label on several lines. A sentence is its own label. */
function holds(place: LocatedPlace, changed: ChangedCell, set: StatementSet): boolean {
  const statement = set.statements[place.statement];
  const row = statement?.rows[place.row];
  if (!row || !changed.visible || statement.kind !== changed.kind) return false;
  const cells = place.column === undefined ? row.cells : [row.cells[place.column]];
  return (
    cells.some((cell) => cell && Math.abs(cell.value - changed.changed) <= 0.51 * 10 ** -Math.max(cell.decimals, 0)) &&
    (row.quote
      ? changed.label.includes(row.label.replace(/^…|…$/g, ""))
      : plainLabel(row.label) === plainLabel(changed.label))
  );
}
