import { addTo, type Paragraph, remembered, says, type Word, wordsOf } from "@fvb/taxonomy";
import { agrees, isRatio, type Working } from "../derived/formula.js";
import { KeyLines, RATIOS, rowWith, SHARE } from "../derived/key-lines.js";
import { type Figure, type Ledger, stepsOf, type Table } from "../ledger.js";
import { has, joined, type Name, nameOf, nameOfHeadings } from "./names.js";
import { DIRECTIONS } from "./said.js";
import { timesOf } from "./scale.js";
import { datesOf, whenIn } from "./table-dates.js";
import { textOf } from "./text.js";
import { type When, whenOf } from "./when.js";

/** A line's figure for one period. A margin that no table prints has the figure that it is `over`. */
export interface Entry extends Pick<Working, "of" | "over"> {
  when: When;
}

/** One quantity through the periods: a row, or the part of it that is under one heading. */
export interface Quantity {
  table: Table;
  /** Of its table. */
  index: number;
  /** From its label and its columns' headings. */
  own: Name;
  /** The heading within the table that it stands under. */
  section: Name;
  /** The table's title, and the headings above it. */
  setting: Name;
  /** The nearest of those headings. */
  heading?: Paragraph | undefined;
  /** Its label does not name it: "Total", "Balance at end of year". */
  bare: boolean;
  /** Its name is the table's title, which has more words than a name needs. */
  titled?: boolean;
  /** The latest first. */
  entries: Entry[];
}

/** A longer series is a data set, of which a sentence is compared with the start. */
const MOST_ENTRIES = 16;
/** So many lines are tried for one word or one amount: those nearest to the sentence. */
const MOST_TRIED = 40;
/** A figure of fewer steps is like too many others to find a line by. */
const LEAST_STEPS = 10;
const BUCKETS = 3000;

/** The same for amounts that differ by a power of 1,000, since a table may not say its scale. */
function bucketOf(size: number): number {
  return Math.floor((Math.log10(size) / 3 + 10) * BUCKETS);
}

/** The lines of a ledger's tables, found by a word of their names or by an amount. */
export class Lines {
  /** The period that the income statement reports on. */
  readonly latest: When | undefined;
  readonly #byWord: Map<number, Quantity[]> = new Map();
  readonly #bySize: Map<number, { line: Quantity; of: Figure; index: number }[]> = new Map();
  readonly #primary: Map<number, Quantity[]> = new Map();

  constructor(ledger: Ledger) {
    const lines = linesIn(ledger).filter(({ entries: [first] }) => first?.of.measure !== "shares");
    lines.push(...ratioLines(ledger));
    this.latest = lines.find(({ table }) => table.statement.kind === "income-statement")?.entries[0]?.when;
    const counts = new Map<number, number>();
    for (const { own } of lines) for (const { stem } of own) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    const rarity = ({ stem }: Word): number => counts.get(stem) ?? 0;
    for (const line of lines) {
      // A sentence that names a line has one of its two rarest words.
      const names = line.own.filter(({ kind }) => kind === "name");
      const words = names.length > 0 ? names : line.own;
      const rarest =
        words.length > 2 && !line.titled ? words.toSorted((a, b) => rarity(a) - rarity(b)).slice(0, 2) : words;
      for (const { stem } of rarest) addTo(line.table.primary ? this.#primary : this.#byWord, stem, line);
      for (const { of, over } of line.entries) {
        if (of.amount && !over)
          addTo(this.#bySize, bucketOf(Math.abs(sizeOf(of))) % BUCKETS, { line, of, index: line.index });
      }
    }
  }

  /** The lines with a word of this name, for a sentence that stands `after` so many tables. */
  named(name: Name, after: number): Quantity[] {
    const found: Quantity[] = [];
    for (const { stem } of name) {
      found.push(
        ...nearest(this.#byWord.get(stem), after, MOST_TRIED),
        ...nearest(this.#primary.get(stem), after, MOST_TRIED),
      );
    }
    return found;
  }

  /** The lines that have a figure of this amount. */
  having(figure: Figure, after: number): Quantity[] {
    if (stepsOf(figure) < LEAST_STEPS) return [];
    const [first, last] = [bucketOf(figure.amount - figure.slack), bucketOf(figure.amount + figure.slack)];
    const most = Math.ceil((4 * MOST_TRIED) / (last - first + 1));
    const found: Quantity[] = [];
    for (let bucket = first; bucket <= last; bucket++) {
      for (const { line, of } of nearest(this.#bySize.get(bucket % BUCKETS), after, most)) {
        if (isRatio(of) === isRatio(figure) && agrees(figure, { of, times: timesOf(figure, of, of.amount) }))
          found.push(line);
      }
    }
    return found;
  }
}

function sizeOf({ amount, cell }: Figure): number {
  return cell.unit === "pure" ? 100 * amount : amount;
}

/** So many items of a list that is in the order of the tables. */
function nearest<Item extends { index: number }>(
  items: readonly Item[] = [],
  after: number,
  most: number,
): readonly Item[] {
  if (items.length <= most) return items;
  let low = 0;
  let high = items.length - most;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle + (most >> 1)] as Item).index < after) low = middle + 1;
    else high = middle;
  }
  return items.slice(low, low + most);
}

function keyOf(name: Name): number {
  return name.reduce((key, { stem }) => (key + Math.imul(stem, 0x9e3779b1)) | 0, 0);
}

const known: WeakMap<Ledger, readonly Quantity[]> = new WeakMap();

export function linesIn(ledger: Ledger): readonly Quantity[] {
  const { headings } = textOf(ledger);
  const lines = known.get(ledger) ?? ledger.tables.flatMap((table, index) => linesOf(table, headings[index] ?? []));
  known.set(ledger, lines);
  return lines;
}

const compares = /* @__PURE__ */ remembered((heading) => wordsOf(heading).some(({ kind }) => kind in DIRECTIONS));

export function linesOf(table: Table, headings: readonly Paragraph[]): Quantity[] {
  const { statement } = table;
  if (statement.kind === "narrative") return [];
  const names = statement.columns.map(({ label }) => nameOf(label));
  const shared = names.length > 1 ? (names[0] as Name).filter((word) => names.every((name) => has(name, word))) : [];
  const columns = statement.columns.map(({ label }, index) => {
    const name = (names[index] as Name).filter((word) => !has(shared, word));
    return {
      name,
      key: keyOf(name),
      compares: compares(label),
    };
  });
  const title = nameOf(statement.title);
  const setting = joined(title, shared, nameOfHeadings(headings));
  const dates = datesOf(table);
  const [heading] = headings;
  const lines: Quantity[] = [];
  const open = new Map<number, Quantity>();
  let section: Name = [];
  statement.rows.forEach(({ label, total }, row) => {
    const name = nameOf(label);
    const figures = table.figures[row] ?? [];
    if (!figures.some(Boolean)) section = name;
    // The total of a schedule by year is no further year of it.
    const key = keyOf(name) * 3 + keyOf(section) * 5 + (name.length === 0 && says(label, "total") ? 11 : 0);
    const bare = !name.some(({ kind }) => kind === "name");
    for (const figure of figures) {
      const column = figure && columns[figure.ref.column];
      if (!figure || !column || column.compares || figure.measure === "other") continue;
      const entry = { of: figure, when: whenIn(figure, dates) };
      const lineKey =
        key + column.key * 7 + Number(figure.measure === "ratio") + 2 * Number(figure.measure === "shares");
      const line = open.get(lineKey);
      if (line && (line.entries[0]?.of.ref.row === row || !line.entries.some((each) => isSame(each, entry)))) {
        if (line.entries.length < MOST_ENTRIES) line.entries.push(entry);
        continue;
      }
      const titled = name.length + section.length + column.name.length === 0;
      const named = titled ? (title.length > 0 ? title : setting) : name.length > 0 ? name : section;
      const own = joined(named, column.name);
      const entries = [entry];
      const next = { table, index: figure.ref.statement, own, section, setting, heading, bare, titled, entries };
      lines.push(next);
      open.set(lineKey, next);
    }
    if (total && section.length > 0 && section.every((word) => has(name, word))) section = [];
  });
  for (const { entries } of lines) if (entries.length > 1) entries.sort(latestFirst);
  return lines;
}

/** A roll-forward prints a balance twice, to close one year and to open the next. */
function isSame(a: Entry, b: Entry): boolean {
  return latestFirst(a, b) === 0 && a.when.months === b.when.months && a.of.amount !== b.of.amount;
}

export function latestFirst({ when: a }: Entry, { when: b }: Entry): number {
  return (b.year ?? 0) - (a.year ?? 0) || (a.month && b.month ? b.month - a.month : 0);
}

/** A longer income statement is a ledger, of whose lines no sentence gives shares. */
const MOST_SHARES = 80;

/** Margins, the tax rate and each line's share of revenue, from the income statement. */
function ratioLines(ledger: Ledger): Quantity[] {
  const { table } = new KeyLines(ledger);
  if (!table) return [];
  const index = ledger.tables.indexOf(table);
  const lineOf = (own: Name, also: Name, top: number = -1, base: number = -1): Quantity[] => {
    const entries = (table.figures[top] ?? []).flatMap((of, column): Entry[] => {
      const over = table.figures[base]?.[column];
      return of?.period && over?.amount && of.measure === over.measure ? [{ of, over, when: whenOf(of.period) }] : [];
    });
    if (entries.length === 0 || top === base) return [];
    return [
      {
        table,
        index,
        own,
        section: [],
        setting: also,
        bare: false,
        entries: entries.sort(latestFirst).slice(0, MOST_ENTRIES),
      },
    ];
  };
  const revenue = rowWith(table, "revenue");
  const [share, ofRevenue] = [nameOf(SHARE.also), nameOf(SHARE.name)];
  return [
    ...RATIOS.flatMap(({ name, also, of, over }) =>
      lineOf(nameOf(name), nameOf(also), rowWith(table, of), rowWith(table, over)),
    ),
    ...table.statement.rows.slice(0, MOST_SHARES).flatMap(({ label }, row) => {
      const name = nameOf(label);
      const isNamed = name.some((word) => !has(ofRevenue, word));
      return isNamed ? lineOf(joined(name, ofRevenue), share, row, revenue) : [];
    }),
  ];
}
