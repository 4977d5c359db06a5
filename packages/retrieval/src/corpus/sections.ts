import { hasItems, itemsOf } from "../knowledge/items.js";
import { type Block, headingOf, markdownOf } from "./blocks.js";
import { type Boundary, numberedItems } from "./item-headings.js";
import { pageFooters, pageFurniture } from "./pages.js";
import { displacedItems, indexedItems, titledItems } from "./unnumbered-items.js";

export interface Section {
  item?: string;
  section: string;
  text: string;
}

type Start = Omit<Boundary, "item"> & { item?: string };

/** In characters. A document without items is cut at the first heading after this much. */
const SECTION_LENGTH = 10_000;
const PAGE_FURNITURE = /^(?:(?:back to |return to )?(?:table of )?contents|(?:page |F-|- ?)\d{1,3}(?: ?-)?|<page>)$/i;

/** Cuts a filing at its items or, if it has none, at headings. */
export function sectionsOf(blocks: readonly Block[], form: string): Section[] {
  const offsets = [0];
  for (const { text } of blocks) offsets.push((offsets.at(-1) ?? 0) + text.length);
  const footers = pageFooters(blocks);
  const items = hasItems(form) ? itemStarts(blocks, form, offsets, footers) : [];
  const starts = [{ at: 0, section: "Cover page" }, ...(items.length > 0 ? items : headingStarts(blocks, offsets))];
  const furniture = pageFurniture(blocks, footers);
  const isContent = (block: Block): boolean => !furniture.has(block) && !PAGE_FURNITURE.test(block.text);
  return starts
    .map(({ at, item, section }: Start, index) => ({
      ...(item && { item }),
      section,
      text: markdownOf(blocks.slice(at, starts[index + 1]?.at).filter(isContent)),
    }))
    .filter(({ text }) => text !== "");
}

function itemStarts(
  blocks: readonly Block[],
  form: string,
  offsets: readonly number[],
  footers: ReadonlyMap<number, number>,
): Start[] {
  const numbered = numberedItems(blocks, form, offsets);
  const isEnough = ({ length }: readonly Boundary[]): boolean => length >= (itemsOf(form)?.length ?? 0) / 4;
  const starts: Start[] = [...numbered];
  if (isEnough(numbered)) starts.push(...displacedItems(blocks, form, numbered, offsets));
  else {
    const indexed = indexedItems(blocks, form, footers);
    const others = isEnough(indexed) ? indexed : titledItems(blocks, form);
    starts.push(...others.filter(({ item }) => !numbered.some((each) => each.item === item)));
  }
  const last = (numbered.at(-1) ?? starts[0])?.at ?? blocks.length;
  const signatures = blocks.findIndex(({ text }, at) => at > last && /^\s*signatures?\W*$/i.test(text));
  if (signatures >= 0) starts.push({ at: signatures, section: "Signatures" });
  return starts.sort((first, second) => first.at - second.at);
}

function headingStarts(blocks: readonly Block[], offsets: readonly number[]): Start[] {
  const starts: Start[] = [];
  for (const [at, block] of blocks.entries()) {
    const length = (offsets[at] ?? 0) - (offsets[starts.at(-1)?.at ?? 0] ?? 0);
    const section = length >= SECTION_LENGTH && !PAGE_FURNITURE.test(block.text) && headingOf(block);
    if (section) starts.push({ at, section });
  }
  return starts;
}
