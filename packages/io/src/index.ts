export { atomically, type Content, writeAtomically } from "./atomic.js";
export { cacheRoot } from "./cache-root.js";
export { fileError } from "./file-error.js";
export { jsonLines, type Located, parseJsonLines, readJsonLines } from "./json-lines.js";
export { type Lock, type LockOptions, lock } from "./lock.js";
export { type OutputKind, outputKind } from "./own-output.js";
export { readLines, readText } from "./read.js";
export { type RetryOptions, retry, retryAfterMs, TryAgain } from "./retry.js";
