import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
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

const resolvePackage: NodeJS.RequireResolve = createRequire(import.meta.url).resolve;
const CONDITIONS = ["@fvb/source", "module"];

/** Makes the script that `src/compiled/script.ts` loads. */
const verifyScript: Plugin = {
  name: "verify-script",
  setup({ onEnd, esbuild }): void {
    onEnd(async () => {
      const settings = { bundle: true, platform: "node", target: "node20", minifyWhitespace: true } as const;
      // Only a ticker needs it, and it would be a quarter of what every run reads.
      const undici = createRequire(resolvePackage("@fvb/xbrl-fetch/package.json")).resolve("undici");
      await esbuild.build({ ...settings, entryPoints: [undici], outfile: "dist/undici.cjs" });
      await esbuild.build({
        ...settings,
        entryPoints: ["src/compiled/verify.ts"],
        outfile: "dist/verify.cjs",
        conditions: CONDITIONS,
        plugins: [bundles],
        // No chart is drawn here, and their library cannot be part of a script.
        external: ["vega", "vega-lite", "./undici.cjs"],
        alias: { undici: "./undici.cjs" },
        // Else a literal with `\p` becomes a call of `RegExp` each time that it is reached.
        supported: { "dynamic-import": false, "regexp-unicode-property-escapes": true },
        define: { "import.meta.url": "scriptUrl" },
        banner: { js: '(function (require, scriptUrl) { "use strict"; const module = {};' },
        footer: { js: "return module.exports; })" },
      });
    });
  },
};

/** The functions that these call for are compiled at build time. */
const TRAINING = ["filing", "balance-sheet.csv", "drafts/draft-1.pdf"];

// One bundle starts far sooner than a tree of modules, and each `import()` becomes a chunk that loads on demand.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    "verify-worker": "src/compiled/worker.ts",
    "pdf-worker": "src/commands/verify/pdf-worker.ts",
    train: "src/compiled/train.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  minifyWhitespace: true,
  removeNodeProtocol: false,
  banner: {
    js: 'import { createRequire as fvbRequire } from "node:module"; const require = fvbRequire(import.meta.url);',
  },
  esbuildPlugins: [bundles, licences, zodApartForDependencies, verifyScript],
  // PDFium and the ONNX runtime look for their WebAssembly beside the module that loads it.
  async onSuccess(): Promise<void> {
    const fromReaders = createRequire(resolvePackage("@fvb/statements/package.json"));
    await copyFile(fromReaders.resolve("@embedpdf/pdfium/pdfium.wasm"), "dist/pdfium.wasm");
    const runtime = "ort-wasm-simd-threaded";
    await copyFile(resolvePackage(`onnxruntime-web/${runtime}.wasm`), `dist/${runtime}.wasm`);
    // Its own export is lost on publint, which then takes the module for CommonJS.
    await writeFile(
      `dist/${runtime}.mjs`,
      `export {};\n${await readFile(resolvePackage(`onnxruntime-web/${runtime}.mjs`))}`,
    );
    // V8 declines bytecode that was compiled under other flags than the user's.
    const env = { ...process.env, NODE_OPTIONS: "" };
    const examples = TRAINING.map((name) => `../../examples/${name}`);
    execFileSync(process.execPath, ["dist/train.js", ...examples], { env });
    await rm("dist/train.js");
  },
  esbuildOptions(options): void {
    options.conditions = CONDITIONS;
  },
});
