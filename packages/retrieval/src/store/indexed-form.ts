import { crc32 } from "node:zlib";
import type { StatementKind } from "@fvb/taxonomy";
import type { Chunk, FilingDescription } from "../chunk.js";
import { isCover, readCover } from "../corpus/cover.js";
import { statementsIn } from "../knowledge/statement-pages.js";
import { headingsAt, LONGEST_TABLE, passagesOf, type Span } from "../text/passages.js";

export interface IndexedPassage extends Span {
  /** The chunk's title, the headings and the passage. */
  text: string;
  /** Terms that no word can give. */
  tags: string[];
}

const ITEM_HEADING = /\n[#* ]*I(?:tem|TEM) +(\d\.\d\d|\d\d?[A-C]?)[.:\s–—-]+[A-Z[]/g;
/** A page that heads more is the contents. */
const MOST_ITEMS_ON_A_PAGE = 6;
const FIGURES_MARK = "\0figures";

export function statementTag(kind: StatementKind): string {
  return `#statement:${kind}`;
}

export function itemTag(item: string): string {
  return `#item:${item}`;
}

export function indexedPassages({ id, title, text, metadata }: Chunk): IndexedPassage[] {
  if (isFiguresId(id)) return [];
  // A printed page has no marks to show where its table starts and ends, so one with a statement stays whole.
  const isPage = text.length <= LONGEST_TABLE && !text.includes("\n|");
  const printed = isPage ? statementsIn(text) : undefined;
  const items = (metadata.item ? [metadata.item] : itemsOpenedIn(text)).map(itemTag);
  return (printed?.length ? [{ start: 0, end: text.length }] : passagesOf(text)).map(({ start, end }) => {
    const passage = [...headingsAt(text, start), text.slice(start, end)].join("\n");
    const tags = [...items, ...(printed ?? statementsIn(passage)).map(statementTag)];
    return { start, end, text: `${title}\n${passage}`, tags };
  });
}

/** A filing's figures are kept as a chunk that has no passages, and that users do not see. */
export function figuresId(doc: string): string {
  return `${doc}${FIGURES_MARK}`;
}

export function isFiguresId(id: string): boolean {
  return id.endsWith(FIGURES_MARK);
}

/** A page may not know its item, but can show the heading of one. A page with many is the contents. */
export function itemsOpenedIn(passage: string): string[] {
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
}: FilingDescription): string {
  return [ticker ?? company ?? cik, ...(doc === undefined ? [form, year, quarter, filed, periodEnd] : [doc])].join("|");
}

/** What a chunk says of its filing, as JSON: its metadata, its file and, on a cover, the name and period. */
export function describeFiling({ text, metadata, origin }: Chunk): string {
  const { item: _item, section: _section, page: _page, source: _source, ...stated } = metadata;
  const filing = { ...stated, source: origin };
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
export function encodeChunk({ id, title, text, metadata, origin }: Chunk): Buffer {
  const head = `${JSON.stringify({ id, title, metadata, origin })}\n`;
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

/** A chunk of format 1, which knew a document's file only as its `source`. A document's id ends in its hash. */
export function upgraded(chunk: Chunk): Chunk {
  const { doc = "", source } = chunk.metadata;
  return source && /_[\da-f]{8}$/.test(doc) ? { origin: source, ...chunk } : chunk;
}
