import { FvbError } from "@fvb/taxonomy";
import type { OnPage } from "../../format.js";
import type { Layout } from "../../grid.js";
import { layOutPages, type Page, pageText } from "../page/index.js";
import { sheetsOf } from "./document.js";
import { type Sheet, uprightPages } from "./upright.js";

/** A page with text in two directions gives two. */
function pagesOf(sheets: readonly Sheet[]): Page[][] {
  return sheets.map((sheet, index) => uprightPages(sheet, index + 1));
}

/** A scan may still carry a stamp or a page number as text, on one line. */
function isBlank(pages: readonly Page[]): boolean {
  return pages.every(({ runs }) => runs.every(({ y, size }) => Math.abs(y - (runs[0]?.y ?? y)) < size / 2));
}

/** The text of each page of a PDF, line by line, with two spaces between cells. A scanned page has none. */
export async function readPdfPages(bytes: Uint8Array): Promise<string[]> {
  return pagesOf(await sheetsOf(bytes)).map((parts) => parts.map(pageText).join("\n"));
}

export async function readPdf(bytes: Uint8Array, onPage?: OnPage): Promise<Layout> {
  return layOutPdf(await sheetsOf(bytes, onPage), bytes);
}

export function layOutPdf(sheets: readonly Sheet[], bytes: Uint8Array): Layout {
  const pages = pagesOf(sheets);
  const blank = pages.filter(isBlank).length;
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
  return { ...layOutPages(pages.flat()), ...(notices.length > 0 && { notices }) };
}
