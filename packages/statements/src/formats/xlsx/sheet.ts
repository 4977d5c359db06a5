import { checkLimit } from "../../limits.js";
import { decoded, isOn } from "../package.js";
import { moved } from "../workbook/formula.js";
import { type CellStyle, columnOf, emptySheet, PLAIN, type SheetCells, type StoredCell } from "../workbook/workbook.js";

/** What a workbook's sheets share. */
interface Shared {
  strings: readonly string[];
  styles: readonly CellStyle[];
}

// Sheets and strings are nearly all of a workbook, and so regular that patterns read them four times as fast as a parser.

/** A start tag. It takes a cell's usual attributes in their usual order, and the whole of a cell that has only a value. */
const TAG =
  /<(?:\w+:)?(c|row|col|mergeCell)(?=[\s/>])(?: r="([A-Z]*\d+)")?(?: s="(\d+)")?(?: t="(\w+)")?([^<>]*)>(?:<v>([^<]*)<\/v><\/c>|<is><t>([^<]*)<\/t><\/is><\/c>)?/g;
const CELL_END = /<\/(?:\w+:)?c\s*>|$/g;
const VALUE = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)/;
const FORMULA = /<(?:\w+:)?f(?=[\s/>])([^<>]*)>([^<]*)/;
const RUN = /<(?:\w+:)?(?:(si|rPh)(?=[\s/>])|t(?:\s[^<>]*)?(?<!\/)>(?:<!\[CDATA\[([\s\S]*?)\]\]>|([^<]*)))/g;

export function readStrings(xml = ""): string[] {
  const strings: string[] = [];
  let phonetic = false;
  for (const [, element, literal, text = ""] of xml.matchAll(RUN)) {
    if (element === "si") strings.push("");
    if (element) phonetic = element === "rPh";
    else if (!phonetic) strings[strings.length - 1] += literal ?? unescaped(text);
  }
  return strings;
}

export function readSheet(xml: string, { strings, styles }: Shared): SheetCells {
  const sheet = emptySheet();
  const formulas = new SharedFormulas();
  const cells: StoredCell[] = [];
  let [row, column, count] = [0, -1, 0];
  const endRow = (): void => {
    if (cells.length > 0) sheet.rows.set(row, cells.splice(0));
  };
  TAG.lastIndex = 0;
  for (let match = TAG.exec(xml); match; match = TAG.exec(xml)) {
    const rest = match[5] as string;
    const reference = match[2] ?? attribute(rest, "r");
    if (match[1] === "row") {
      endRow();
      row = Number(reference) || row + 1;
      column = -1;
      if (isOn(attribute(rest, "hidden")) || Number(attribute(rest, "ht")) === 0) sheet.hiddenRows.add(row);
    } else if (match[1] === "c") {
      column = reference ? columnOf(reference) : column + 1;
      checkLimit("columns", column + 1);
      let text = match[6] ?? match[7];
      let formula: string | undefined;
      if (text !== undefined) text = unescaped(text);
      else if (!rest.endsWith("/")) {
        CELL_END.lastIndex = TAG.lastIndex;
        const end = CELL_END.exec(xml)?.index ?? xml.length;
        const body = xml.slice(TAG.lastIndex, end);
        TAG.lastIndex = end;
        text = /<(?:\w+:)?is>/.test(body) ? readStrings(`<si>${body}`)[0] : unescaped(VALUE.exec(body)?.[1] ?? "");
        formula = formulas.of(body, row, column);
      }
      if (!text && formula === undefined) continue;
      const value = storedValue(text ?? "", match[4] ?? attribute(rest, "t"), strings);
      checkLimit("tableCells", ++count);
      cells.push({ column, value, style: styles[Number(match[3] ?? attribute(rest, "s") ?? 0)] ?? PLAIN, formula });
    } else if (match[1] === "col") hideColumns(rest, sheet.hiddenColumns);
    else {
      const [first = "", last = ""] = attribute(rest, "ref")?.split(":") ?? [];
      sheet.merges.push([Number(first.replace(/\D/g, "")), columnOf(first), columnOf(last)]);
    }
  }
  endRow();
  return sheet;
}

function storedValue(text: string, type: string | undefined, strings: readonly string[]): StoredCell["value"] {
  if (type === "b") return "";
  if (type === "d") return text.slice(0, 10);
  if (type === "str" || type === "inlineStr" || type === "e") return copyOf(text);
  if (text === "") return undefined;
  const number = Number(text);
  return type === "s" ? (strings[number] ?? "") : Number.isFinite(number) ? number : text;
}

function hideColumns(attributes: string, hidden: Set<number>): void {
  if (!isOn(attribute(attributes, "hidden")) && Number(attribute(attributes, "width")) !== 0) return;
  const last = Number(attribute(attributes, "max"));
  checkLimit("columns", last - 1 || 0);
  for (let column = Math.max(Number(attribute(attributes, "min")), 1); column <= last; column++) hidden.add(column - 1);
}

/** Only the first cell of a shared formula spells it out. */
class SharedFormulas {
  readonly #first = new Map<string, { text: string; row: number; column: number }>();

  of(body: string, row: number, column: number): string | undefined {
    const [, attributes, written = ""] = FORMULA.exec(body) ?? [];
    if (attributes === undefined) return undefined;
    const [id, text] = [attribute(attributes, "si"), copyOf(decoded(written).trim().replace(/^=/, ""))];
    if (id !== undefined && text) this.#first.set(id, { text, row, column });
    const first = id === undefined || text ? undefined : this.#first.get(id);
    return first ? moved(first.text, row - first.row, column - first.column) : text;
  }
}

function attribute(attributes: string, name: string): string | undefined {
  if (attributes.length < 5) return undefined;
  let at = -1;
  do at = attributes.indexOf(`${name}=`, at + 1);
  while (at >= 0 && attributes.charCodeAt(at - 1) > 32);
  if (at < 0) return undefined;
  const quote = at + name.length + 1;
  return attributes.slice(quote + 1, attributes.indexOf(attributes.charAt(quote), quote + 1));
}

/** A slice of a string keeps the whole sheet's XML alive, and a copy does not. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

function unescaped(text: string): string {
  return decoded(text.includes("_x") ? text.replace(/_x000[9AD]_/g, " ") : text);
}
