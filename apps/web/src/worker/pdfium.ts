import { init as start } from "@embedpdf/pdfium";
import gzipped from "@embedpdf/pdfium/pdfium.wasm";

let compiling: Promise<WebAssembly.Module> | undefined;

export function compiled(): Promise<WebAssembly.Module> {
  compiling ??= new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .then((bytes) => WebAssembly.compile(bytes));
  return compiling;
}

/** The build puts this in place of the package's own `init`, which would fetch its WebAssembly. */
export async function init(options: Parameters<typeof start>[0]): ReturnType<typeof start> {
  const module = await compiled();
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): object =>
      WebAssembly.instantiate(module, imports).then(use, reject);
    start({ ...options, instantiateWasm } as typeof options).then(resolve, reject);
  });
}
