import type { PageImage, PageSource } from "@fvb/report/view";
import { checkLimit } from "@fvb/statements";
import { proxy, transfer } from "comlink";
import { init } from "./pdfium.js";

/** Annotations are drawn, and pixels come in the order that a canvas takes. */
const FLAGS = 0x01 | 0x10;
/** PDFium's number for four bytes to a pixel, and the colour of paper. */
const [BGRA, WHITE] = [4, 0xffffffff];
/** PDFium gives places in whole pixels, so they are asked for on a far larger page, and far apart. */
const [FINE, FAR] = [1e6, 100];

/** Opens a PDF to draw its pages. Its memory goes with the worker. */
export async function openPages(file: File): Promise<PageSource | undefined> {
  checkLimit("bytes", file.size);
  const [pdfium, buffer] = await Promise.all([init({ print(): void {}, printErr(): void {} }), file.arrayBuffer()]);
  const { malloc, free } = pdfium.pdfium.wasmExports;
  const heap = (): Uint8Array => (pdfium.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;
  pdfium.PDFiumExt_Init();
  const [copy, out] = [malloc(file.size), malloc(8)];
  heap().set(new Uint8Array(buffer), copy);
  const document = pdfium.FPDF_LoadMemDocument64(copy, file.size, "");
  if (!document) return undefined;
  const length = pdfium.FPDF_GetPageCount(document);
  checkLimit("pages", length);
  const sizes = Array.from({ length }, (_, index) => {
    pdfium.FPDF_GetPageSizeByIndexF(document, index, out);
    const [width = 0, height = 0] = new Float32Array(heap().buffer, out, 2);
    return { width: width || 1, height: height || 1 };
  });

  function transformOf(page: number): PageImage["transform"] {
    const shareOf = (x: number, y: number): [number, number] => {
      pdfium.FPDF_PageToDevice(page, 0, 0, FINE, FINE, 0, x, y, out, out + 4);
      const [across = 0, down = 0] = new Int32Array(heap().buffer, out, 2);
      return [across / FINE, down / FINE];
    };
    const [[e, f], [a, b], [c, d]] = [shareOf(0, 0), shareOf(FAR, 0), shareOf(0, FAR)];
    return [(a - e) / FAR, (b - f) / FAR, (c - e) / FAR, (d - f) / FAR, e, f];
  }

  async function draw(number: number, width: number): Promise<PageImage> {
    const [page, size] = [pdfium.FPDF_LoadPage(document, number - 1), sizes[number - 1]];
    if (!page || !size) throw new Error(`Page ${number} is damaged`);
    const height = Math.ceil((width * size.height) / size.width);
    const pixels = malloc(4 * width * height);
    const bitmap = pdfium.FPDFBitmap_CreateEx(width, height, BGRA, pixels, 4 * width);
    pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, FLAGS);
    const data = new Uint8ClampedArray(heap().slice(pixels, pixels + 4 * width * height).buffer);
    const transform = transformOf(page);
    pdfium.FPDFBitmap_Destroy(bitmap);
    free(pixels);
    pdfium.FPDF_ClosePage(page);
    const image = await createImageBitmap(new ImageData(data, width));
    return transfer({ image, transform }, [image]);
  }

  return proxy({ sizes, draw });
}
