import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { FvbError } from "@fvb/taxonomy";
import { AUTHOR } from "./annotations.js";

/** Left, bottom, right and top, in a page's points. */
export type Box = readonly [number, number, number, number];

/** PDFium's numbers for them. */
const SUBTYPES = { note: 1, highlight: 9, stamp: 13 } as const;
/** PDFium's flags for an annotation that is printed, and for a save that keeps the original's bytes. */
const [PRINTS, INCREMENTAL] = [4, 1];

export interface PdfAnnotation {
  type: keyof typeof SUBTYPES;
  box: Box;
  /** RRGGBB. */
  colour: string;
  text: string;
  /** A content stream in the page's points. Viewers draw notes and highlights themselves. */
  drawing?: string;
}

/** A PDF that is being added to. Each has a PDFium of its own, so nothing needs freeing but pages. */
export class PdfEditor {
  readonly #pdfium: WrappedPdfiumModule;
  readonly #document: number;
  #scratch = { pointer: 0, size: 0 };

  static async open(bytes: Uint8Array): Promise<PdfEditor> {
    return new PdfEditor(await init({ print(): void {}, printErr(): void {} }), bytes);
  }

  private constructor(pdfium: WrappedPdfiumModule, bytes: Uint8Array) {
    this.#pdfium = pdfium;
    pdfium.PDFiumExt_Init();
    this.#document = pdfium.FPDF_LoadMemDocument64(this.#passed(bytes), bytes.length, "");
    if (!this.#document) throw new FvbError("input", "The PDF is damaged, or needs a password");
    // The file's bytes stay in use.
    this.#scratch = { pointer: 0, size: 0 };
  }

  /** Works on a page, counted from 1. `turns` are the quarters by which a viewer turns it to the right. */
  onPage(number: number, work: (page: number, turns: number) => void): void {
    const page = this.#pdfium.FPDF_LoadPage(this.#document, number - 1);
    work(page, this.#pdfium.FPDFPage_GetRotation(page));
    this.#pdfium.FPDF_ClosePage(page);
  }

  onNewPage(width: number, height: number, work: (page: number) => void): void {
    const pdfium = this.#pdfium;
    const page = pdfium.FPDFPage_New(this.#document, pdfium.FPDF_GetPageCount(this.#document), width, height);
    work(page);
    pdfium.FPDFPage_GenerateContent(page);
    pdfium.FPDF_ClosePage(page);
  }

  /** What shows of a page. */
  boundsOf(page: number): Box {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.#floats((out) =>
      this.#pdfium.FPDF_GetPageBoundingBox(page, out),
    );
    return [left, bottom, right, top];
  }

  annotate(page: number, { type, box: [left, bottom, right, top], colour, text, drawing }: PdfAnnotation): void {
    const pdfium = this.#pdfium;
    const annotation = pdfium.FPDFPage_CreateAnnot(page, SUBTYPES[type]);
    pdfium.FPDFAnnot_SetRect(annotation, this.#passed(Float32Array.of(left, top, right, bottom)));
    pdfium.FPDFAnnot_SetFlags(annotation, PRINTS);
    pdfium.FPDFAnnot_SetColor(annotation, 0, ...channelsOf(colour), 255);
    pdfium.FPDFAnnot_SetStringValue(annotation, "T", this.#wide(AUTHOR));
    pdfium.FPDFAnnot_SetStringValue(annotation, "Contents", this.#wide(text));
    if (type === "highlight") {
      const corners = Float32Array.of(left, top, right, top, left, bottom, right, bottom);
      pdfium.FPDFAnnot_AppendAttachmentPoints(annotation, this.#passed(corners));
    }
    if (drawing) pdfium.FPDFAnnot_SetAP(annotation, 0, this.#wide(drawing));
    pdfium.FPDFPage_CloseAnnot(annotation);
  }

  /** Sets a line in Helvetica, narrowed if it would pass `right`. That font has only the letters of Windows-1252. */
  write(
    page: number,
    text: string,
    at: { x: number; y: number; right: number },
    type: { size: number; bold: boolean; colour: string },
  ): void {
    const pdfium = this.#pdfium;
    const line = pdfium.FPDFPageObj_NewTextObj(this.#document, type.bold ? "Helvetica-Bold" : "Helvetica", type.size);
    pdfium.FPDFText_SetText(line, this.#wide(text.replaceAll("−", "-").replace(/[^ -~¡-ÿ€‘’“”„–—…•ŠšŽžŒœ]/gu, "?")));
    pdfium.FPDFPageObj_SetFillColor(line, ...channelsOf(type.colour), 255);
    const [, , width = 1] = this.#floats((out) => pdfium.FPDFPageObj_GetBounds(line, out, out + 4, out + 8, out + 12));
    pdfium.FPDFPageObj_Transform(line, Math.min((at.right - at.x) / width, 1), 0, 0, 1, at.x, at.y);
    pdfium.FPDFPage_InsertObject(page, line);
  }

  /** The original's bytes, and after them what was added. */
  saved(): Uint8Array {
    const pdfium = this.#pdfium;
    const writer = pdfium.PDFiumExt_OpenFileWriter();
    if (!pdfium.FPDF_SaveAsCopy(this.#document, writer, INCREMENTAL))
      throw new FvbError("input", "The PDF could not be marked up");
    const size = pdfium.PDFiumExt_GetFileWriterSize(writer);
    const pointer = this.#room(size);
    pdfium.PDFiumExt_GetFileWriterData(writer, pointer, size);
    return this.#heap.slice(pointer, pointer + size);
  }

  get #heap(): Uint8Array {
    return (this.#pdfium.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;
  }

  /** Memory that lasts until the next is asked for. */
  #room(size: number): number {
    const { malloc, free } = this.#pdfium.pdfium.wasmExports;
    if (size > this.#scratch.size) {
      free(this.#scratch.pointer);
      this.#scratch = { pointer: malloc(size), size };
    }
    if (!this.#scratch.pointer) throw new FvbError("limit", "The PDF is too large to mark up");
    return this.#scratch.pointer;
  }

  #passed({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const pointer = this.#room(byteLength);
    this.#heap.set(new Uint8Array(buffer, byteOffset, byteLength), pointer);
    return pointer;
  }

  #wide(text: string): number {
    return this.#passed(Uint16Array.from({ length: text.length + 1 }, (_, index) => text.charCodeAt(index)));
  }

  #floats(fill: (out: number) => unknown): Float32Array {
    const out = this.#room(16);
    fill(out);
    return new Float32Array(this.#heap.slice(out, out + 16).buffer);
  }
}

export function channelsOf(colour: string): [number, number, number] {
  const number = Number.parseInt(colour, 16);
  return [number >> 16, (number >> 8) & 255, number & 255];
}
