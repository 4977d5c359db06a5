import { cases, runCase } from "./case.js";

const [folder = "", whole]: (string | undefined)[] = process.argv.slice(2);
const caseOf: ReturnType<typeof cases> = cases(whole === "true");

process.on("message", async ([reader, seed]: [string, number]): Promise<void> => {
  process.send?.(await runCase(caseOf(reader, seed), folder));
});
