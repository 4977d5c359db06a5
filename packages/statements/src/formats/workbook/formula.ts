import { columnOf, lettersOf } from "./workbook.js";

/** A cell or a block of cells. Rows count from 1 and columns from 0. */
export interface Range {
  kind: "range";
  sheet: string | undefined;
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** An operator is a call too, named by its sign. */
export type Expression =
  Range | { kind: "constant"; value: number | string } | { kind: "call"; name: string; operands: Expression[] };

const CELL = String.raw`\$?([A-Z]{1,3})\$?(\d{1,7})`;
const TOKEN = new RegExp(
  String.raw`\s*(?:(?:(?:'((?:[^']|'')+)'|([\p{L}\d_.]+))!)?${CELL}(?::${CELL})?(?![\w(])|(\d*\.?\d+(?:E[-+]?\d+)?)|"((?:[^"]|"")*)"|([A-Z][\w.]*\(|<>|[<>]=|\S))`,
  "giuy",
);
/** From the loosest to the tightest. */
const OPERATORS = [["=", "<>", "<", ">", "<=", ">="], ["&"], ["+", "-"], ["*", "/"], ["^"]];
/** Excel's own limits. */
const MAX_LENGTH = 8192;
const MAX_NESTING = 64;

/** Gives nothing for a formula with names, tables, arrays or other workbooks in it. */
export function parseFormula(text: string): Expression | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const tokens = [...text.matchAll(TOKEN)].map(toToken);
  let at = 0;
  const take = (sign: string): boolean => tokens[at] === sign && ++at > 0;
  const call = (name: string, ...operands: (Expression | undefined)[]): Expression | undefined =>
    operands.every((each) => each !== undefined) ? { kind: "call", name, operands } : undefined;

  function binary(level: number, depth: number): Expression | undefined {
    const signs = OPERATORS[level];
    if (!signs) return unary(depth);
    let left = binary(level + 1, depth);
    while (left && signs.includes(tokens[at] as string)) left = call(`${tokens[at++]}`, left, binary(level + 1, depth));
    return left;
  }
  function unary(depth: number): Expression | undefined {
    const token = tokens[at++];
    if (token === undefined || depth > MAX_NESTING) return undefined;
    if (typeof token !== "string") return take("%") ? call("/", token, { kind: "constant", value: 100 }) : token;
    if (token === "+" || token === "-") return call(token, { kind: "constant", value: 0 }, unary(depth + 1));
    if (!token.endsWith("(")) return undefined;
    const operands = [binary(0, depth + 1)];
    while (take(",")) operands.push(binary(0, depth + 1));
    if (!take(")")) return undefined;
    return token === "(" ? operands[0] : call(token.slice(0, -1).toUpperCase(), ...operands);
  }
  const expression = binary(0, 0);
  return at === tokens.length ? expression : undefined;
}

function toToken(match: RegExpExecArray): Expression | string {
  const [, quoted, bare, column, row, lastColumn = column, lastRow = row, number, string, sign] = match;
  if (sign !== undefined) return sign;
  if (!column || !lastColumn) return { kind: "constant", value: string?.replaceAll('""', '"') ?? Number(number) };
  const [rows, columns] = [[row, lastRow].map(Number), [column, lastColumn].map(columnOf)];
  return {
    kind: "range",
    sheet: quoted?.replaceAll("''", "'") ?? bare,
    top: Math.min(...rows),
    bottom: Math.max(...rows),
    left: Math.min(...columns),
    right: Math.max(...columns),
  };
}

/** A formula as it reads when it is copied some rows down and columns to the right. */
export function moved(text: string, rows: number, columns: number): string {
  return text.replace(
    /"[^"]*"|'[^']*'|\[[^\]]*\]|(?<![\w.])(\$?)([A-Z]{1,3})(?:(\$?)(\d+)(?![\w(!])|(?=:\$?[A-Z]{1,3}\b)|(?<=:\$?[A-Z]{1,3})(?![\w$]))/g,
    (match, fixedColumn, column, fixedRow, row) => {
      if (column === undefined) return match;
      const letters = fixedColumn ? `$${column}` : lettersOf(Math.max(columnOf(column) + columns, 0));
      return row === undefined ? letters : letters + (fixedRow ? `$${row}` : Number(row) + rows);
    },
  );
}
