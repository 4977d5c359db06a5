import { findMentions, plainLabel, type StatementSet } from "@fvb/taxonomy";
import { shareHeld, termsOf } from "../terms.js";
import { LONGEST_LOCATION, type LocatedPlace, locate } from "./locate.js";

/** Of the words around a sentence's figure, a location must quote this share. */
const LEAST_QUOTED = 0.6;

/**
 * `locate` for a document with notes and sentences, where a label such as "Total" stands in dozens of tables. Lines that
 * print a figure which the location gives come first, and then those of a table that it names.
 */
export function locateInReport(location: string, set: StatementSet): LocatedPlace[] {
  const text = location.slice(0, LONGEST_LOCATION);
  const sizes = findMentions(text).map(({ digits }) => Number(digits.replaceAll(",", "")));
  const printsFigure = ({ statement, row, column }: LocatedPlace): boolean =>
    set.statements[statement]?.rows[row]?.cells.some(
      (cell, at) => cell && at === (column ?? at) && sizes.includes(Math.abs(cell.value)),
    ) ?? false;
  const [terms, words] = [termsOf(text), plainLabel(text.replace(/[()]/g, " "))];
  const holds = (name: string): boolean => words.includes(plainLabel(name.replace(/[()]/g, " ")));

  // A title, a label and a figure together leave no doubt, and nor do a figure and the words around it. The
  // figure that is given first is the one meant.
  const sure = set.statements.flatMap(({ kind, title, rows }, statement) => {
    if (kind !== "narrative" && !holds(title)) return [];
    return rows.flatMap(({ label, cells }, row) => {
      const columns = [...cells.keys()].filter((column) => printsFigure({ statement, row, column }));
      if (columns.length === 0) return [];
      const fit = kind === "narrative" ? shareHeld(termsOf(label), terms) : holds(label) ? 2 + label.length : 0;
      const order = (column: number): number => sizes.indexOf(Math.abs(cells[column]?.value ?? 0));
      return fit < LEAST_QUOTED
        ? []
        : columns.map((column) => ({ place: { statement, row, column }, fit, order: order(column) }));
    });
  });
  if (sure.length > 0) return sure.sort((a, b) => a.order - b.order || b.fit - a.fit).map(({ place }) => place);
  const tables = set.statements.map((each) => (each.kind === "narrative" ? { ...each, rows: [] } : each));
  const isTitled = ({ statement }: LocatedPlace): boolean => holds(tables[statement]?.title ?? "");
  const rank = (place: LocatedPlace): number => 2 * Number(printsFigure(place)) + Number(isTitled(place));
  return locate(text, { statements: tables }).sort((a, b) => rank(b) - rank(a));
}
