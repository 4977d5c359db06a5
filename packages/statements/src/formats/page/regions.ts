import { isAmount, isEntry, isRange } from "./figures.js";
import { type Phrase, phrasesByLine } from "./phrases.js";

type Lines = Phrase[][];

/** Two things side by side on the lines from `from` up to `to`. */
interface Gutter {
  x: number;
  from: number;
  to: number;
  /** How many lines show it. */
  weight: number;
}

/** Fewer lines than this make neither a column of text nor a table. */
const FEWEST = 3;
/** In type sizes: the narrowest column of text, and how far its lines may be indented. */
const NARROWEST = 9;
const INDENT = 5;
/** A total stands within this many lines of its last part, when the lines of both sides are counted. */
const REACH = 5;
/** A table's headings stand within this many. */
const TALLEST = 40;
/** No page has more columns and bands than this many cuts give. */
const MAX_DEPTH = 8;

/** Cuts a page into the parts that are read one after the other: columns of text, and tables beside them. */
export function regionsOf(lines: Lines, depth = 0): Lines[] {
  const gutter = depth < MAX_DEPTH ? longestGutter(lines) : undefined;
  if (!gutter) return lines.length > 0 ? [lines] : [];
  const { x, from, to } = gutter;
  const phrases = lines.slice(from, to).flat();
  // The lines of the two sides need not be level with each other.
  const side = (right: boolean): Lines =>
    phrasesByLine(phrases.flatMap((phrase) => (phrase.start >= x === right ? phrase.words : [])));
  return [lines.slice(0, from), side(false), side(true), lines.slice(to)].flatMap((part) => regionsOf(part, depth + 1));
}

function longestGutter(lines: Lines): Gutter | undefined {
  let best: Gutter | undefined;
  for (const x of edgesOf(lines)) {
    let from = 0;
    for (let index = 0; index <= lines.length; index++) {
      if (lines[index]?.every(({ start, end }) => start >= x || end <= x)) continue;
      for (const gutter of index - from < FEWEST ? [] : guttersAt(x, lines, from, index))
        if (!best || (gutter.to - gutter.from - (best.to - best.from) || gutter.weight - best.weight) > 0)
          best = gutter;
      from = index + 1;
    }
  }
  return best;
}

function isWorded(phrase: Phrase): boolean {
  return /\p{L}{3}/u.test(phrase.text) || isRange(phrase);
}

/** Just left of where several lines of words start, well in from the margin. */
function edgesOf(lines: Lines): number[] {
  const margin = lines.reduce((least, [first]) => Math.min(least, first?.start ?? least), Infinity);
  const starts = lines
    .flat()
    .filter((phrase) => phrase.start > margin + NARROWEST * phrase.size && isWorded(phrase))
    .sort((a, b) => a.start - b.start);
  const edges: number[] = [];
  starts.forEach(({ start, size }, index) => {
    const shared = (starts[index + FEWEST - 1]?.start ?? Infinity) - start < 2 * size;
    if (shared && start - (edges.at(-1) ?? -Infinity) > size) edges.push(start - size / 4);
  });
  return edges;
}

/**
 * The gutters in lines that are all clear at `x`. A table across the page is clear between its labels and its
 * figures too, so a run of its rows ends a gutter.
 */
function guttersAt(x: number, lines: Lines, from: number, to: number): Gutter[] {
  const gutters: Gutter[] = [];
  let apart: number[] = [];
  let across: number[] = [];
  let top = from;
  const close = (end: number): void => {
    if (apart.length >= FEWEST && areIndependent(lines.slice(top, end), x))
      gutters.push({ x, from: top, to: end, weight: apart.length });
    apart = [];
  };
  for (let index = from; index <= to; index++) {
    const kind = index < to ? kindOf(lines, index, x) : "apart";
    if (kind === "across") across.push(index);
    if (kind !== "apart") continue;
    const [first = 0, last = 0] = [across[0], across.at(-1)];
    if (across.length > 0) {
      close(widestBreak(lines, apart.at(-1) ?? top, first));
      top = index < to ? widestBreak(lines, last, index) : to;
    }
    across = [];
    if (index < to) apart.push(index);
  }
  close(to);
  return gutters;
}

/** Whether the right of a line starts something of its own, or gives the figures of the left. */
function kindOf(lines: Lines, at: number, x: number): "apart" | "across" | undefined {
  const line = lines[at] as Phrase[];
  const index = line.findIndex(({ start }) => start >= x);
  const [left, right] = [line[index - 1], line[index]];
  if (!right) return undefined;
  const opens = (phrase?: Phrase): boolean => !!phrase && phrase.start < x + INDENT * phrase.size && isWorded(phrase);
  if (opens(right) || opens(line[index + 1])) return areHeadings(line.slice(index)) ? undefined : "apart";
  if (!left || Math.abs(left.y - right.y) > right.size / 4 || !line.slice(index).some(isEntry)) return undefined;
  if (closesTable(line.slice(index), lines.slice(Math.max(at - TALLEST, 0), at), x) || closesSides(line, index))
    return undefined;
  const runsOn = (other: Phrase[] = []): boolean =>
    /^\p{Ll}/u.test(other.findLast(({ start }) => start < x)?.text ?? "");
  const isProse = isSentence(left) ? runsOn(line) || runsOn(lines[at + 1]) : runsOn(line) && left.text.endsWith(".");
  return isProse ? undefined : "across";
}

/** A word or two over each of several columns may belong to a table on either side, or across both. */
function areHeadings(right: readonly Phrase[]): boolean {
  return right.filter(isWorded).length > 1 && !right.some((phrase) => isSentence(phrase) || isAmount(phrase));
}

/** Whether figures are the years over a table on the right, or its total with no label. */
function closesTable(right: readonly Phrase[], above: Lines, x: number): boolean {
  const amounts = right.filter(isAmount);
  if (amounts.length > 0 && amounts.every(({ text }) => /^(?:19|20)\d\d$|^\W*000\W*$/.test(text))) return true;
  const side = above.map((line) => line.filter(({ start }) => start >= x));
  const rows = tableRows(side.slice(-REACH)).flat();
  const isUnder = (others: readonly Phrase[], { end, size }: Phrase): boolean =>
    others.some((other) => Math.abs(other.end - end) < size);
  // A column that has only totals shows in its heading.
  const short = side.flat().filter(({ text }) => text.length < 15);
  return (
    rows.length > 0 &&
    amounts.every(
      (amount) => isUnder(rows, amount) || (isUnder(short, amount) && amounts.some((each) => isUnder(rows, each))),
    )
  );
}

/** The two sides of a balance sheet end on one line and on the same amounts, however far below the shorter's rows. */
function closesSides(line: readonly Phrase[], index: number): boolean {
  const [left, right] = [line.slice(0, index), line.slice(index)].map((side) =>
    side
      .filter(isAmount)
      .map(({ text }) => text)
      .join(" "),
  );
  return left === right && (left?.length ?? 0) > 4 && !line.some(isWorded);
}

/** The line after the tallest gap between two lines. */
function widestBreak(lines: Lines, first: number, last: number): number {
  const gapAbove = (index: number): number => (lines[index]?.[0]?.y ?? 0) - (lines[index - 1]?.[0]?.y ?? 0);
  let best = last;
  for (let index = last - 1; index > first; index--) if (gapAbove(index) > gapAbove(best)) best = index;
  return best;
}

function isSentence({ start, end, size, text }: Phrase): boolean {
  return end - start > NARROWEST * size && / .+ .+ /.test(text) && /\p{Ll} \p{Ll}|\p{Lu}{2} \p{Lu}{2}/u.test(text);
}

/** A table has columns of words too, so each side must be running text or a whole table. */
function areIndependent(lines: Lines, x: number): boolean {
  const left = lines.map((line) => line.filter(({ start }) => start < x));
  const right = lines.map((line) => line.filter(({ start }) => start >= x));
  if (isRunningText(left))
    return isRunningText(right) || tableRows(right).length > 1 || isText(right) || !right.flat().some(isEntry);
  if (tableRows(left).length < 2) return isRunningText(right) && isText(left);
  if (isText(right)) return true;
  const labelOf = (line: readonly Phrase[] = []): string | undefined => line.find(isWorded)?.text;
  const twins = left.filter((line, index) => labelOf(line) !== undefined && labelOf(line) === labelOf(right[index]));
  if (tableRows(twins).length >= Math.max(FEWEST, tableRows(left).length / 2)) return true;
  // In one table, an entry such as a date or a kind stands between the figures on the same rows, and repeats.
  const labels = tableRows(right).map((line) => labelOf(line)?.replace(/\S*\d\S*/g, "") ?? "");
  const lopsided = lines.filter((_, index) => left[index]?.some(isEntry) !== right[index]?.some(isEntry)).length;
  const named = new Set(labels.filter((label) => label.trim().length > 4)).size;
  return named >= FEWEST && named > labels.length * 0.6 && (lopsided > 0 || totalsBoth(left, right));
}

/** Two sides of a balance sheet may end level, on the same amounts. */
function totalsBoth(left: Lines, right: Lines): boolean {
  const [one, other] = [left, right].map((side) => tableRows(side).at(-1)?.findLast(isAmount)?.text);
  return one === other;
}

/** The lines that have a label and then an amount that is no note's number. */
function tableRows(side: Lines): Lines {
  return side.filter((line) => {
    const label = line.findIndex(isWorded);
    return label >= 0 && line.some((phrase, index) => index > label && isAmount(phrase) && phrase.text.length > 2);
  });
}

function sentencesIn(side: Lines): Phrase[] {
  return side.flatMap((line) => {
    const last = line.at(-1);
    return last && line.length < 3 && isSentence(last) ? [last] : [];
  });
}

function isText(side: Lines): boolean {
  return sentencesIn(side).length >= FEWEST;
}

/** Labels are ragged and mostly start with a capital. Running text fills its lines, and goes on in the next. */
function isRunningText(side: Lines): boolean {
  const sentences = sentencesIn(side);
  const edge = sentences.reduce((most, { end }) => Math.max(most, end), -Infinity);
  const full = sentences.filter(({ start, end }) => edge - end < (edge - start) / 4);
  const runOn = full.filter(({ text }) => /^\p{Ll}/u.test(text));
  const figured = tableRows(side).length;
  return full.length >= FEWEST && runOn.length >= Math.max(2, full.length / 4) && figured < 4 * full.length;
}
