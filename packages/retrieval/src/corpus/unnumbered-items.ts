import { type FormItem, itemsOf } from "../knowledge/items.js";
import { type Block, headingOf } from "./blocks.js";
import type { Boundary } from "./item-headings.js";

/** An item shorter than this only says where its content is. */
const POINTER_LENGTH = 1500;
const STATEMENTS_ITEM = /^(?:8|I-1)$/;
const STATEMENTS_START =
  /^(?:index to (?:the )?consolidated financial statements|reports? of independent registered|(?:condensed |consolidated )*(?:statements? of (?:income|earnings|operations)|balance sheets?)\W*(?:\(.*)?$)/i;
const INDEX_ROW =
  /^[| ]*item ?(\d\d?[a-c]?)\b[.: |]{0,30}([^|\n]{1,300})\|[| ]+(?:pages?\s*)?(\d{1,3})(?:\s*[-–]\s*(\d{1,3}))?/gim;

/** Some filers follow an order of their own, and give an index of the pages where each item is. */
export function indexedItems(blocks: readonly Block[], form: string, footers: ReadonlyMap<number, number>): Boundary[] {
  const items = itemsOf(form) ?? [];
  const listed = blocks
    .filter(({ kind }) => kind === "table")
    .flatMap(({ text }) => [...text.matchAll(INDEX_ROW)])
    .flatMap(([, number = "", title = "", first, last = first]) => {
      const named = items.filter(({ item }) => item.replace(/^I+-/, "") === number.toUpperCase());
      const item = named.find((each) => each.title.test(title.trim())) ?? named[0];
      return item ? [{ ...item, first: Number(first), last: Number(last) }] : [];
    });
  const rows = [...new Map(listed.map((row) => [row.item, row])).values()];
  const starts = new Map<number, Boundary>();
  const start = (at: number | undefined, { item, name }: FormItem): void => {
    if (at !== undefined && !starts.has(at)) starts.set(at, { at, item, section: name });
  };
  const placed = rows.map((row) => {
    const [from, to] = [(footers.get(row.first - 1) ?? -1) + 1, footers.get(row.first) ?? 0];
    const page = Array.from({ length: Math.max(to - from, 0) }, (_, offset) => from + offset);
    const headings = page.filter((at) => headingOf(blocks[at]));
    const words = row.name.toLowerCase().split(" ").slice(-2).join(" ");
    const titled =
      page.find((at) => row.title.test(headingOf(blocks[at]) || shortLine(blocks[at]))) ??
      headings.find((at) => headingOf(blocks[at]).toLowerCase().includes(words));
    start(titled, row);
    return { row, titled, page };
  });
  for (const { row, titled, page } of placed) {
    const shared = page.findLast((at) => starts.has(at));
    if (titled === undefined && page[0] !== 0)
      start(shared === undefined ? page[0] : page.find((at) => at > shared && headingOf(blocks[at])), row);
    // An item that is printed inside another gives way to it again.
    const [outer, end] = [rows.find(({ first, last }) => first <= row.first && last > row.last), footers.get(row.last)];
    if (outer && end !== undefined) start(end + 1, outer);
  }
  return [...starts.values()];
}

function shortLine(block: Block | undefined): string {
  return block?.kind === "paragraph" && !block.text.includes(".") ? block.text : "";
}

/** With no index either, the first heading that is an item's title starts it. */
export function titledItems(blocks: readonly Block[], form: string): Boundary[] {
  return (itemsOf(form) ?? []).flatMap((item) => startOf(blocks, item, 0, blocks.length));
}

/**
 * Many filers print the statements, and some the analysis, after the last item, with a pointer in their place.
 * Some open a 10-Q with the statements and no heading.
 */
export function displacedItems(
  blocks: readonly Block[],
  form: string,
  numbered: readonly Boundary[],
  offsets: readonly number[],
): Boundary[] {
  const afterItems = numbered.findLast(({ item }) => item !== "16")?.at ?? 0;
  const movable = (itemsOf(form) ?? []).filter(({ item }) => STATEMENTS_ITEM.test(item) || item === "7");
  return movable.flatMap((item) => {
    const index = numbered.findIndex((each) => each.item === item.item);
    const [start, end] = [numbered[index], numbered[index + 1]];
    if (!start) return item.item === "I-1" ? startOf(blocks, item, 0, numbered[0]?.at ?? 0) : [];
    const isPointer = end && (offsets[end.at] ?? 0) - (offsets[start.at] ?? 0) < POINTER_LENGTH;
    return isPointer ? startOf(blocks, item, afterItems, blocks.length) : [];
  });
}

function startOf(blocks: readonly Block[], { item, name, title }: FormItem, from: number, to: number): Boundary[] {
  const pattern = STATEMENTS_ITEM.test(item) ? STATEMENTS_START : title;
  const at = blocks.findIndex((block, place) => place > from && place < to && pattern.test(headingOf(block)));
  return at < 0 ? [] : [{ at, item, section: name }];
}
