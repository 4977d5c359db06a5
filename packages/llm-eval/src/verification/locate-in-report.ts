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
  const [terms, words] = [termsOf(text), wordsOf(text)];
  const holds = (name: string): boolean => words.includes(wordsOf(name));
  // "Change 24 vs. 23" is a heading, and gives no figure.
  const given = set.statements.map(({ title, columns }) =>
    findMentions(
      [title, ...columns.map(({ label }) => label)].reduce(
        (rest, name) => rest.replace(name, " ".repeat(name.length)),
        text,
      ),
    ),
  );
  /** Where the location gives the figure of a cell, or of some cell of a line. */
  const givenAt = ({ statement, row, column }: LocatedPlace): number | undefined => {
    const cells = set.statements[statement]?.rows[row]?.cells.filter((_, at) => at === (column ?? at)) ?? [];
    const sizes = cells.map((cell) => cell && Math.abs(cell.value));
    return given[statement]?.find(({ digits }) => sizes.includes(Number(digits.replaceAll(",", ""))))?.start;
  };

  // A title, a label and a figure together leave no doubt, and nor do a figure and the words around it. The
  // figure that is given first is the one meant.
  const sure = set.statements.flatMap(({ kind, title, rows, columns }, statement) => {
    if (kind !== "narrative" && !holds(title)) return [];
    return rows.flatMap(({ label }, row) =>
      columns.flatMap((heading, column) => {
        const place = { statement, row, column };
        const at = givenAt(place);
        if (at === undefined) return [];
        if (kind !== "narrative")
          return holds(label) ? { place, at, fit: 1 + title.length + label.length + Number(holds(heading.label)) } : [];
        const fit = shareHeld(termsOf(label), terms);
        return fit < LEAST_QUOTED ? [] : { place, at, fit };
      }),
    );
  });
  if (sure.length > 0) return sure.sort((a, b) => a.at - b.at || b.fit - a.fit).map(({ place }) => place);
  const tables = set.statements.map((each) => (each.kind === "narrative" ? { ...each, rows: [] } : each));
  const rank = (place: LocatedPlace): number =>
    2 * Number(givenAt(place) !== undefined) + Number(holds(tables[place.statement]?.title ?? ""));
  return locate(text, { statements: tables }).sort((a, b) => rank(b) - rank(a));
}

function wordsOf(text: string): string {
  return plainLabel(text.replace(/[()]/g, " "));
}
