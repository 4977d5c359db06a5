import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileError } from "@fvb/io";

/** Eight requests a second. The SEC allows ten, and has blocked users at 9.7. */
const SLOT_MS = 125;

/**
 * Waits for a turn to make a request. Time is cut into slots, and a slot goes to whoever creates its file, so all
 * the clients and processes that use one folder share one limit.
 */
export async function awaitTurn(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => Promise.reject(fileError(error, "write", folder)));
  for (let slot = 0; ; ) {
    slot = Math.max(slot + 1, Math.ceil(Date.now() / SLOT_MS));
    const claim = join(folder, `${slot}`);
    try {
      await writeFile(claim, "", { flag: "wx" });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") continue;
      throw fileError(error, "write", claim);
    }
    await sleep(slot * SLOT_MS + 2 - Date.now());
    // After a stall the slot is over, and someone else may be using the present one.
    const inTime = Date.now() < (slot + 1) * SLOT_MS;
    await rm(claim, { force: true });
    if (inTime) return;
  }
}
