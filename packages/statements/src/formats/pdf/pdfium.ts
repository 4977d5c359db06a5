import type { WrappedPdfiumModule } from "@embedpdf/pdfium";

type Functions = Omit<WrappedPdfiumModule, "pdfium"> & { malloc(size: number): number; free(pointer: number): void };

/** PDFium's functions, and a patch of its memory for their results. */
export interface Pdfium {
  /** As compiled: the package's wrappers would double the cost of each of several calls for every character. */
  call: Functions;
  /** Where functions are told to write: room for `RESULT_BYTES`. */
  out: number;
  /** The number of that index at `out`. */
  float(index: number): number;
  double(index: number): number;
  integer(index: number): number;
  bytes(): Uint8Array;
}

export const RESULT_BYTES = 256;

let loading: Promise<Pdfium> | undefined;

/** This build has no script engine, and opens no file or address but its own `pdfium.wasm`. */
export function loadPdfium(): Promise<Pdfium> {
  loading ??= start();
  return loading;
}

async function start(): Promise<Pdfium> {
  const { init } = await import("@embedpdf/pdfium");
  const { pdfium, PDFiumExt_Init } = await init({ print: ignore, printErr: ignore });
  PDFiumExt_Init();
  const call = pdfium.wasmExports as Functions;
  // Memory that grows gets new views, so none is kept.
  const heap = pdfium as unknown as Record<"HEAPF32" | "HEAPF64" | "HEAPU32", ArrayLike<number>> & {
    HEAPU8: Uint8Array;
  };
  const out = call.malloc(RESULT_BYTES);
  return {
    call,
    out,
    float: (index) => heap.HEAPF32[out / 4 + index] as number,
    double: (index) => heap.HEAPF64[out / 8 + index] as number,
    integer: (index) => heap.HEAPU32[out / 4 + index] as number,
    bytes: () => heap.HEAPU8,
  };
}

/** After a trap its memory is in no known state, so the next document gets a new one. */
export function discardPdfium(): void {
  loading = undefined;
}

function ignore(): void {}
