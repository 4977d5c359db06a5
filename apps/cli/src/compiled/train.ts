// Run by the build as `train FILE...`. It keeps the bytecode of every function that those files call for.
import { writeFileSync } from "node:fs";
import { CACHE_NAME, loadScript } from "./script.js";

const folder: URL = new URL(".", import.meta.url);
const { script, verify } = loadScript(folder);
for (const path of process.argv.slice(2)) {
  await verify.main(["verify", path]);
  if (process.exitCode === 2) throw new Error(`${path} could not be verified`);
}
writeFileSync(new URL(CACHE_NAME, folder), script.createCachedData());
process.exitCode = 0;
