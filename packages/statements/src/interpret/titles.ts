import { around, kindOfTitle, parsePeriod, says, without } from "@fvb/taxonomy";
import type { TextBlock } from "../grid.js";
import { isScaleNote, scalesOf } from "./scale-note.js";
import type { Lead, Table } from "./table.js";

/** Whether a line is the title of a primary statement, rather than a mention of one. */
export function isStatementTitle(line: string): boolean {
  // Most lines are prose, which shows sooner in their shape than in their words.
  const isProse = line.length > 220 || (line.length > 70 && /^\p{Ll}|^[^(]*[a-z]{3}\.$/u.test(line));
  const name = isProse || line.endsWith("]") ? undefined : around(line, "statementName");
  if (!name) return false;
  const { before, after } = name;
  if (before.length > 71 || (/^\p{Ll}/u.test(line) && before.length + after.length > 12)) return false;
  if (says(before, "notBeforeTitle")) return false;
  if (before === "" && after === ":") return true;
  const rest = without(after.replace(/\(.*/, ""), "exception");
  return !/[a-z]{3}\.$|:$/.test(rest) && !says(rest, "notAfterTitle");
}

/** Whether a line heads a note. In bold type, a number before it is enough. */
export function isNoteHeading(line: string, bold?: boolean): boolean {
  return (
    line.length < 110 && (says(line, "noteHeading") || (bold === true && /^\d\d?\.? \p{Lu}{4}\P{Ll}*$/u.test(line)))
  );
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
export function titleOf({ above, corner, name, layout, lead }: Table): Title {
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
  // A few words on the basis of the figures may come between a title in large type and its statement.
  if (layout === "page" && lead?.heading && lead.paragraphs.at(-2) === lead.heading && isStatementTitle(lead.heading)) {
    const basis = lead.paragraphs.at(-1) ?? "";
    if (basis.endsWith(".") && !says(basis, "introduces")) return { text: withoutScale(lead.heading), primary: true };
  }
  if (lead && layout === "page") return { text: shortened(leadTitle(lead, corner, above)), primary: false };
  const spelled = name?.replace(/[_-]+/g, " ") ?? "";
  const heading = near.findLast((line) => !isCaption(line));
  // A sentence that quotes an amount is about the figures, and does not name them.
  const quotes = heading && /\p{Sc} ?\d/u.test(heading) && heading.endsWith(".") && !says(heading, "introduces");
  if (quotes && lead?.heading && near.includes(lead.heading)) return { text: shortened(lead.heading), primary: false };
  if (name && (!heading || kindOfTitle(spelled))) return { text: name, primary: false };
  return { text: shortened(heading ?? (layout === "sheet" || isScaleNote(corner) ? "" : corner)), primary: false };
}

/** A heading further back than this many paragraphs is taken to have missed one. */
const HEADING_REACH = 15;

/** What leads to the next table, from the text before each table so far. */
export function leadOf(texts: readonly TextBlock[][]): Lead {
  const recent = ([] as TextBlock[]).concat(...texts.slice(-HEADING_REACH).map((each) => each.slice(-HEADING_REACH)));
  const isHeading = ({ text, heading }: TextBlock): boolean =>
    (heading !== undefined || isNoteHeading(text)) && !isCaption(text);
  return {
    paragraphs: (texts.at(-1) ?? []).slice(-3).map(({ text }) => text),
    heading: recent.slice(-HEADING_REACH).findLast(isHeading)?.text,
  };
}

/** In print: the sentence or the short line that leads to a table, or else the heading that it stands under. */
function leadTitle({ paragraphs, heading }: Lead, corner: string, above: readonly string[]): string {
  if (isNoteHeading(corner)) return corner;
  const text = paragraphs.findLast((each) => !isCaption(each)) ?? "";
  const sentences = sentencesOf(text);
  const isLine = sentences.length === 1 && /^[^\p{Ll}•*–-].{0,110}(?<![.”])$/u.test(text);
  const leading =
    text.endsWith(":") || isLine ? text : sentences.slice(-3).findLast((each) => says(each, "introduces"));
  const note = above.slice(-2).find((line) => isNoteHeading(line, true));
  return leading ?? note ?? heading ?? (text || (isScaleNote(corner) ? "" : corner));
}

function completed(title: string, next: string): string {
  return says(next, "titleResumes") || says(title, "titleBreaks") ? `${title} ${next}`.trim() : title;
}

/** Whether a line over a table names nothing: a page's furniture, a scale or a date. */
function isCaption(line: string): boolean {
  return !/\p{L}{3}/u.test(line) || isFurniture(line) || isScaleNote(line) || isDateLine(line);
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
  const sentence = sentencesOf(text).at(-1)?.replace(/:-?$/, "") ?? "";
  return sentence.length > MAX_TITLE ? `${sentence.slice(0, sentence.lastIndexOf(" ", MAX_TITLE))}…` : sentence;
}

function sentencesOf(text: string): string[] {
  return text.slice(-6 * MAX_TITLE).split(/(?<=(?:[a-z)]{2}|\d{4})\.) (?=[A-Z])/);
}
