import { defineConfig } from "tsup";
import { bundles } from "../../apps/dev/src/bundles.js";

export default defineConfig({
  entry: ["src/index.ts", "src/marked/index.ts", "src/view/index.ts"],
  format: "esm",
  dts: true,
  clean: true,
  esbuildPlugins: [bundles],
});
