import { tuneForDocuments } from "../support/tuning.js";
import { loadScript } from "./script.js";
import type * as Verify from "./verify.js";

export function loadVerify(): typeof Verify {
  const { verify } = loadScript(new URL(".", import.meta.url), true);
  // Not before: V8 declines bytecode, ours and Node's own, that was compiled under other flags.
  tuneForDocuments();
  return verify;
}
