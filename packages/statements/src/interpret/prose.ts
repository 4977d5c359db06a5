import type { Paragraph } from "@fvb/taxonomy";
import type { Grid, RawRow, TextBlock } from "../grid.js";
import { textOf } from "./lines.js";
import { isFurniture, isStatementTitle } from "./titles.js";

/** The rank of a heading whose format gives none. */
const UNRANKED = Number.MAX_SAFE_INTEGER;
const LONGEST_HEADING = 160;
/** A line that fills this much of the page's width was broken only because it was full. */
const FULL = 0.85;

/** The rows of a grid that belong to no table, as paragraphs and headings. */
export function paragraphsOf(rows: readonly RawRow[], layout: Grid["layout"]): TextBlock[] {
  const margin = rows.reduce((most, { cells }) => Math.max(most, cells.at(-1)?.end ?? 0), 0);
  const blocks: TextBlock[] = [];
  let previous: RawRow | undefined;
  for (const row of rows) {
    if (row.running) continue;
    const text = textOf(row.cells);
    const [last, at] = [blocks.at(-1), row.at ?? row.cells[0]?.at];
    const heading = row.heading ?? (looksLikeHeading(row, text) ? UNRANKED : undefined);
    const mayContinue = layout === "page" && heading === undefined && last?.heading === undefined;
    if (last && previous && text && (row.continues ?? (mayContinue && runsOn(previous, text, margin)))) {
      if (at) last.lines ??= [];
      if (at) last.lines?.push({ from: last.text.length + 1, at });
      last.text += ` ${text}`;
    } else if (text) {
      const place = row.cells[0]?.place ?? row.place;
      blocks.push({ text, ...(heading !== undefined && { heading }), ...(place && { place }), ...(at && { at }) });
    }
    previous = text ? row : undefined;
  }
  return blocks;
}

function looksLikeHeading({ cells }: RawRow, text: string): boolean {
  return text !== "" && text.length <= LONGEST_HEADING && (cells.every(({ bold }) => bold) || isStatementTitle(text));
}

function runsOn({ cells }: RawRow, next: string, margin: number): boolean {
  const line = textOf(cells);
  if (/^\p{Ll}/u.test(next)) return !line.endsWith(":");
  const [start = 0, end = 0] = [cells[0]?.start, cells.at(-1)?.end];
  return line.length > 40 && end - start >= FULL * (margin - start) && !/^[•●▪◦·*] /.test(next) && !line.endsWith(":");
}

/** A line is a running header if it stands this near to a page number, this often. */
const RUNNING = { reach: 3, pages: 4, length: 120 };

/** Leaves out page numbers and running headers, and numbers the ranks of the headings from 1. */
export function tidyProse(paragraphs: readonly Paragraph[]): Paragraph[] {
  const isShort = ({ text }: Paragraph): boolean => text.length < RUNNING.length;
  const keyOf = ({ text }: Paragraph): string => text.replace(/\d+/g, "0");
  const breaks = paragraphs.map((each) => isShort(each) && !each.text.endsWith(".") && isFurniture(each.text));
  const atBreak = paragraphs.map(
    (each, index) =>
      isShort(each) && breaks.slice(Math.max(index - RUNNING.reach, 0), index + RUNNING.reach + 1).includes(true),
  );
  const counts = new Map<string, number>();
  const keys = paragraphs.map((each, index) => (atBreak[index] ? (breaks[index] ? keyOf(each) : each.text) : ""));
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  const kept = paragraphs.filter(
    ({ text }, index) =>
      (counts.get(keys[index] ?? "") ?? 0) < RUNNING.pages && !(breaks[index] && !/\p{L}{5}|\d-\p{L}/u.test(text)),
  );
  const ranks = [...new Set(kept.flatMap(({ heading }) => heading ?? []))].sort((a, b) => a - b);
  return kept.map((each) =>
    each.heading === undefined ? each : { ...each, heading: ranks.indexOf(each.heading) + 1 },
  );
}
