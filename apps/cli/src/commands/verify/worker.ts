import { parentPort, workerData } from "node:worker_threads";
import { checkAndPrint } from "./check.js";
import type { Job, StreamSettings } from "./result.js";

parentPort?.on("message", async (job: Job): Promise<void> => {
  parentPort?.postMessage(await checkAndPrint(job, workerData as StreamSettings));
});
