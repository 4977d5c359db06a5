import { ledgersOf, quotedFigures } from "@fvb/rules";
import {
  type Cell,
  findMentions,
  type Mention,
  type Paragraph,
  type Quote,
  type Row,
  type Statement,
  type StatementSet,
  sentenceEnds,
} from "@fvb/taxonomy";

export function placeOf({ paragraph, start }: Quote): string {
  return `${paragraph} ${start}`;
}

/** The figures of a document's prose as a statement, a row each, with their tags where they have any. */
export function sentenceFigures(document: StatementSet): Statement {
  const tags = new Map<string, Cell | undefined>();
  for (const ledger of ledgersOf(document)) {
    const cells = new Map(ledger.figures.map(({ occurrence, cell }) => [occurrence, cell]));
    for (const { row, occurrence } of quotedFigures(ledger))
      if (row.quote) tags.set(placeOf(row.quote), cells.get(occurrence));
  }
  const rows = (document.prose ?? []).flatMap(({ text }, paragraph) =>
    findMentions(text).flatMap((mention): Row[] => {
      const quote = { paragraph, start: mention.start, end: mention.end };
      const [cell, tag] = [cellOf(mention, text), tags.get(placeOf(quote))];
      if (!cell) return [];
      const tagged = tag?.fact && {
        fact: { ...tag.fact, id: undefined },
        unit: tag.unit,
        scale: tag.scale,
        decimals: tag.scale ? Math.max(cell.decimals, 0) : cell.decimals,
      };
      return [{ label: "A sentence", quote, cells: [cell.unit === "percent" ? cell : { ...cell, ...tagged }] }];
    }),
  );
  return { title: "Text", kind: "narrative", columns: [{ label: "" }], rows, sums: [] };
}

/** Nothing for a number that may be a name or a small count. What has cents, or is "per" something, is a price. */
export function cellOf({ digits, kind, currency, power, end, tolerance }: Mention, text: string): Cell | undefined {
  if (kind === "bare" && !currency && !digits.includes(",")) return undefined;
  // "$125,000" is known to the thousand, but "$1,000 million" to the million.
  const decimals = power === 0 ? 0 - Math.round(Math.log10(2 * tolerance)) : (digits.split(".")[1]?.length ?? 0);
  const isPrice = power < 0 || (power === 0 && (decimals > 1 || text.startsWith(" per ", end)));
  const unit = kind === "percent" ? "percent" : isPrice ? "/shares" : currency ? undefined : "shares";
  return { value: Number(digits.replaceAll(",", "")), decimals, scale: power, unit };
}

/** Which of its paragraph's sentences a figure is in, and the words of it that come before the figure. */
export function leadOf(prose: readonly Paragraph[], { paragraph, start }: Quote): { sentence: number; lead: string } {
  const text = prose[paragraph]?.text ?? "";
  const earlier = [...sentenceEnds(text)].filter((end) => end <= start);
  return { sentence: earlier.length, lead: text.slice(earlier.at(-1), start) };
}

export function sentenceAt(text: string, sentence: number): string {
  const ends = [...sentenceEnds(text)];
  return text.slice(ends[sentence - 1], ends[sentence]).trim();
}
