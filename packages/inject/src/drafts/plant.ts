import { type Figure, figuresIn } from "@fvb/rules";
import { type Row, roundTo, shiftPoint } from "@fvb/taxonomy";
import type { BrokenRelation, ChangedCell, InjectedError } from "@fvb/taxonomy/records";
import { chance, inRandomOrder } from "../chance.js";
import { addedLabel } from "../edit.js";
import type { Change, Draw, ErrorType } from "../error-type.js";
import type { CleanFiling, Constraint } from "../filing.js";
import { sizeOf } from "../injection.js";
import { brokenBy, changedCell } from "../label.js";
import { MISTAKES } from "../mistakes/index.js";
import { wrongPercentage } from "../mistakes/percentages.js";
import { TEXT_MISTAKES } from "../mistakes/text.js";

export interface Mistake {
  changes: Change[];
  error: InjectedError;
  broken: BrokenRelation[];
}

/** In steps of the last digit: a smaller change could be rounding, and a coordinated one is at least the second. */
const [LEAST_STEPS, LEAST_DELTA] = [3, 15];
/** A type that breaks nothing at this many targets gives way to the next. */
const TARGETS_TRIED = 12;
/** Where a tier has them, the share of mistakes that go in sentences and percentages, and of the rest in notes. */
const [IN_TEXT, IN_NOTES] = [0.6, 0.7];
const QUOTING: readonly ErrorType[] = [...TEXT_MISTAKES, wrongPercentage];

/** One mistake that breaks one of the filing's relations and touches no row in `taken`, if any type has such a one. */
export function plant(filing: CleanFiling, taken: ReadonlySet<Row>, key: string): Mistake | undefined {
  const inTables = [
    ...inRandomOrder(
      MISTAKES.filter((type) => !QUOTING.includes(type)),
      key,
    ),
  ];
  const types = chance(key, "text") < IN_TEXT ? [...inRandomOrder(QUOTING, key), ...inTables] : inTables;
  const related = new Set(filing.relations.flatMap(figuresIn));
  for (const type of types) {
    const all = type
      .targets(filing)
      .filter((each) => each.amount && related.has(each) && (QUOTING.includes(type) || !each.row.quote));
    const notes = chance(key, "notes") < IN_NOTES ? all.filter(({ table }) => !table.primary) : [];
    const targets = [...someOf(notes, `${key} ${type.name}`), ...someOf(all, `${key} ${type.name}`)];
    for (const [tried, target] of targets.entries()) {
      const changes = type.change?.(target, drawFor(target, filing, `${key} ${tried}`)) ?? [];
      const mistake =
        changes.every(({ figure }) => !taken.has(figure.row)) && describe(type, changes, filing.relations);
      if (mistake) return mistake;
    }
  }
  return undefined;
}

function* someOf(figures: readonly Figure[], key: string): Generator<Figure> {
  let left = TARGETS_TRIED;
  for (const figure of inRandomOrder(figures, key)) {
    if (left-- === 0) return;
    yield figure;
  }
}

function drawFor({ cell: { value, decimals } }: Figure, filing: CleanFiling, key: string): Draw {
  const sign = chance(key, "sign") < 0.5 ? 1 : -1;
  const size = roundTo(Math.abs(value) * (0.005 + 0.2 * chance(key, "size") ** 2), decimals);
  const delta = sign * Math.max(size, shiftPoint(LEAST_DELTA, -decimals));
  return { filing, sign, delta, pick: (items) => items[Math.floor(chance(key, "pick") * items.length)] };
}

/** Nothing unless the changes show, by more than rounding. */
function describe(type: ErrorType, changes: Change[], relations: readonly Constraint[]): Mistake | undefined {
  const [first] = changes;
  if (!first) return undefined;
  const { figure, value, line, reverses } = first;
  const shift = line === "added" ? value : reverses ? 2 * value : value - figure.cell.value;
  if (Math.abs(shiftPoint(shift, figure.cell.decimals)) < LEAST_STEPS) return undefined;
  // A line that comes or goes contradicts only the sums down its own table.
  const telling = relations.filter(
    ({ kind, total }) => !line || (kind === "foot" && total.table === figure.table && total.row !== figure.row),
  );
  const broken = brokenBy(changes, telling);
  if (broken.length === 0) return undefined;
  const totals = line ? telling.filter((each) => brokenBy(changes, [each]).length > 0).map(({ total }) => total) : [];
  const cells = [...changes.map(cellOf), ...totals.map((total) => changedCell(total, total.cell.value))];
  const magnitude = sizeOf({ figure, value: figure.cell.value + shift });
  return {
    changes,
    broken,
    error: { category: type.category, subtype: type.name, difficulty: type.difficulty, magnitude, cells },
  };
}

function cellOf({ figure, value, line }: Change): ChangedCell {
  const cell = changedCell(figure, value, line !== "removed");
  return line === "added" ? { ...cell, label: addedLabel(cell.label), original: 0 } : cell;
}
