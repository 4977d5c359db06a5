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

/**
 * After a trap or a timeout its memory is in no known state, so the work that follows a failure gets a new one. This
 * build has no script engine, and opens no file or address but its own `pdfium.wasm`.
 */
export async function withPdfium<Result>(work: (pdfium: Pdfium) => Result): Promise<Result> {
  loading ??= start();
  const awaited = loading;
  const pdfium = await awaited;
  if (awaited !== loading) return withPdfium(work);
  try {
    return work(pdfium);
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

async function start(): Promise<Pdfium> {
  const { init } = await import("@embedpdf/pdfium");
  const { pdfium, PDFiumExt_Init } = await init({ print: ignore, printErr: ignore });
  PDFiumExt_Init();
  // V8 keeps so many exports in a hash table, and looks them up far sooner in a prototype.
  const call = Object.create(pdfium.wasmExports) as Functions;
  const out = call.malloc(RESULT_BYTES);
  const bytes = (): Uint8Array => (pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;
  // Memory that grows leaves its old views empty.
  const reader = (View: new (buffer: ArrayBufferLike, offset: number) => ArrayLike<number>) => {
    let view: ArrayLike<number> = [];
    return (index: number): number => {
      if (view.length === 0) view = new View(bytes().buffer, out);
      return view[index] as number;
    };
  };
  return { call, out, float: reader(Float32Array), double: reader(Float64Array), integer: reader(Uint32Array), bytes };
}

function ignore(): void {}
