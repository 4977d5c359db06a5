import { tuneForDocuments } from "../../support/tuning.js";
import { check } from "./check.js";
import { outcomeOf } from "./outcome.js";
import type { Job, Settings } from "./result.js";

tuneForDocuments();
process.once("message", (settings: Settings) => {
  process.on("message", async (job: Job) => process.send?.(outcomeOf(await check(job, settings), settings)));
});
