import { groupBy } from "@fvb/taxonomy";
import type { Block } from "./blocks.js";

/** A footer is one short line, whose shape recurs on some pages at least. */
const LONGEST_FOOTER = 90;
const LEAST_PAGES = 4;
/** In blocks, before and after a page's number. */
const MARGIN = 3;
/** A running header may stand on alternate pages, or in one part alone. */
const LEAST_RUNNING_SHARE = 0.2;
/** A footer may be all that gives the tables' scale. */
const SCALE = /\b(?:thousands|millions|billions)\b/i;

/**
 * The block that ends each printed page, by the page's number. Footers are the commonest short lines that differ
 * only in a rising number: "17", or "2023 Annual Report 17".
 */
export function pageFooters(blocks: readonly Block[]): Map<number, number> {
  const byShape = new Map<string, Map<number, number>>();
  for (const [at, { kind, text }] of blocks.entries()) {
    const found = kind !== "table" && text.length <= LONGEST_FOOTER && /(?<!\S)\d{1,3}$|^\d{1,3}(?= )/.exec(text);
    if (!found) continue;
    const shape = (text.slice(0, found.index) + text.slice(found.index + found[0].length)).trim();
    const footers = byShape.get(shape) ?? new Map<number, number>();
    // A footnote's mark is a bare number too, but it does not follow on from the page before.
    const page = Number(found[0]);
    if (!footers.has(page) || (footers.has(page - 1) && !footers.has(page + 1)))
      byShape.set(shape, footers.set(page, at));
  }
  const candidates = [...byShape].filter(
    ([shape, { size }]) => size >= LEAST_PAGES && !/^(?:note|item|exhibit)$/i.test(shape),
  );
  return candidates.map(([, footers]) => footers).sort((first, second) => second.size - first.size)[0] ?? new Map();
}

/** The footers, and the lines that stand beside those of many pages. They would pass for headings, and cut sentences. */
export function pageFurniture(blocks: readonly Block[], footers: ReadonlyMap<number, number>): Set<Block | undefined> {
  const beside = new Set(
    [...footers.values()].flatMap((at) => blocks.slice(Math.max(0, at - MARGIN), at + MARGIN + 1)),
  );
  const lines = [...beside].filter(
    ({ kind, text }) => kind !== "table" && text.length <= LONGEST_FOOTER && !SCALE.test(text),
  );
  const least = Math.max(LEAST_PAGES, LEAST_RUNNING_SHARE * footers.size);
  const running = [...groupBy(lines, ({ text }) => text).values()].filter(({ length }) => length >= least);
  return new Set([...[...footers.values()].map((at) => blocks[at]), ...running.flat()]);
}
