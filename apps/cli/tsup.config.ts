import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { defineConfig, type Options } from "tsup";
import { bundles } from "../dev/src/bundles.js";
import { licencesOf } from "../dev/src/licences.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * The model SDK takes all of zod, and our packages a fifth of it. A copy of its own for the SDK keeps the rest out
 * of the chunk that every command loads.
 */
const zodApartForDependencies: Plugin = {
  name: "zod-apart-for-dependencies",
  setup(build): void {
    build.onResolve({ filter: /^(zod|\.)/ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      const entersZod = path.startsWith("zod") && importer.includes("node_modules");
      if (pluginData === "resolving" || !(entersZod || pluginData === "apart")) return undefined;
      const resolved = await build.resolve(path, { resolveDir, kind, pluginData: "resolving" });
      return { ...resolved, suffix: "?apart" };
    });
    build.onLoad({ filter: /[\\/]zod[\\/]/ }, async ({ path, suffix }) =>
      suffix ? { contents: await readFile(path), pluginData: "apart" } : undefined,
    );
  },
};

const licences: Plugin = {
  name: "licences",
  setup(build): void {
    build.initialOptions.metafile = true;
    build.onEnd(async ({ metafile }) => {
      if (!metafile) return;
      await mkdir("dist", { recursive: true });
      await writeFile("dist/THIRD-PARTY-LICENSES.txt", licencesOf(metafile));
    });
  },
};

// One bundle starts far sooner than a tree of modules, and each `import()` becomes a chunk that loads on demand.
export default defineConfig({
  entry: { index: "src/index.ts", "verify-worker": "src/commands/verify/worker.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  minifyWhitespace: true,
  removeNodeProtocol: false,
  banner: {
    js: 'import { createRequire as fvbRequire } from "node:module"; const require = fvbRequire(import.meta.url);',
  },
  esbuildPlugins: [bundles, licences, zodApartForDependencies],
  // PDFium and the ONNX runtime look for their WebAssembly beside the module that loads it.
  async onSuccess(): Promise<void> {
    const fromReaders = createRequire(createRequire(import.meta.url).resolve("@fvb/statements/package.json"));
    await copyFile(fromReaders.resolve("@embedpdf/pdfium/pdfium.wasm"), "dist/pdfium.wasm");
    const [runtime, resolve] = ["ort-wasm-simd-threaded", createRequire(import.meta.url).resolve];
    await copyFile(resolve(`onnxruntime-web/${runtime}.wasm`), `dist/${runtime}.wasm`);
    // Its own export is lost on publint, which then takes the module for CommonJS.
    await writeFile(`dist/${runtime}.mjs`, `export {};\n${await readFile(resolve(`onnxruntime-web/${runtime}.mjs`))}`);
  },
  esbuildOptions(options): void {
    options.conditions = ["@fvb/source", "module"];
  },
});
