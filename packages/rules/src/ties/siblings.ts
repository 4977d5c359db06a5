import { type Entry, latestFirst, type Quantity } from "../prose/lines.js";
import { labelOfLine } from "./pairs.js";
import { isSameTime } from "./places.js";

/** A wide table is printed once for each date. Its lines are joined, so that one date can speak for the other. */
export function joinSiblings(lines: readonly Quantity[]): Quantity[] {
  const joined: Quantity[] = [];
  const open = new Map<string, number>();
  for (const line of lines.flatMap(byColumn)) {
    const [first] = line.entries;
    if (line.table.primary || line.entries.length > 1 || !first?.when.year) {
      joined.push(line);
      continue;
    }
    const key = `${labelOfLine(line)} ${first.of.ref.column} ${line.titled ? "" : line.own.map(({ stem }) => stem)}`;
    const at = open.get(key) ?? -1;
    const before = joined[at];
    if (before && before.index === line.index - 1 && !before.entries.some((entry) => isSameTime(entry, first))) {
      joined[at] = { ...before, entries: [...before.entries, first].sort(latestFirst) };
    } else open.set(key, joined.push(line) - 1);
  }
  return joined;
}

/** Columns such as "Level 1" and "Level 2" have one name, and are as many lines. */
function byColumn(line: Quantity): Quantity[] {
  const parts: Entry[][] = [];
  for (const entry of line.entries) {
    const isTaken = (other: Entry): boolean =>
      other.of.row === entry.of.row && isSameTime(other, entry) && other.when.months === entry.when.months;
    const free = parts.find((entries) => !entries.some(isTaken));
    if (!free?.push(entry)) parts.push([entry]);
  }
  return parts.length > 1 ? parts.map((entries) => ({ ...line, entries })) : [line];
}
