import { groupBy } from "@fvb/taxonomy";
import { LEGEND, type Look } from "../evidence/marks.js";
import { wrapped } from "../plain-text.js";
import { type Annotation, COLOURS, type Marking, type SummaryLine } from "./annotations.js";
import { type Box, PdfEditor } from "./pdf-editor.js";
import { stampOf } from "./pdf-signs.js";

/** A4, in points. */
const [WIDTH, HEIGHT, MARGIN] = [595, 842, 56];
/** The size of the type, the space above it, and the characters of a line. */
const TYPE = { title: [16, 0, 56], heading: [10.5, 12, 88], text: [9.5, 2, 106] } as const;
const LEADING = 1.35;
/** A comment after the end of the file, by which fvb knows its own output. Whatever saves the file again moves it. */
const OWN_ENDING = new TextEncoder().encode("% Marked by fvb\n");

type LegendLine = SummaryLine & { look?: Look };

/** Annotates the figures, and adds pages at the end with the summary and the legend. */
export async function markPdf(original: Uint8Array, { annotations, summary }: Marking): Promise<Uint8Array> {
  const editor = await PdfEditor.open(original);
  const placed = annotations.filter(({ figure }) => figure.cell.at?.box);
  for (const [number, own] of groupBy(placed, ({ figure }) => figure.cell.at?.page ?? 1))
    editor.onPage(number, (page, turns) => markPage(editor, page, own, turnsOfText(own, turns)));
  editor.onPage(1, (page) => {
    const [left, , , top] = editor.boundsOf(page);
    const text = `${summary.find(({ style }) => style === "heading")?.text} The findings and the legend are on the last pages.`;
    editor.annotate(page, {
      type: "note",
      box: [left + 8, top - 28, left + 28, top - 8],
      colour: COLOURS.warn.wash,
      text,
    });
  });
  const legend = LEGEND.map((look): LegendLine => ({ style: "text", text: `${look.name}. ${look.meaning}`, look }));
  addSummary(editor, [...summary, { style: "heading", text: "Legend" }, ...legend]);
  const saved = editor.saved();
  const marked = new Uint8Array(saved.length + OWN_ENDING.length);
  marked.set(saved);
  marked.set(OWN_ENDING, saved.length);
  return marked;
}

function boxOf({ figure }: Annotation): Box {
  return figure.cell.at?.box as Box;
}

/** Figures are longer than they are high, so their boxes show a table that is printed sideways. */
function turnsOfText(annotations: readonly Annotation[], pageTurns: number): number {
  const upright = annotations.map(boxOf).reduce((sum, [x0, y0, x1, y1]) => sum + (x1 - x0) - (y1 - y0), 0) >= 0;
  if (upright) return pageTurns === 2 ? 2 : 0;
  return pageTurns === 3 ? 3 : 1;
}

function markPage(editor: PdfEditor, page: number, annotations: readonly Annotation[], turns: number): void {
  for (const annotation of annotations) {
    const { look, own, tone, prime, remarked } = annotation;
    const [box, raised, text] = [boxOf(annotation), !!annotation.figure.row.quote, annotation.text()];
    if (remarked) editor.annotate(page, { type: "highlight", box, colour: COLOURS[tone].wash, text });
    editor.annotate(page, stampOf(look, remarked ? look.name : text, { box, turns, raised, boxed: prime }));
    if (own) editor.annotate(page, stampOf(own, own.name, { box, turns, raised, before: true }));
  }
}

function addSummary(editor: PdfEditor, paragraphs: readonly LegendLine[]): void {
  const pages: (LegendLine & { y: number })[][] = [];
  let y = 0;
  for (const paragraph of paragraphs) {
    const [size, above, characters] = TYPE[paragraph.style];
    y -= above;
    for (const text of wrapped(paragraph.text, characters)) {
      if (y < MARGIN + (paragraph.style === "text" ? 0 : 3 * size)) {
        pages.push([]);
        y = HEIGHT - MARGIN;
      }
      y -= size * LEADING;
      pages.at(-1)?.push({ ...paragraph, text, y });
    }
  }
  for (const lines of pages) {
    editor.onNewPage(WIDTH, HEIGHT, (page) => {
      for (const { style, text, tone, look, y } of lines) {
        const type = { size: TYPE[style][0], bold: style !== "text", colour: tone ? COLOURS[tone].ink : "18212F" };
        editor.write(page, text, { x: MARGIN + (look ? 20 : 0), y, right: WIDTH - MARGIN }, type);
        if (look) editor.annotate(page, stampOf(look, look.name, { box: [MARGIN, y - 3, MARGIN, y + 10], turns: 0 }));
      }
    });
  }
}
