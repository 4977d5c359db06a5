import { meaningOf, type Role } from "@fvb/taxonomy";
import { stepsOf } from "../ledger.js";
import type { Entry, Quantity } from "../prose/lines.js";
import { type Name, shareFound } from "../prose/names.js";
import { factorBetween, isSameTime, nearestFactor, type Places } from "./places.js";

/** Two lines' figures for one period. */
export interface Meeting {
  copy: Entry;
  source: Entry;
  /** What the source is multiplied by. */
  factor: number;
}

/** Two lines that may be one quantity. The source is in one of the statements, or else comes first. */
export interface Pair {
  copy: Quantity;
  source: Quantity;
  agreeing: Meeting[];
  differing: Meeting[];
  /** How many digits agree, over all the periods. */
  digits: number;
}

export function pairOf(copy: Quantity, source: Quantity): Pair {
  const agreeing: Meeting[] = [];
  const differing: Meeting[] = [];
  const amounts = new Set<number>();
  let digits = 0;
  for (const entry of copy.entries) {
    const others = source.entries.filter((other) => isSameTime(entry, other) && other.of.measure === entry.of.measure);
    const same = others.find((other) => factorBetween(entry.of, other.of));
    if (same) {
      agreeing.push({ copy: entry, source: same, factor: factorBetween(entry.of, same.of) ?? 1 });
      // A balance that did not move is one witness.
      if (!amounts.has(entry.of.amount)) digits += Math.log10(1 + Math.min(stepsOf(entry.of), stepsOf(same.of)));
      amounts.add(entry.of.amount);
    } else if (others[0] && others.every(({ of }) => of.amount === others[0]?.of.amount)) {
      differing.push({ copy: entry, source: others[0], factor: nearestFactor(entry.of, others[0].of) });
    }
  }
  return { copy, source, agreeing, differing, digits };
}

/** The pairs that a line makes with the lines before it in rank that share a figure with it. */
export function pairsByFigure(copy: Quantity, places: Places): Pair[] {
  const sources = new Set<Quantity>();
  for (const entry of copy.entries)
    for (const { line } of places.of(entry)) if (outranks(line, copy)) sources.add(line);
  return [...sources].map((source) => pairOf(copy, source));
}

function outranks(a: Quantity, b: Quantity): boolean {
  return a.table.primary === b.table.primary ? a.index < b.index : a.table.primary;
}

/** The share of a name that a line has in its own, or else in its heading, or else in its table's. */
export function shareIn(name: Name, { own, section, setting, table }: Quantity): number {
  // "Cash flows" and "income" in a statement's title say nothing of its lines.
  return shareFound(name, own, section, table.primary ? [] : setting);
}

/** Without "total", asides, dates and punctuation. */
export function labelOfLine({ entries }: Quantity): string {
  return meaningOf(entries[0]?.of.row.label ?? "").subject;
}

export function roleOfLine({ table, entries }: Quantity): Role | undefined {
  return table.roles[entries[0]?.of.ref.row ?? -1];
}

/** From 0 to 1: how much of the shorter name the other line has. */
export function likenessOf({ copy, source }: Pair): number {
  return Math.max(shareIn(copy.own, source), shareIn(source.own, copy));
}
