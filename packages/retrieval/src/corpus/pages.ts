import type { Block } from "./blocks.js";

const LONGEST_FOOTER = 90;
const LEAST_PAGES = 4;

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
