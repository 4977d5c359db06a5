import { createRequire } from "node:module";
import type * as Vm from "node:vm";
import type * as Verify from "./verify.js";

// An `import` of Node's modules would load all that they export, such as streams and crypto.
const load: NodeJS.Require = createRequire(import.meta.url);
const { existsSync, readFileSync }: typeof import("node:fs") = load("node:fs");
const { Script }: typeof Vm = load("node:vm");

/** V8 does not check that bytecode was made on the same kind of machine. */
export const CACHE_NAME: string = `verify-${process.platform}-${process.arch}.cache`;

/**
 * Loads `verify.cjs`, which is `verify.ts` and all that it imports as one function. Only such a script can start from
 * bytecode that was compiled at build time. Another version of Node declines the bytecode and compiles the source.
 */
export function loadScript(folder: URL): { script: Vm.Script; verify: typeof Verify } {
  const source = new URL("verify.cjs", folder);
  const cache = new URL(CACHE_NAME, folder);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(source, "utf8"), { filename: source.href, cachedData });
  return { script, verify: script.runInThisContext()(load, source.href) };
}

export function loadVerify(): typeof Verify {
  const { verify } = loadScript(new URL(".", import.meta.url));
  // Not before: V8 declines bytecode, ours and Node's own, that was compiled under other flags.
  verify.tuneForDocuments();
  return verify;
}
