import { FvbError } from "@fvb/taxonomy";
import type { OnPage } from "../../format.js";
import { checkLimit } from "../../limits.js";
import type { Page } from "../page/page.js";
import { artworkOf } from "./artwork.js";
import { discardPdfium, loadPdfium, type Pdfium } from "./pdfium.js";
import { type Sheet, uprightPages } from "./upright.js";
import { wordsOf } from "./words.js";

const NEEDS_PASSWORD = 4;
const DAMAGED = "The PDF is damaged or cut off. Download or save it again.";

/** What shows on each page of a PDF. A page with text in two directions gives two. */
export async function pagesOf(bytes: Uint8Array, onPage?: OnPage): Promise<Page[][]> {
  return (await sheetsOf(bytes, onPage)).map((sheet, index) => uprightPages(sheet, index + 1));
}

async function sheetsOf(bytes: Uint8Array, onPage?: OnPage): Promise<Sheet[]> {
  checkLimit("bytes", bytes.length);
  const pdfium = await loadPdfium();
  try {
    return readSheets(pdfium, bytes, onPage);
  } catch (cause) {
    if (cause instanceof FvbError) throw cause;
    discardPdfium();
    throw new FvbError("input", DAMAGED, { cause });
  }
}

function readSheets(pdfium: Pdfium, bytes: Uint8Array, onPage?: OnPage): Sheet[] {
  const { call } = pdfium;
  const copy = call.malloc(bytes.length);
  if (!copy) throw new RangeError("No memory is left for the file.");
  pdfium.bytes().set(bytes, copy);
  // The empty password reaches PDFium as none.
  const document = call.FPDF_LoadMemDocument64(copy, bytes.length, "");
  try {
    if (!document) {
      const locked = call.FPDF_GetLastError() === NEEDS_PASSWORD;
      throw new FvbError("input", locked ? "The PDF needs a password. Save a copy without one." : DAMAGED);
    }
    const length = call.FPDF_GetPageCount(document);
    checkLimit("pages", length);
    return readPages(pdfium, document, length, onPage);
  } finally {
    call.FPDF_CloseDocument(document);
    call.free(copy);
  }
}

/** A font is parsed again once no open page uses it, so each page stays open while the next few are read. */
const KEPT_OPEN = 4;

function readPages(pdfium: Pdfium, document: number, length: number, onPage?: OnPage): Sheet[] {
  const open: number[] = [];
  try {
    return Array.from({ length }, (_, index) => {
      onPage?.(index, length);
      const page = pdfium.call.FPDF_LoadPage(document, index);
      if (!page) throw new FvbError("input", DAMAGED);
      if (open.push(page) > KEPT_OPEN) pdfium.call.FPDF_ClosePage(open.shift() as number);
      const artwork = artworkOf(pdfium, page);
      return { words: wordsOf(pdfium, page, artwork), lines: artwork.lines };
    });
  } finally {
    for (const page of open) pdfium.call.FPDF_ClosePage(page);
  }
}
