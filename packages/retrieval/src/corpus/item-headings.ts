import { type FormItem, itemsOf } from "../knowledge/items.js";
import type { Block } from "./blocks.js";

/** The block where an item starts. */
export interface Boundary {
  at: number;
  item: string;
  section: string;
}

interface Heading {
  at: number;
  number: string;
  title: string;
}

interface Reading extends Boundary {
  /** Its place in the form. */
  order: number;
  weight: number;
}

const ITEM_HEADING =
  /^\s*(?:part\s+i+v?\W+)?items?\s*(\d\.\d\d|\d\d?(?:\.?\(?[a-k]\)?(?![a-z]))?)(?!\d)[\s.:–—-]*([^\n]*)/i;
/** Longer text that ends in a number is a paragraph, not a line of the contents. */
const LONGEST_TITLE = 250;
/** No real filing has a tenth as many, even with an item in the header of each page. */
const MOST_HEADINGS = 5000;

/**
 * The headings that start items. Contents pages, running headers and cross-references look like them, so this takes
 * the run of headings in the form's order that has most text under it.
 */
export function numberedItems(blocks: readonly Block[], form: string, offsets: readonly number[]): Boundary[] {
  const headings = blocks.flatMap((_, at) => headingAt(blocks, at) ?? []).slice(0, MOST_HEADINGS);
  const readings = headings.flatMap((heading, index) => {
    const next = headings.find((later, place) => place > index && later.number !== heading.number);
    const length = (offsets[next?.at ?? blocks.length] ?? 0) - (offsets[heading.at] ?? 0);
    const evidence = Math.log1p(length) / 10 + (blocks[heading.at]?.kind === "heading" ? 0.5 : 0);
    return readingsOf(heading, itemsOf(form)).map((reading) => ({ ...reading, weight: reading.weight + evidence }));
  });
  // An 8-K may give its items in any order.
  const events = form.startsWith("8-K") ? readings.filter(({ item }) => item.includes(".")) : [];
  return events.length > 0
    ? events.filter(({ item }, index) => item !== events[index - 1]?.item)
    : heaviestRun(readings);
}

function headingAt(blocks: readonly Block[], at: number): Heading | undefined {
  const { kind, text } = blocks[at] as Block;
  const [, number, rest = ""] = (kind !== "table" && ITEM_HEADING.exec(text)) || [];
  // "Item 7 of this report explains" is a sentence, and "Item 7. Analysis 31" is a line of the contents.
  if (!number || /^(?:of|in|to|is|for|above|below|under)\b|^[,“"]/.test(rest)) return undefined;
  if (rest.length < LONGEST_TITLE && /[\s.](?:pages? )?(?:F-)?\d{1,3}(?:-\d+)?$/i.test(rest) && !/and \d+$/.test(rest))
    return undefined;
  const following = blocks[at + 1];
  const title =
    rest || (following && following.kind !== "table" && following.text.length < LONGEST_TITLE ? following.text : "");
  return {
    at,
    number: number.replace(/\.(?!\d)|\(.\)/g, "").toUpperCase(),
    title: title.split(/\.(?: |$)/)[0]?.slice(0, LONGEST_TITLE) ?? "",
  };
}

/** In a 10-Q, "Item 2" may be of either part. */
function readingsOf({ at, number, title }: Heading, items: readonly FormItem[] | undefined): Reading[] {
  if (!items) {
    const letter = number.match(/[A-K]$/)?.[0].charCodeAt(0) ?? 0;
    return [{ at, item: number, section: title, order: Number.parseFloat(number) + letter / 100, weight: 1 }];
  }
  return items.flatMap(({ item, name, title: pattern }, order) => {
    if (item.replace(/^I+-/, "") !== number) return [];
    return [{ at, item, section: title || name, order, weight: pattern.test(title) ? 2 : 1 }];
  });
}

function heaviestRun(readings: readonly Reading[]): Boundary[] {
  const runs: { total: number; readings: Reading[] }[] = [];
  const heaviest = (among: typeof runs): (typeof runs)[number] =>
    among.reduce((best, run) => (run.total > best.total ? run : best), { total: 0, readings: [] });
  for (const reading of readings) {
    const before = heaviest(
      runs.filter((_, index) => {
        const earlier = readings[index] as Reading;
        return earlier.order < reading.order && earlier.at < reading.at;
      }),
    );
    runs.push({ total: before.total + reading.weight, readings: [...before.readings, reading] });
  }
  return heaviest(runs).readings;
}
