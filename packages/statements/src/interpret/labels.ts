import { parsePeriod, roleOfLabel, says } from "@fvb/taxonomy";
import type { Grid, RawCell } from "../grid.js";
import { type Line, PLACEHOLDER } from "./lines.js";
import { hasFigures, type TableRow } from "./table.js";

/** An account number, a mark, or a field's name: `BS_TOT_ASSET`, `us-gaap:Assets`. */
const CODE = /^(?:[\d.,() -]+|\W+|[A-Z\d]+(?:_[A-Z\d]+)+|[a-z-]+:[A-Z]\w+)$/;

/** Gives a row's label cells, leaving out a column of codes or one that says the same on every row. */
export function labeller(lines: readonly Line[], figuresStart: number): (line: Line) => RawCell[] {
  const reporting = lines.filter((line) => line.figures.length > 0);
  const repeated = (reporting.length > 2 ? (reporting[0]?.words ?? []) : []).filter(({ text, start }) =>
    reporting.every(
      ({ words }) => words.length > 1 && words.some((cell) => cell.start === start && cell.text === text),
    ),
  );
  return ({ words, figures }) => {
    if (words.length < 2 && (words[0]?.start ?? 0) < figuresStart) return words;
    // Lines that fill only the last column may have their labels set under the other columns.
    const only = words.length === 1 && figures.length === 1 ? (words[0]?.text ?? "") : "";
    if (/^\p{L}{3}.{2}/u.test(only) && !PLACEHOLDER.test(only)) return words;
    const cells = words.filter(
      (cell) =>
        cell.start < figuresStart &&
        !PLACEHOLDER.test(cell.text) &&
        !repeated.some(({ start }) => start === cell.start),
    );
    const worded = cells.filter((cell) => !CODE.test(cell.text) || parsePeriod(cell.text)?.end.includes("-"));
    return worded.length > 0 ? worded : cells;
  };
}

export function withoutLeaders(label: string): string {
  let end = label.length;
  while (end > 0 && ". …_$".includes(label.charAt(end - 1))) end--;
  return label.length - end > 1 ? label.slice(0, end) : label;
}

/** The labels that end only for lack of room. Their column's width shows where several others end at it too. */
export function fullLabels(labels: readonly RawCell[][]): number[] {
  const ends = labels.map((cells) => cells.at(-1)?.end ?? 0);
  const edge = ends.reduce((most, end) => Math.max(most, end), 0);
  const full = labels.flatMap((cells, index) => {
    const [last, next] = [cells.at(-1), labels[index + 1]?.[0]];
    if (!last || !next || last.bold !== next.bold || last.text.length < 25) return [];
    const opening = ((next.end - next.start) * (`${next.text} `.indexOf(" ") + 1)) / next.text.length;
    return last.end + opening > edge ? [index] : [];
  });
  const wrapped = full.filter((index) => CONTINUATION.test(labels[index + 1]?.[0]?.text ?? ""));
  // A heading may be as long by chance, so the next line must hang, or go on with a name.
  const goesOn = (index: number): boolean =>
    (labels[index + 1]?.[0]?.start ?? 0) > (labels[index]?.[0]?.start ?? 0) + 1 ||
    !/ \p{Ll}{6,}$/u.test(labels[index]?.at(-1)?.text ?? "");
  return wrapped.length > 0 ? full.filter(goesOn) : [];
}

/** Joins a label that runs over several rows, whichever of them holds the figures. */
export function joinWrapped(rows: readonly TableRow[], layout: Grid["layout"]): TableRow[] {
  const joined: TableRow[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (!last || (hasFigures(last) && hasFigures(row)) || !continues(last, row, layout)) joined.push(row);
    else
      joined[joined.length - 1] = {
        ...(hasFigures(last) ? last : row),
        label: `${last.label} ${row.label}`.trim(),
        indent: last.indent,
        full: row.full,
        notes: last.notes ?? row.notes,
      };
  }
  return joined;
}

/** Starts in lower case, but not as "(loss) Income" and "iPhone" do. */
const CONTINUATION = /^(?!\(\w+\) [A-Z])\(?\p{Ll}{2,}(?!\p{L})/u;

function continues(first: TableRow, second: TableRow, layout: Grid["layout"]): boolean {
  const { label } = first;
  if (label.endsWith(":") || label === "" || label.length > 600) return false;
  const unfinished =
    /[,;&–-]$/.test(label) || says(label, "unfinished") || label.split("(").length > label.split(")").length;
  // Only on a page does the rest of a label come below its figures.
  if (hasFigures(first))
    return layout === "page" && !second.label.endsWith(":") && (unfinished || /^[a-z]|^\d{4}\b/.test(second.label));
  if (says(label, "commitments") && !/^[a-z(]/.test(second.label)) return false;
  if (layout === "page" && second.label === "") return !says(label, "memo");
  if (layout === "page" && says(label, "totalFirst") && !roleOfLabel(label) && roleOfLabel(`${label} ${second.label}`))
    return true;
  if (first.full && !says(label, "section") && !says(second.label, "total")) return true;
  const mayWrap = layout === "page" || label.length > 20;
  return (
    mayWrap &&
    (unfinished ||
      ((/^\P{L}*\p{Lu}/u.test(label) || says(label, "memo")) &&
        (CONTINUATION.test(second.label) || says(second.label, "resumesLabel"))))
  );
}
