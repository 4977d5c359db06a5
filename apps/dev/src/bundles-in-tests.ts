import { dirname, resolve } from "node:path";
import { build } from "esbuild";
import { bundled } from "./bundles.js";

/** What the `bundles` plugin does in a build, for Vitest. The added ending keeps Vite from taking the text for CSS. */
export const bundlesInTests = {
  name: "bundles",
  enforce: "pre",
  resolveId: (id: string, importer: string): string | undefined =>
    id.endsWith("?bundle") ? `\0${resolve(dirname(importer), id).replace("?", ".")}.js` : undefined,
  load: async (id: string): Promise<string | undefined> => {
    const path = /^\0(.*)\.bundle\.js$/.exec(id)?.[1];
    return path && `export default ${JSON.stringify(await bundled(path, { build }))}`;
  },
} as const;
