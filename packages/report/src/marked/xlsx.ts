import { addressOf, groupBy } from "@fvb/taxonomy";
import type { Element } from "@xmldom/xmldom";
import { type Annotation, COLOUR_LEGEND, COLOURS, type Marking, type SummaryLine } from "./annotations.js";
import type { Excerpt, Parts } from "./parts.js";
import { addComments, type CellComment } from "./xlsx-comments.js";
import { Styles } from "./xlsx-styles.js";
import { add, attribute, child, children, made, textElement } from "./xml.js";

const SUMMARY_NAME = "fvb review";
const BY_DOUBT = ["bad", "warn", "note", "plain", "good"] as const;
/** In characters, and in points. */
const [SUMMARY_WIDTH, LINE_HEIGHT, TALLEST_ROW] = [120, 15, 409];
/** A start tag up to its closing bracket, and two of its attributes. */
const ROW_OR_CELL = /<(?:\w+:)?(row|c)\b(?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*/g;
const [REFERENCE, STYLE] = [/\sr\s*=\s*["']([^"']*)/, /\ss\s*=\s*["']([^"']*)["']/];

/** Colours the cells, comments on those with something to say, and adds a last sheet with the summary. */
export function markWorkbook(parts: Parts, { annotations, summary }: Marking): void {
  const styles = new Styles(parts);
  const sheets = child(parts.root(parts.main), "sheets") as Element;
  const bySheet = groupBy(annotations, ({ figure }) => figure.cell.at?.sheet);
  const links = parts.links(parts.main);
  for (const sheet of children(sheets)) {
    const own = bySheet.get(sheet.getAttribute("name") ?? "");
    const link = links.find(({ id }) => id === attribute(sheet, "id"));
    if (own && link) addComments(parts, link.path, colourCells(parts.excerpt(link.path, "sheetData"), own, styles));
  }
  addSummary(parts, sheets, [...summary, ...COLOUR_LEGEND], styles);
}

function colourCells(data: Excerpt, annotations: readonly Annotation[], styles: Styles): CellComment[] {
  const byCell = groupBy(annotations, ({ figure }) => addressOf(figure.cell));
  const comments: CellComment[] = [];
  let [row, column] = [0, 0];
  data.xml = data.xml.replace(ROW_OR_CELL, (tag, name: string) => {
    const given = REFERENCE.exec(tag)?.[1] ?? "";
    if (name === "row") {
      [row, column] = [Number(given) || row + 1, 0];
      return tag;
    }
    column = columnOf(given) || column + 1;
    const ref = `${lettersOf(column)}${row}`;
    // A cell of text may hold several figures, and takes the colour of the most doubtful.
    const own = byCell.get(ref);
    if (!own) return tag;
    const tone = BY_DOUBT.find((each) => own.some((annotation) => annotation.tone === each)) ?? "plain";
    const remarks = new Set(own.flatMap(({ remarked, text }) => (remarked ? text() : [])));
    if (remarks.size > 0) comments.push({ ref, row, column, text: [...remarks].join("\n") });
    const style = Number(STYLE.exec(tag)?.[1] ?? 0);
    // Modellers colour their inputs, and only a remark is worth that colour.
    if (remarks.size === 0 && (tone === "plain" || styles.isFilled(style))) return tag;
    return `${tag.replace(STYLE, "")} s="${styles.filled(style, COLOURS[tone].wash)}"`;
  });
  return comments;
}

function columnOf(ref: string): number {
  return [...ref.toUpperCase().replace(/[^A-Z]/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

function lettersOf(column: number): string {
  return column === 0 ? "" : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function addSummary(parts: Parts, sheets: Element, lines: readonly SummaryLine[], styles: Styles): void {
  const columns = `<cols><col min="1" max="1" width="${SUMMARY_WIDTH}" customWidth="1"/></cols>`;
  const link = parts.add(
    parts.main,
    "worksheet",
    "spreadsheetml.worksheet+xml",
    `<worksheet xmlns="${sheets.namespaceURI}"><sheetPr><pageSetUpPr fitToPage="1"/></sheetPr>${columns}<sheetData/><pageSetup fitToHeight="0"/></worksheet>`,
  );
  const data = child(parts.root(link.path), "sheetData") as Element;
  lines.forEach(({ style, text, tone }, index) => {
    const height = LINE_HEIGHT * (Math.ceil(text.length / SUMMARY_WIDTH) + (style === "text" ? 0 : 0.6));
    const row = add(data, "row", { r: index + 1, ht: Math.min(height, TALLEST_ROW), customHeight: 1 });
    const s = styles.ofText(style !== "text", tone && COLOURS[tone].wash);
    add(row, "c", { r: `A${index + 1}`, t: "inlineStr", s }, made(row, "is", {}, textElement(row, text)));
  });
  const names = children(sheets).map((sheet) => sheet.getAttribute("name")?.toLowerCase());
  let name = SUMMARY_NAME;
  for (let number = 2; names.includes(name); number++) name = `${SUMMARY_NAME} ${number}`;
  const sheetId = Math.max(...children(sheets).map((sheet) => Number(sheet.getAttribute("sheetId")))) + 1;
  add(sheets, "sheet", { name, sheetId }).setAttributeNS(parts.linkNamespace, "r:id", link.id);
}
