import { hasItems, itemsOf } from "../knowledge/items.js";
import { type Block, markdownOf } from "./blocks.js";
import { type Boundary, numberedItems } from "./item-headings.js";

export interface Section {
  item?: string;
  section: string;
  text: string;
}

type Start = Omit<Boundary, "item"> & { item?: string };

/** In characters. A document without items is cut at the first heading after this much. */
const SECTION_LENGTH = 10_000;
/** An item shorter than this only says where its content is. */
const POINTER_LENGTH = 1500;
const PAGE_FURNITURE = /^(?:(?:back to |return to )?(?:table of )?contents|(?:page |F-|- ?)?\d{1,3}(?: ?-)?|<page>)$/i;
const STATEMENTS_START =
  /^(?:index to (?:the )?(?:consolidated )?financial statements|reports? of independent registered|(?:condensed )?(?:consolidated )?(?:statements? of (?:income|earnings|operations)|balance sheets?)\b)/i;

/** Cuts a filing at its items or, if it has none, at headings. */
export function sectionsOf(all: readonly Block[], form: string): Section[] {
  const blocks = all.filter(({ text }) => !PAGE_FURNITURE.test(text));
  const offsets = [0];
  for (const { text } of blocks) offsets.push((offsets.at(-1) ?? 0) + text.length);
  const items = hasItems(form) ? itemStarts(blocks, form, offsets) : [];
  const starts: Start[] = [
    { at: 0, section: "Cover page" },
    ...(items.length > 0 ? items : headingStarts(blocks, offsets)),
  ];
  return starts
    .map(({ at, item, section }, index) => ({
      ...(item && { item }),
      section,
      text: markdownOf(blocks.slice(at, starts[index + 1]?.at)),
    }))
    .filter(({ text }) => text !== "");
}

function itemStarts(blocks: readonly Block[], form: string, offsets: readonly number[]): Start[] {
  const numbered = numberedItems(blocks, form, offsets);
  const starts: Start[] = [...numbered, ...unnumberedItems(blocks, form, numbered, offsets)];
  const last = numbered.at(-1)?.at ?? starts.reduce((least, { at }) => Math.min(least, at), blocks.length);
  const signatures = blocks.findIndex(({ text }, at) => at > last && /^\s*signatures?\W*$/i.test(text));
  if (signatures >= 0) starts.push({ at: signatures, section: "Signatures" });
  return starts.sort((first, second) => first.at - second.at);
}

/**
 * Some filers head items with their titles alone, in an order of their own. Many others print the statements, and
 * some the analysis, after the last item, with a pointer in their place.
 */
function unnumberedItems(
  blocks: readonly Block[],
  form: string,
  numbered: readonly Boundary[],
  offsets: readonly number[],
): Boundary[] {
  const items = itemsOf(form) ?? [];
  const isUnnumbered = numbered.length < items.length / 4;
  const isPointer = (item: string): boolean => {
    const index = numbered.findIndex((each) => each.item === item);
    const [start, end] = [numbered[index], numbered[index + 1]];
    return !!start && !!end && (offsets[end.at] ?? 0) - (offsets[start.at] ?? 0) < POINTER_LENGTH;
  };
  const from = isUnnumbered ? 0 : (numbered.findLast(({ item }) => item !== "16")?.at ?? 0);
  return items.flatMap(({ item, name, title }) => {
    const isStatements = item === "8" || item === "I-1";
    if (!isUnnumbered && !((isStatements || item === "7") && isPointer(item))) return [];
    const findHeading = (pattern: RegExp): number =>
      blocks.findIndex(({ kind, text }, at) => at > from && kind === "heading" && pattern.test(text));
    const titled = isUnnumbered || !isStatements ? findHeading(title) : -1;
    const at = titled < 0 && isStatements ? findHeading(STATEMENTS_START) : titled;
    return at < 0 ? [] : [{ at, item, section: name }];
  });
}

function headingStarts(blocks: readonly Block[], offsets: readonly number[]): Start[] {
  const starts: Start[] = [];
  for (const [at, { kind, text }] of blocks.entries()) {
    const length = (offsets[at] ?? 0) - (offsets[starts.at(-1)?.at ?? 0] ?? 0);
    if (kind === "heading" && blocks[at - 1]?.kind !== kind && length >= SECTION_LENGTH)
      starts.push({ at, section: text });
  }
  return starts;
}
