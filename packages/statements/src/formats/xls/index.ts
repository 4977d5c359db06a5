import { FvbError } from "@fvb/taxonomy";
import { type Cell, readXls } from "xls-reader";
import type { ReadOptions } from "../../format.js";
import type { Layout } from "../../grid.js";
import { layOut } from "../workbook/index.js";
import { PLAIN, type Sheet, type SheetCells } from "../workbook/workbook.js";
import { type Look, looksOf } from "./looks.js";

/** A workbook of Excel 97 to 2003, with its saved values and without its formulas. */
export function readOldWorkbook(bytes: Uint8Array, options: ReadOptions): Layout {
  return layOut({ sheets: sheetsOf(bytes) }, options);
}

function sheetsOf(bytes: Uint8Array): Sheet[] {
  try {
    const { sheets } = readXls(bytes);
    const looks = looksOf(bytes);
    return sheets.map(({ name, visibility, rows }, index) => {
      const look = looks[index];
      return { name, hidden: visibility !== "visible", read: () => look && withValues(look, rows) };
    });
  } catch (cause) {
    throw new FvbError(
      "input",
      "This Office file has a password, is damaged, or is of an old kind such as .doc. Save it as .xlsx or .docx without a password.",
      { cause },
    );
  }
}

function withValues({ styleAt, ...sheet }: Look, rows: readonly (readonly Cell[])[]): SheetCells {
  rows.forEach((values, row) => {
    const cells = values.flatMap((value, column) =>
      value === null || typeof value === "boolean"
        ? []
        : { column, value: plain(value), style: styleAt(row, column) ?? PLAIN, formula: undefined },
    );
    if (cells.length > 0) sheet.rows.set(row + 1, cells);
  });
  return sheet;
}

function plain(value: Exclude<Cell, null | boolean>): number | string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return typeof value === "object" ? value.code : value;
}
