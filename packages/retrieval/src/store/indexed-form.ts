import { crc32 } from "node:zlib";
import type { StatementKind } from "@fvb/taxonomy";
import type { Chunk, FilingMetadata } from "../chunk.js";
import { isCover, readCover } from "../corpus/cover.js";
import { statementsIn } from "../knowledge/statement-pages.js";
import { passagesOf, type Span } from "../text/passages.js";

export interface IndexedPassage extends Span {
  /** The chunk's title and the passage. */
  text: string;
  /** Terms that no word can give. */
  tags: string[];
}

const ITEM_HEADING = /\n[#* ]*I(?:tem|TEM) +(\d\.\d\d|\d\d?[A-C]?)[.:\s–—-]+[A-Z[]/g;
const MOST_ITEMS_ON_A_PAGE = 6;

export function statementTag(kind: StatementKind): string {
  return `#statement:${kind}`;
}

export function itemTag(item: string): string {
  return `#item:${item}`;
}

export function indexedPassages({ title, text, metadata }: Chunk): IndexedPassage[] {
  return passagesOf(text).map(({ start, end }) => {
    const passage = text.slice(start, end);
    return {
      start,
      end,
      text: `${title}\n${passage}`,
      tags: [
        ...(metadata.item ? [metadata.item] : itemsOpenedIn(passage)).map(itemTag),
        ...statementsIn(passage).map(statementTag),
      ],
    };
  });
}

/** A page may not know its item, but can show the heading of one. A page with many is the contents. */
function itemsOpenedIn(passage: string): string[] {
  if (!passage.includes("Item") && !passage.includes("ITEM")) return [];
  const items = Array.from(`\n${passage}`.matchAll(ITEM_HEADING), ([, item = ""]) => item);
  return items.length > MOST_ITEMS_ON_A_PAGE ? [] : items;
}

/** Tells filings apart. Without a `doc`, chunks with the same company, form and period count as one filing. */
export function filingKey({
  ticker,
  company,
  cik,
  doc,
  form,
  year,
  quarter,
  filed,
  periodEnd,
}: FilingMetadata): string {
  return [ticker ?? company ?? cik, ...(doc === undefined ? [form, year, quarter, filed, periodEnd] : [doc])].join("|");
}

/** What a chunk says of its filing, as JSON: its metadata and, on a cover page, the legal name and the period. */
export function describeFiling({ text, metadata }: Chunk): string {
  const { item: _item, section: _section, page: _page, source: _source, ...filing } = metadata;
  if (filing.doc === undefined || !isCover(text)) return JSON.stringify(filing);
  const cover = readCover(text);
  const aliases = [...(filing.aliases ?? []), ...(cover.aliases ?? []), ...(cover.company ? [cover.company] : [])];
  return JSON.stringify({ ...filing, aliases, periodEnd: filing.periodEnd ?? cover.periodEnd });
}

let scratch: Buffer = Buffer.alloc(0);

/**
 * A chunk as stored: a line of JSON, then the text, which is most of it and needs no escaping. The next call reuses
 * the buffer.
 */
export function encodeChunk({ id, title, text, metadata }: Chunk): Buffer {
  const head = `${JSON.stringify({ id, title, metadata })}\n`;
  const mostBytes = 3 * (head.length + text.length);
  if (scratch.length < mostBytes) scratch = Buffer.allocUnsafe(mostBytes);
  const start = scratch.write(head);
  return scratch.subarray(0, start + scratch.write(text, start));
}

export function decodeChunk(record: Buffer): Chunk {
  const end = record.indexOf("\n");
  return { ...JSON.parse(record.toString("utf8", 0, end)), text: record.toString("utf8", end + 1) };
}

/** Tells a changed chunk from one that is indexed already. */
export function digestOf(record: Buffer): number {
  return crc32(record);
}
