import { FvbError } from "@fvb/taxonomy";
import type { OnPage } from "../../format.js";
import { checkLimit, LIMITS } from "../../limits.js";
import { artworkOf } from "./artwork.js";
import { within } from "./deadline.js";
import { type Pdfium, withPdfium } from "./pdfium.js";
import { hasSoundStreams } from "./streams.js";
import type { Sheet } from "./upright.js";
import { wordsOf } from "./words.js";

/** PDFium's numbers for an error, and for a way of saving. */
const NEEDS_PASSWORD = 4;
const REMOVE_SECURITY = 4;
const DAMAGED = "The PDF is damaged or cut off. Download or save it again.";

/** A PDF that PDFium has open. */
interface OpenPdf {
  length: number;
  /** What shows on one page. */
  read(index: number): Sheet;
  /** Throws if a checksum shows damage. Once is enough for a file. */
  check(): void;
}

export function sheetsOf(bytes: Uint8Array, onPage?: OnPage): Promise<Sheet[]> {
  return withPdf(bytes, ({ length, read, check }) => {
    check();
    return Array.from({ length }, (_, index) => {
      onPage?.(index, length);
      return read(index);
    });
  });
}

export async function withPdf<Result>(bytes: Uint8Array, use: (pdf: OpenPdf) => Result): Promise<Result> {
  checkLimit("bytes", bytes.length);
  return withPdfium((pdfium) => {
    try {
      return withDocument(pdfium, bytes, use);
    } catch (cause) {
      throw cause instanceof FvbError ? cause : new FvbError("input", DAMAGED, { cause });
    }
  });
}

/** A font is parsed again once no open page uses it, so each page stays open while the next few are read. */
const KEPT_OPEN = 4;

/** Nothing is closed after a failure, since that PDFium is not used again. */
function withDocument<Result>(pdfium: Pdfium, bytes: Uint8Array, use: (pdf: OpenPdf) => Result): Result {
  const { call } = pdfium;
  const copy = allocated(pdfium, bytes.length);
  pdfium.bytes().set(bytes, copy);
  // The empty password reaches PDFium as none.
  const document = call.FPDF_LoadMemDocument64(copy, bytes.length, "");
  if (!document) {
    const locked = call.FPDF_GetLastError() === NEEDS_PASSWORD;
    throw new FvbError("input", locked ? "The PDF needs a password. Save a copy without one." : DAMAGED);
  }
  const length = call.FPDF_GetPageCount(document);
  checkLimit("pages", length);
  const open: number[] = [];
  const sheetAt = (index: number): Sheet => {
    const page = call.FPDF_LoadPage(document, index);
    if (!page) throw new FvbError("input", DAMAGED);
    if (open.push(page) > KEPT_OPEN) call.FPDF_ClosePage(open.shift() as number);
    const artwork = artworkOf(pdfium, page);
    return { words: wordsOf(pdfium, page, artwork), lines: artwork.lines };
  };
  const result = use({
    length,
    read(index) {
      const sheet = within(LIMITS.pageSeconds, () => sheetAt(index));
      if (sheet) return sheet;
      const why = `Page ${index + 1} of the PDF was not read within ${LIMITS.pageSeconds} s, and may be damaged.`;
      throw new FvbError("limit", `${why} Save the file again, or without that page.`);
    },
    check() {
      if (!hasSoundStreams(call.EPDF_IsEncrypted(document) ? decrypted(pdfium, document) : bytes))
        throw new FvbError("input", DAMAGED);
    },
  });
  for (const page of open) call.FPDF_ClosePage(page);
  call.FPDF_CloseDocument(document);
  call.free(copy);
  return result;
}

/** A report that anyone can open is often encrypted against changes. Its copy has the same compressed streams. */
function decrypted(pdfium: Pdfium, document: number): Uint8Array {
  const { call } = pdfium;
  const writer = call.PDFiumExt_OpenFileWriter();
  call.FPDF_SaveAsCopy(document, writer, REMOVE_SECURITY);
  const size = call.PDFiumExt_GetFileWriterSize(writer);
  const start = allocated(pdfium, size);
  call.PDFiumExt_GetFileWriterData(writer, start, size);
  const bytes = pdfium.bytes().slice(start, start + size);
  call.free(start);
  call.PDFiumExt_CloseFileWriter(writer);
  return bytes;
}

function allocated({ call }: Pdfium, size: number): number {
  const pointer = call.malloc(size);
  if (!pointer) throw new RangeError("No memory is left for the file.");
  return pointer;
}
