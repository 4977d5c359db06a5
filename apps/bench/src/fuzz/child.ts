import { runCase, writeCase } from "./case.js";

const folder: string = process.argv[2] ?? "";

process.on("message", async (seed: number): Promise<void> => {
  const damaged = writeCase(seed, folder);
  process.send?.(await runCase(damaged));
});
