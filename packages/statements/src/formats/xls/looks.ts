import CFB from "cfb";
import { builtInFormats, parseNumberFormat } from "../workbook/number-format.js";
import { type CellStyle, emptySheet, type SheetCells } from "../workbook/workbook.js";

/** How a sheet is displayed, which the library that reads its values leaves out. */
export interface Look extends SheetCells {
  /** Both count from 0. */
  styleAt(row: number, column: number): CellStyle | undefined;
}

/** The records of [MS-XLS], 2.3. */
const RECORD = { start: 0x809, end: 0x0a, sheet: 0x85, font: 0x31, format: 0x41e, style: 0xe0 };
const IN_SHEET = { row: 0x208, columns: 0x7d, merges: 0xe5, numbers: 0xbd };
/** Each starts with its row, column and style: a formula, a string, a label, a rich label and two kinds of number. */
const CELLS = new Set([0x06, 0xfd, 0x204, 0xd6, 0x203, 0x27e]);
const COLUMNS = 256;
const DOUBLE = 6;
const BOLD = 700;

/** Each worksheet's look, in order. */
export function looksOf(bytes: Uint8Array): Look[] {
  const stream = Uint8Array.from(CFB.find(CFB.parse(bytes), "/Workbook")?.content ?? []);
  const formats = builtInFormats();
  const bold: boolean[] = [];
  const styles: CellStyle[] = [];
  const starts: number[] = [];
  for (const [type, data] of recordsFrom(stream, 0)) {
    const word = (at: number): number => data.getUint16(at, true);
    if (type === RECORD.sheet && data.getUint8(5) === 0) starts.push(data.getUint32(0, true));
    else if (type === RECORD.font) bold.push(word(6) >= BOLD);
    else if (type === RECORD.format) {
      const wide = data.getUint8(4) & 1;
      const codes = Array.from({ length: word(2) }, (_, at) => (wide ? word(5 + 2 * at) : data.getUint8(5 + at)));
      formats.set(word(0), parseNumberFormat(String.fromCharCode(...codes)));
    } else if (type === RECORD.style) {
      const [top, bottom] = [(word(10) >> 8) & 15, word(10) >> 12];
      styles.push({
        shows: "number",
        ...formats.get(word(2)),
        // No font has the number 4.
        bold: bold[word(0) > 4 ? word(0) - 1 : word(0)],
        indent: data.getUint8(8) & 15,
        ruleAbove: top > 0 && top !== DOUBLE,
        ruleBelow: bottom > 0,
        doubleRule: bottom === DOUBLE,
      });
    }
  }
  return starts.map((start) => lookOf(recordsFrom(stream, start), styles));
}

function lookOf(records: Iterable<[number, DataView]>, styles: readonly CellStyle[]): Look {
  const sheet = emptySheet();
  const byCell = new Map<number, CellStyle | undefined>();
  for (const [type, data] of records) {
    const word = (at: number): number => data.getUint16(at, true);
    if (CELLS.has(type)) byCell.set(word(0) * COLUMNS + word(2), styles[word(4)]);
    else if (type === IN_SHEET.numbers) {
      for (let at = 4; at + 6 < data.byteLength; at += 6)
        byCell.set(word(0) * COLUMNS + word(2) + (at - 4) / 6, styles[word(at)]);
    } else if (type === IN_SHEET.row && word(12) & 0x20) sheet.hiddenRows.add(word(0) + 1);
    else if (type === IN_SHEET.columns && (word(8) & 1 || word(4) === 0)) {
      for (let column = word(0); column <= Math.min(word(2), COLUMNS); column++) sheet.hiddenColumns.add(column);
    } else if (type === IN_SHEET.merges) {
      for (let at = 2; at + 8 <= data.byteLength; at += 8)
        sheet.merges.push([word(at) + 1, word(at + 4), word(at + 6)]);
    }
  }
  return { ...sheet, styleAt: (row, column) => byCell.get(row * COLUMNS + column) };
}

/** The records of the part that starts here, without those of the charts within it. */
function* recordsFrom(stream: Uint8Array, start: number): Generator<[number, DataView]> {
  const view = new DataView(stream.buffer);
  let depth = 0;
  for (let at = start; at + 4 <= stream.length; ) {
    const [type, length] = [view.getUint16(at, true), view.getUint16(at + 2, true)];
    if (type === RECORD.start) depth++;
    else if (type === RECORD.end && --depth <= 0) return;
    else if (depth === 1) yield [type, new DataView(stream.buffer, at + 4, length)];
    at += 4 + length;
  }
  throw new RangeError("The workbook ends before its last record.");
}
