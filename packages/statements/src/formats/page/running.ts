import { isAmount } from "./figures.js";
import type { Phrase } from "./phrases.js";

/** Running lines are among this many at the top or the foot of a page. */
const OUTERMOST = 4;
/** They recur on at least this many pages, each this near to the one before, since left and right pages differ. */
const FEWEST = 3;
const REACH = 4;
/** One that recurs on more pages than this is running wherever it is outermost. */
const OFTEN = 8;

export type Running = "header" | "footer";

/** The lines that recur at the same height from page to page, apart from a page number. A header's first stays. */
export function runningLines(pages: readonly Phrase[][][]): Map<Phrase[], Running> {
  const chains = new Map<string, { page: number; y: number; lines: Phrase[][] }[]>();
  const lengths = new Map<Phrase[], Phrase[][]>();
  pages.forEach((lines, page) => {
    lines.forEach((line, index) => {
      if (index >= OUTERMOST && index < lines.length - OUTERMOST) return;
      const [first] = line;
      if (!first || line.filter(isAmount).length > 2 || line.some(({ text }) => /\d[,.]\d{3}/.test(text))) return;
      const key = keyOf(line);
      const known = chains.get(key) ?? [];
      chains.set(key, known);
      const begun = known.findLast((each) => page - each.page <= REACH && Math.abs(each.y - first.y) < first.size);
      const chain = begun ?? { page, y: first.y, lines: [] };
      if (!begun) known.push(chain);
      if (known.length > 2 * OUTERMOST * REACH) known.shift();
      chain.page = page;
      chain.lines.push(line);
      lengths.set(line, chain.lines);
    });
  });
  const running = new Map<Phrase[], Running>();
  // A page that is turned sideways has the same lines at another height.
  const common = new Set([...lengths].flatMap(([line, { length }]) => (length > OFTEN ? keyOf(line) : [])));
  const recurs = (line: Phrase[]): boolean =>
    lengths.has(line) && ((lengths.get(line)?.length ?? 0) >= FEWEST || common.has(keyOf(line)));
  const opens = (line: Phrase[], [first, ...rest] = lengths.get(line) ?? []): boolean =>
    first === line && rest.length + 1 >= FEWEST;
  for (const lines of pages) {
    // Only what is outside all else is running.
    const header = lines.findIndex((line) => !recurs(line));
    const footer = lines.findLastIndex((line) => !recurs(line));
    if (header < 0) continue;
    for (const line of lines.slice(0, header)) if (!opens(line)) running.set(line, "header");
    for (const line of lines.slice(footer + 1)) running.set(line, "footer");
  }
  return running;
}

function keyOf(line: readonly Phrase[]): string {
  return line.map(({ text }) => text.replace(/\b\d{1,3}\b/g, "0")).join(" ");
}
