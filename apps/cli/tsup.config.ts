import { defineConfig } from "tsup";

// One bundle starts far sooner than a tree of modules, and each `import()` becomes a chunk that loads on demand.
export default defineConfig({
  entry: { index: "src/index.ts", "verify-worker": "src/commands/verify/worker.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  removeNodeProtocol: false,
  external: ["@huggingface/transformers"],
  banner: {
    js: 'import { createRequire as fvbRequire } from "node:module"; const require = fvbRequire(import.meta.url);',
  },
  esbuildOptions(options): void {
    options.conditions = ["@fvb/source", "module"];
  },
});
