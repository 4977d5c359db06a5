import { dateOfTwoReadings, type Paragraph, writesDayFirst } from "@fvb/taxonomy";
import type { Table } from "./table.js";

/** How a document's dates such as `01/02/2024` are read, with a notice if it has one and does not show how. */
export function dayOrderOf(
  tables: readonly Table[],
  prose: readonly Paragraph[],
): { dayFirst?: true; doubts?: string[] } {
  const headings = tables.flatMap(({ above, corner, caption, headings }) => [
    ...above.slice(-4),
    corner,
    caption,
    ...headings.flat(),
  ]);
  const texts = [...headings, ...tables.flatMap(({ rows }) => rows.map(({ label }) => label))];
  if (!texts.some(dateOfTwoReadings)) return {};
  const units = tables.flatMap(({ rows }) => [
    ...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.unit ?? []))),
  ]);
  const dayFirst = writesDayFirst([...texts, ...prose.map(({ text }) => text), ...units]);
  if (dayFirst !== undefined) return dayFirst ? { dayFirst } : {};
  const date = headings.map(dateOfTwoReadings).find(Boolean);
  const doubt = `Nothing shows whether ${date} has its day or its month first, so the month was taken. Write it as a word.`;
  return date ? { doubts: [doubt] } : {};
}
