import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Plugin, PluginBuild } from "esbuild";
import { licencesOf } from "./licences.js";

const SUFFIX = /\?bundle$/;
const PDFIUM_IN_PAGE: string = fileURLToPath(new URL("../../web/src/worker/pdfium.ts", import.meta.url));

/** Makes `import text from "./file?bundle"` give a script or a style sheet for a browser, with all that it imports. */
export const bundles: Plugin = {
  name: "bundles",
  setup(plugin): void {
    plugin.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      // Other plugins go by a path's ending.
      path: resolve(resolveDir, path),
      namespace: "bundle",
    }));
    plugin.onLoad({ filter: SUFFIX }, async ({ path }) => ({
      contents: await bundled(path, plugin.esbuild),
      loader: "text",
    }));
  },
};

/** A page can fetch nothing, so PDFium's WebAssembly is packed into it, and handed over by a module in PDFium's place. */
const packedPdfium: Plugin = {
  name: "packed-pdfium",
  setup(plugin): void {
    plugin.onResolve({ filter: /^@embedpdf\/pdfium$/ }, ({ importer }) =>
      importer === PDFIUM_IN_PAGE ? undefined : { path: PDFIUM_IN_PAGE },
    );
    plugin.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: gzipSync(await readFile(path)),
      loader: "binary",
    }));
  },
};

export async function bundled(path: string, { build }: Pick<PluginBuild["esbuild"], "build">): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [path.replace(SUFFIX, "")],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: ["chrome114", "firefox125", "safari17"],
    conditions: ["@fvb/source", "module"],
    jsx: "automatic",
    jsxImportSource: "preact",
    legalComments: "none",
    loader: { ".pdf": "binary" },
    define: { "import.meta.url": '"file:///"' },
    plugins: [bundles, packedPdfium],
  });
  const holdsOthers = Object.keys(metafile.inputs).some((input) => input.includes("node_modules/"));
  const licences = holdsOthers ? `/*\n${licencesOf(metafile).replaceAll("*/", "* /")}*/` : "";
  // Within a script element, `<!--` would hide its end from the browser.
  return `${outputFiles[0]?.text}${licences}`.replaceAll("<!--", "\\x3C!--");
}
