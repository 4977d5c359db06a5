import { FvbError } from "@fvb/taxonomy";
import type { OnPage } from "../../format.js";
import { checkLimit } from "../../limits.js";
import { artworkOf } from "./artwork.js";
import { discardPdfium, loadPdfium, type Pdfium } from "./pdfium.js";
import type { Sheet } from "./upright.js";
import { wordsOf } from "./words.js";

const NEEDS_PASSWORD = 4;
const DAMAGED = "The PDF is damaged or cut off. Download or save it again.";

/** Is given a PDF's number of pages, and a function that reads what shows on one of them. */
type Use<Result> = (length: number, read: (index: number) => Sheet) => Result;

export function sheetsOf(bytes: Uint8Array, onPage?: OnPage): Promise<Sheet[]> {
  return withSheets(bytes, (length, read) =>
    Array.from({ length }, (_, index) => {
      onPage?.(index, length);
      return read(index);
    }),
  );
}

export async function withSheets<Result>(bytes: Uint8Array, use: Use<Result>): Promise<Result> {
  checkLimit("bytes", bytes.length);
  const pdfium = await loadPdfium();
  try {
    return withDocument(pdfium, bytes, use);
  } catch (cause) {
    if (cause instanceof FvbError) throw cause;
    discardPdfium();
    throw new FvbError("input", DAMAGED, { cause });
  }
}

function withDocument<Result>(pdfium: Pdfium, bytes: Uint8Array, use: Use<Result>): Result {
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
    return withPages(pdfium, document, length, use);
  } finally {
    call.FPDF_CloseDocument(document);
    call.free(copy);
  }
}

/** A font is parsed again once no open page uses it, so each page stays open while the next few are read. */
const KEPT_OPEN = 4;

function withPages<Result>(pdfium: Pdfium, document: number, length: number, use: Use<Result>): Result {
  const open: number[] = [];
  try {
    return use(length, (index) => {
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
