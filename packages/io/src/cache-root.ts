import { homedir } from "node:os";
import { join } from "node:path";

/** Where fvb keeps what it can fetch again. */
export function cacheRoot(): string {
  return process.env.FVB_CACHE_DIR || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "fvb");
}
