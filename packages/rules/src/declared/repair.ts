import type { Figure } from "../ledger.js";
import { evaluate, holds, type Term } from "../relation.js";
import type { Binding } from "./bind.js";

/** New weights for some rows of a sum; 0 takes a row out. */
export type Repair = ReadonlyMap<number, number>;

/** Pairs and triples of edits are tried only among this many. */
const MOST_COMBINED = 24;
/** How far from a sum's own rows a line that it left out is looked for. */
const REACH = 2;

interface Edit {
  row: number;
  weight: number;
  /** What it adds to the terms. */
  effect: number;
}

export function repaired({ total, terms }: Binding, repair: Repair): Term[] {
  const kept = terms.filter(({ figure }) => !repair.has(figure.ref.row));
  const changed = [...repair].flatMap(([row, weight]) => {
    const figure = total.table.figures[row]?.[total.ref.column];
    return figure && weight !== 0 ? [{ figure, weight }] : [];
  });
  return [...kept, ...changed].sort((a, b) => a.figure.ref.row - b.figure.ref.row);
}

/** The ways in which the print may foot although the declared sum does not, the simplest first. */
export function repairsFor(binding: Binding, intact: readonly Binding[]): Repair[] {
  const { gap, tolerance } = evaluate(binding);
  if (binding.terms.some(({ figure }) => figure.ref.column !== binding.total.ref.column)) return [];
  const asOtherColumns = intact.map(
    ({ terms }) => new Map(terms.map(({ figure, weight }) => [figure.ref.row, weight])),
  );
  const edits = editsOf(binding);
  const sets = [...wholesale(binding, edits), ...subsets(edits, gap, tolerance)];
  const found = sets.map((set) => new Map(set.map(({ row, weight }) => [row, weight])));
  return [...asOtherColumns, ...found].filter((repair) =>
    holds({ total: binding.total, terms: repaired(binding, repair) }),
  );
}

/** Each line reversed or taken out, and each neighbouring line put in. */
function editsOf({ total, terms }: Binding): Edit[] {
  const rows = [total.ref.row, ...terms.map(({ figure }) => figure.ref.row)];
  const edits: Edit[] = terms.flatMap(({ figure, weight }) => [
    { row: figure.ref.row, weight: -weight, effect: -2 * weight * figure.amount },
    { row: figure.ref.row, weight: 0, effect: -weight * figure.amount },
  ]);
  const last = Math.max(...rows);
  for (let row = Math.min(...rows) - REACH; row <= last; row++) {
    const figure: Figure | undefined = total.table.figures[row]?.[total.ref.column];
    if (!figure || rows.includes(row) || figure.measure !== total.measure) continue;
    edits.push({ row, weight: 1, effect: figure.amount }, { row, weight: -1, effect: -figure.amount });
  }
  return edits.filter(({ effect }) => effect !== 0);
}

/** One, two or three edits that close the gap. The more are combined, the more exactly they must. */
function subsets(edits: Edit[], gap: number, tolerance: number): Edit[][] {
  const singles = edits.filter(({ effect }) => Math.abs(gap - effect) <= tolerance).map((edit) => [edit]);
  if (edits.length > 2 * MOST_COMBINED) return singles;
  const pairs: Edit[][] = [];
  const triples: Edit[][] = [];
  const telling = Math.abs(gap) / tolerance;
  edits.forEach((first, index) => {
    edits.slice(index + 1).forEach((second, offset) => {
      if (first.row === second.row) return;
      const left = gap - first.effect - second.effect;
      if (left === 0 && telling > 30) pairs.push([first, second]);
      if (telling < 300 || edits.length > MOST_COMBINED) return;
      const third = edits.slice(index + offset + 2).find(({ effect, row }) => effect === left && row !== second.row);
      if (third) triples.push([first, second, third]);
    });
  });
  return [...singles, ...pairs, ...triples];
}

/** The lines added as they are printed, with and without those left out between them. */
function wholesale({ terms }: Binding, edits: Edit[]): Edit[][] {
  const own = new Set(terms.map(({ figure }) => figure.ref.row));
  const asPrinted = edits.filter(({ weight }) => weight === 1);
  const first = Math.min(...own);
  return [asPrinted.filter(({ row }) => own.has(row)), asPrinted.filter(({ row }) => row >= first)];
}
