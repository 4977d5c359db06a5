import { type DecimalMark, parseFigure, parsePeriod, says } from "@fvb/taxonomy";
import type { Grid, RawCell, RawRow } from "../grid.js";
import { PLACEHOLDER } from "./lines.js";

/** This many rows show how a lattice is made. */
const SAMPLE = 300;

/** Undoes what converters, data frames and copying do to a table that they write as a lattice. */
export function withoutArtefacts(grid: Grid, mark: DecimalMark): Grid {
  const isFigure = (cell: RawCell): boolean => (cell.figure ?? parseFigure(cell.text, mark)) !== undefined;
  const steps = [withoutNumbering, withBareFigures, withSpans, withoutFields, unstacked];
  return { ...grid, rows: steps.reduce((rows, step) => step(rows, isFigure), grid.rows) };
}

type Test = (cell: RawCell) => boolean;

function keeping(rows: readonly RawRow[], keep: Test): RawRow[] {
  return rows.map((row) => ({ ...row, cells: row.cells.filter(keep) }));
}

/** pandas numbers its rows, and the columns that have no heading, and writes a blank as `nan`. */
function withoutNumbering(rows: RawRow[]): RawRow[] {
  const [top, ...body] = rows.slice(0, SAMPLE).filter(({ cells }) => cells.length > 0);
  if (!top || body.length < 3) return rows;
  const counts = (cells: readonly (RawCell | undefined)[]): boolean =>
    cells.length > 2 && cells.every((cell, index) => cell?.text === String(index));
  const isUnnamed = ({ text }: RawCell): boolean => /^Unnamed: \d+(?:_level_\d)?$/.test(text);
  const indexed = body.every(({ cells }) => cells[0]?.start === 0) && counts(body.map(({ cells }) => cells[0]));
  const numbered = counts(top.cells);
  if (!indexed && !numbered && !top.cells.some(isUnnamed)) return rows;
  const headings = new Set(top.cells.map(({ text }) => text));
  // A heading that comes again is numbered too: 2025, 2025.1.
  const once = (cell: RawCell): RawCell => {
    const text = cell.text.replace(/\.\d\d?$/, "");
    return text !== cell.text && headings.has(text) ? { ...cell, text, figure: undefined } : cell;
  };
  return keeping(
    rows.map((row) => (row === top ? { ...row, cells: numbered ? [] : row.cells.map(once) } : row)),
    (cell) => !(indexed && cell.start === 0) && !isUnnamed(cell) && !/^nan$/i.test(cell.text),
  );
}

/** Excel's padding comes out of a PDF as a space after the first digit: "1 4,382", and then also "9 41". */
const PARTED = /^([-(\p{Sc} ]*\d) (?=[,.]\d|\d\d?[,.]\d)/u;
const PARTED_SMALL = /^([-(\p{Sc} ]*\d) (?=\d\d?\)?$)/u;
const REMARK = /(?<=^[^\p{L}]*\d[,.]?\d\d\)?) (?:[([]\p{L}[^()[\]]+[)\]]|(?:[←–—-]|<-+) \p{L}.*|\p{So}.*|\p{L}+\.)$/u;
/** EDGAR's workbooks give a footnote's mark a cell of its own. */
const MARK = /^\[\d\d?\](?:,\[\d\d?\])*$/;

/** Takes from each figure what would keep it from being read. */
function withBareFigures(rows: RawRow[], isFigure: Test): RawRow[] {
  const some = (test: Test): boolean =>
    rows.some(({ cells }) => cells.some((cell, index) => index > 0 && !cell.figure && test(cell)));
  if (!some(({ text }) => text.length < 200 && (PARTED.test(text) || REMARK.test(text) || MARK.test(text))))
    return rows;
  const parted = some(({ text }) => PARTED.test(text));
  const hasNotes = rows.some(({ cells: [first] }) => first?.start === 0 && /^\[1\]/.test(first.text));
  const bare = (cell: RawCell, index: number): RawCell => {
    if (index === 0 || cell.figure || cell.text.length >= 200 || parsePeriod(cell.text)) return cell;
    const whole = parted ? cell.text.replace(PARTED, "$1").replace(PARTED_SMALL, "$1") : cell.text;
    const mended = { ...cell, text: whole.replace(REMARK, "") };
    return isFigure(mended) ? mended : cell;
  };
  return rows.map((row) => ({
    ...row,
    cells: row.cells.filter(({ text }) => !(hasNotes && MARK.test(text))).map(bare),
  }));
}

/** A converter writes a cell that spans columns into each of them. Two columns are one if no row tells them apart. */
function withSpans(rows: RawRow[], isFigure: Test): RawRow[] {
  const [alike, apart] = [new Set<number>(), new Set<number>()];
  const isSign = ({ text }: RawCell): boolean => /^[\p{Sc}()%]{1,2}$/u.test(text);
  const isRepeat = (cell: RawCell, last: RawCell | undefined): boolean =>
    last?.end === cell.start && last.text === cell.text;
  let repeatsWords = false;
  for (const { cells } of rows.slice(0, SAMPLE)) {
    cells.forEach((cell, index) => {
      const last = cells[index - 1];
      if (last?.end !== cell.start || isSign(cell) || isSign(last)) return;
      (last.text === cell.text ? alike : apart).add(cell.start);
      // Without a label or a heading that is repeated too, equal figures are only equal.
      repeatsWords ||=
        isRepeat(cell, last) && !PLACEHOLDER.test(cell.text) && (!isFigure(cell) || !!parsePeriod(cell.text));
    });
  }
  if (!repeatsWords) return rows;
  return rows.map((row) => {
    const [first] = row.cells;
    const cells: RawCell[] = [];
    const isBanner = first?.start === 0 && !isFigure(first) && row.cells.every(({ text }) => text === first.text);
    for (const cell of isBanner ? [first] : row.cells) {
      const last = cells.at(-1);
      if (last && isRepeat(cell, last) && alike.has(cell.start) && !apart.has(cell.start))
        cells[cells.length - 1] = { ...last, end: cell.end };
      else cells.push(cell);
    }
    return { ...row, cells };
  });
}

/** A frame has fields beside its labels and figures: a concept's name, a level, a flag. */
function withoutFields(rows: RawRow[], isFigure: Test): RawRow[] {
  const top = rows.findIndex(({ cells }) => cells.length > 2);
  const header = rows[top]?.cells ?? [];
  const body = rows.slice(top + 1, top + SAMPLE);
  const columnAt = (start: number): RawCell[] =>
    body.flatMap(({ cells }) => cells.find((cell) => cell.start === start) ?? []);
  const mostly = (start: number, test: Test): boolean => {
    const cells = columnAt(start);
    return cells.length > 2 && cells.filter(test).length > cells.length * 0.8;
  };
  const isName = ({ text }: RawCell): boolean => /^[a-z][\w-]*[:_][A-Z]\w*$/.test(text);
  const isWords = (cell: RawCell): boolean => /\p{L}{3}/u.test(cell.text) && !isFigure(cell) && !isName(cell);
  const starts = [0, 1, 2, 3];
  const names = starts.filter((start) => mostly(start, isName));
  const dated = header.some(({ text }) => parsePeriod(text));
  const fields = header.filter(({ text }) => dated && says(text, "frameField"));
  if (names.length + fields.length === 0) return rows;
  const dropped = new Set([...names, ...fields.map(({ start }) => start)]);
  const labels = [...starts, ...header.map(({ start }) => start)].find(
    (start) => !dropped.has(start) && mostly(start, isWords),
  );
  if (labels === undefined) return rows;
  const fieldOf = (cells: readonly RawCell[], name: RegExp): string | undefined => {
    const start = fields.find(({ text }) => name.test(text))?.start;
    return cells.find((cell) => cell.start === start)?.text;
  };
  const indented = rows.map(({ cells, ...row }, index) => {
    // A row for a dimension's member breaks down the line above it.
    const depth =
      (Number(fieldOf(cells, /^(?:level|depth|indent)$/i)) || 0) +
      Number(/^true$/i.test(fieldOf(cells, /^dimension$/i) ?? ""));
    return {
      ...row,
      cells: cells.map((cell) =>
        cell.start === labels && depth > 0 && index > top ? { ...cell, indent: depth } : cell,
      ),
    };
  });
  return [...rows.slice(0, top), ...keeping(indented.slice(top), ({ start }) => !dropped.has(start))];
}

/** A table copied from a web page may come out as one column: each label, and then its figures below it. */
function unstacked(rows: RawRow[], isFigure: Test): RawRow[] {
  const top = rows.findIndex(({ cells }) => cells.length > 2);
  const headings = rows[top]?.cells.filter(({ start }) => start > 0) ?? [];
  if (headings.length < 2 || rows.some(({ cells }, index) => index > top && cells.length > 1)) return rows;
  const lines: RawRow[] = [];
  for (const {
    cells: [cell],
    place,
  } of rows.slice(top + 1)) {
    if (!cell) continue;
    const line = lines.at(-1);
    const heading = headings[(line?.cells.length ?? 0) - 1];
    if (!isFigure(cell) && !PLACEHOLDER.test(cell.text)) lines.push({ cells: [cell], place });
    else if (heading) line?.cells.push({ ...cell, start: heading.start, end: heading.end, place: cell.place ?? place });
    else return rows;
  }
  const isWhole = ({ cells }: RawRow): boolean => cells.length === 1 || cells.length === headings.length + 1;
  return lines.every(isWhole) ? [...rows.slice(0, top + 1), ...lines] : rows;
}
