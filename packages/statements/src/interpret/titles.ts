import { around, kindOfTitle, parsePeriod, says, without } from "@fvb/taxonomy";
import { isScaleNote, scalesOf } from "./scale-note.js";
import type { Table } from "./table.js";

/** Whether a line is the title of a primary statement, rather than a mention of one. */
export function isStatementTitle(line: string): boolean {
  const name = line.length > 220 || line.endsWith("]") ? undefined : around(line, "statementName");
  if (!name) return false;
  const { before, after } = name;
  if (before.length > 71 || (/^\p{Ll}/u.test(line) && before.length + after.length > 12)) return false;
  if (says(before, "notBeforeTitle")) return false;
  if (before === "" && after === ":") return true;
  const rest = without(after.replace(/\(.*/, ""), "exception");
  return !/[a-z]{3}\.$|:$/.test(rest) && !says(rest, "notAfterTitle");
}

/** Lines that a page break puts between the parts of a table. */
export function isFurniture(line: string): boolean {
  return (
    /^(?:[A-Z]{1,2} ?-)?[- ]*\d{1,3}[- ]*$|^[-_=\s]+$/i.test(line) || says(line, "furniture") || says(line, "seeNotes")
  );
}

/** A title stands within this many lines of its table. */
const REACH = 7;
const SHORT = 45;
const MAX_TITLE = 160;

export interface Title {
  text: string;
  /** It names a primary statement. */
  primary: boolean;
  /** It is known to name a note or a part of the company. */
  part?: boolean;
}

/** A table's title: the statement that the lines above it name, or else the nearest heading or sentence. */
export function titleOf({ above, corner, name, layout }: Table): Title {
  const near = above.slice(-REACH);
  for (let index = near.length - 1; index >= 0; index--) {
    const line = near[index] ?? "";
    const previous = near[index - 1] ?? "";
    const wrapped = `${previous} ${line}`;
    // A title may wrap anywhere, and a sentence may wrap just before a statement's name.
    const text =
      says(previous, "titleBreaks") ||
      (previous.length < SHORT && !isStatementTitle(line) && !isStatementTitle(previous))
        ? wrapped
        : line;
    if (isStatementTitle(text)) return { text: withoutScale(completed(text, near[index + 1] ?? "")), primary: true };
    if (line.length > 130 && !isScaleNote(line)) break;
  }
  if (isStatementTitle(corner)) return { text: withoutScale(corner), primary: true };
  const spelled = name?.replace(/[_-]+/g, " ") ?? "";
  const heading = near.findLast(
    (line) => /\p{L}{3}/u.test(line) && !isFurniture(line) && !isScaleNote(line) && !isDateLine(line),
  );
  if (name && (!heading || kindOfTitle(spelled))) return { text: name, primary: false };
  return { text: shortened(heading ?? (layout === "sheet" || isScaleNote(corner) ? "" : corner)), primary: false };
}

function completed(title: string, next: string): string {
  return says(next, "titleResumes") || says(title, "titleBreaks") ? `${title} ${next}`.trim() : title;
}

function isDateLine(line: string): boolean {
  return line.length < 90 && says(line, "dateLine") && parsePeriod(line.slice(-20)) !== undefined;
}

function withoutScale(title: string): string {
  const note = [...title.matchAll(/ ?\([^()]*/g)].find(([aside]) => scalesOf(aside));
  return title.slice(0, note?.index).replace(/:$| - [A-Z]{3}(?: \(.*|$)/, "");
}

/** The last sentence of a paragraph introduces the table. */
function shortened(text: string): string {
  const sentence =
    text
      .slice(-4 * MAX_TITLE)
      .split(/(?<=[a-z)]{2}\.) (?=[A-Z])/)
      .at(-1)
      ?.replace(/:$/, "") ?? "";
  return sentence.length > MAX_TITLE ? `${sentence.slice(0, sentence.lastIndexOf(" ", MAX_TITLE))}…` : sentence;
}
