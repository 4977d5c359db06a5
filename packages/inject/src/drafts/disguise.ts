import { evaluate, type Figure, figuresIn, ledgersOf, type Term } from "@fvb/rules";
import {
  FvbError,
  findMentions,
  formatFigure,
  groupBy,
  measureOf,
  type Paragraph,
  roundTo,
  shiftPoint,
} from "@fvb/taxonomy";
import { chance } from "../chance.js";
import { inventName, mentionsOf, renamed } from "../disguise.js";
import { withChanges } from "../edit.js";
import type { Change } from "../error-type.js";
import type { CleanFiling, Constraint } from "../filing.js";
import { brokenBy } from "../label.js";
import { changeTo, RESIDUE, rescaler } from "../rescale.js";
import { cellOf } from "./sentences.js";
import { tieOf } from "./tagged.js";

/** A filing at another size and under another name. Its prose is as it was, so that its figures' spans still hold. */
export interface Disguised extends CleanFiling {
  /** The prose with those figures written in, and then these changes. */
  proseWith(changes: readonly Change[]): Paragraph[];
}

/** Either way of rounding may now and then turn a small figure's sign or break a sum, so both are tried. */
const ATTEMPTS = 24;
/** Below 1, so that what the filer had rounded away shrinks, and above a half, so that no figure becomes a dash. */
const [LEAST_FACTOR, MOST_FACTOR] = [0.55, 0.95];
const WEB_ADDRESS = /\b(?:https?:\/\/)?(?:[a-z\d-]+\.)+(?:com|net|org)\b(?:\/\S*\w)?/gi;

/**
 * Prepares to disguise a filing many times. Its own relations and `others` stay as exact as they were, unless a copy
 * is `rounded`: then each figure is rounded alone, as many filers do, and totals are a unit or two off.
 */
export function disguiser(
  filing: CleanFiling,
  others: readonly Constraint[],
): (key: string, rounded: boolean) => Disguised {
  // Untagged and with cents, it is a price or a ratio whose unit the reader could not tell.
  const figures = filing.figures.filter(({ cell }) => cell.fact || cell.scale || cell.decimals < 2);
  const relations = [...filing.relations, ...others, ...equalFigures(figures)].filter(({ divisor }) => !divisor);
  const [exactly, alone] = [rescaler(figures, relations.filter(isEven)), rescaler(figures, [])];
  const quotients = [...filing.relations, ...others].filter(({ divisor }) => divisor);
  const uneven = relations.filter((relation) => !isEven(relation));
  const sums = filing.relations.filter(({ kind }) => kind === "foot");

  return (key, rounded) => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const factor = LEAST_FACTOR + (MOST_FACTOR - LEAST_FACTOR) * chance(key, "factor", attempt);
      const changes = withRoundings((rounded === attempt < ATTEMPTS / 3 ? alone : exactly)(factor), [
        ...uneven,
        ...quotients,
      ]);
      const isSound =
        changes.every(({ figure, value }) => value * figure.cell.value >= 0) && brokenBy(changes, sums).length === 0;
      if (isSound) return disguised(filing, changes, factor, inventName(key));
    }
    throw new FvbError("input", "Its figures cannot be rescaled so that every sum still holds");
  };
}

/** Whether its figures are all as precise as each other. A tie's weight makes up for a scale that one table omits. */
function isEven({ total, terms }: Constraint): boolean {
  return terms.every(
    ({ figure: { amount, slack, measure }, weight }) =>
      !amount || (Math.abs((slack * Math.abs(weight)) / total.slack - 1) < RESIDUE && measure === total.measure),
  );
}

/** A figure of three digits or more that is printed twice stays the same in both places, whether or not anything says why. */
function equalFigures(figures: readonly Figure[]): Constraint[] {
  const long = figures.filter(({ amount, slack }) => Math.abs(amount) > 200 * slack);
  return [...groupBy(long, ({ amount, slack }) => `${Math.abs(amount)} ${slack}`).values()].flatMap(
    ([first, ...rest]) => rest.map((figure) => tieOf("equal", figure, first)),
  );
}

/** "$1.2 billion" is rounded afresh from the finer figures that it stands for, and a rate from those that give it. */
function withRoundings(changes: readonly Change[], relations: readonly Constraint[]): Change[] {
  const byFigure = new Map(changes.map((change) => [change.figure, change]));
  const sumOf = (terms: readonly Term[]): number =>
    terms.reduce(
      (sum, { figure, weight }) =>
        sum + weight * shiftPoint(byFigure.get(figure)?.value ?? figure.cell.value, figure.cell.scale ?? 0),
      0,
    );
  for (const relation of relations) {
    const { total, terms, divisor } = relation;
    if (divisor) {
      const by = sumOf([divisor]);
      const own = figuresIn(relation).flatMap((figure) => byFigure.get(figure) ?? []);
      if (by && total.measure === "ratio" && brokenBy(own, [relation]).length > 0)
        byFigure.set(total, changeTo(total, sumOf(terms) / by));
      continue;
    }
    const [coarsest, ...rest] = [{ figure: total, weight: -1 }, ...terms].sort(
      (a, b) => b.figure.slack - a.figure.slack,
    );
    if (
      !coarsest ||
      !byFigure.has(coarsest.figure) ||
      rest.some(({ figure }) => figure.slack === coarsest.figure.slack)
    )
      continue;
    byFigure.set(coarsest.figure, changeTo(coarsest.figure, -sumOf(rest) / coarsest.weight));
  }
  return [...byFigure.values()];
}

function disguised(filing: CleanFiling, changes: readonly Change[], factor: number, name: string): Disguised {
  const { prose, ...tables } = filing.set;
  const mentions = mentionsOf(tables.company);
  const rename = (text: string): string => {
    const unlinked = text.includes(".") ? text.replace(WEB_ADDRESS, "example.com") : text;
    return mentions ? unlinked.replace(mentions, name) : unlinked;
  };
  const set = renamed(withChanges(tables, changes), name, (text) => scaledText(rename(text), factor));
  const [ledger] = ledgersOf(set);
  const figures = ledger?.figures ?? [];
  const twins = new Map(filing.figures.map((figure, at) => [figure, figures[at] as Figure]));
  const twin = ({ figure, weight }: Term): Term => ({ figure: twins.get(figure) as Figure, weight });
  const relations = filing.relations
    .map((each) => ({
      ...each,
      total: twins.get(each.total) as Figure,
      terms: each.terms.map(twin),
      divisor: each.divisor && twin(each.divisor),
    }))
    .filter((relation) => evaluate(relation).holds);
  return {
    set: { ...set, prose },
    figures,
    relations,
    proseWith(mistakes: readonly Change[]): Paragraph[] {
      const written = changes.flatMap(({ figure, value }) =>
        figure.row.quote ? { figure: twins.get(figure) as Figure, value } : [],
      );
      const last = new Map([...written, ...mistakes].map((change) => [change.figure, change]));
      const paragraphs = withChanges({ statements: [], prose }, [...last.values()]).prose ?? [];
      return paragraphs.map((paragraph) => ({ ...paragraph, text: rename(paragraph.text) }));
    },
  };
}

/** Labels quote share counts and allowances. */
function scaledText(text: string, factor: number): string {
  return (/\d/.test(text) ? findMentions(text) : []).reduceRight((done, mention) => {
    const cell = cellOf(mention, text);
    if (!cell || !["money", "shares"].includes(measureOf(cell.unit))) return done;
    const { digitsAt, digits } = mention;
    return (
      done.slice(0, digitsAt) +
      formatFigure(roundTo(cell.value * factor, cell.decimals), cell.decimals) +
      done.slice(digitsAt + digits.length)
    );
  }, text);
}
