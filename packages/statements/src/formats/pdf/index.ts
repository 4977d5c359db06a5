import { FvbError } from "@fvb/taxonomy";
import type { Layout, RawRow } from "../../grid.js";
import { pagesOf } from "./document.js";
import { linesOf } from "./page.js";

/** The text of each page of a PDF, line by line, with two spaces between cells. A scanned page has none. */
export async function readPdfPages(bytes: Uint8Array): Promise<string[]> {
  const pages: string[] = [];
  for await (const runs of pagesOf(bytes)) {
    pages.push(
      linesOf(runs)
        .map((cells) => cells.map((cell) => cell.text).join("  "))
        .join("\n"),
    );
  }
  return pages;
}

export async function readPdf(bytes: Uint8Array): Promise<Layout> {
  const pages: RawRow[][] = [];
  for await (const runs of pagesOf(bytes)) {
    const place = `page ${pages.length + 1}`;
    pages.push(linesOf(runs).map((cells) => ({ cells, place })));
  }
  // A scan may still carry a stamp or a page number as text.
  const blank = pages.filter((rows) => rows.length < 2).length;
  if (blank === pages.length) {
    throw new FvbError(
      "input",
      "The PDF has no text, so it is probably a scan. Run it through OCR (such as ocrmypdf), or give the statement as HTML, XLSX or CSV.",
    );
  }
  const notices: string[] = [];
  if (blank > pages.length / 10)
    notices.push(
      `${blank} of ${pages.length} pages have no text and were not read. If they are scans, run the file through OCR.`,
    );
  if (!String.fromCharCode(...bytes.subarray(-2048)).includes("%%EOF"))
    notices.push("The PDF has no end mark, so it may be cut off. Download or save it again.");
  return {
    grids: pages.map((rows) => ({ rows, layout: "page" })),
    cover: (pages[0] ?? []).map(({ cells }) => cells.map((cell) => cell.text).join(" ")),
    ...(notices.length > 0 && { notices }),
  };
}
