import { resolve } from "node:path";
import { isRunLog } from "@fvb/llm-eval";
import { FvbError } from "@fvb/taxonomy";

/** Refuses an output that would replace an input, another output, or a run, which may have cost money to make. */
export function refuseToReplace(inputs: readonly string[], outputs: readonly (string | undefined)[]): void {
  const taken = new Set(inputs.map((path) => resolve(path)));
  for (const path of outputs.filter((output) => output !== undefined)) {
    if (isRunLog(path)) throw new FvbError("usage", `${path} is a run's log, and would be replaced. Name another file`);
    if (taken.has(resolve(path))) throw new FvbError("usage", `${path} is named twice. Give each output its own file`);
    taken.add(resolve(path));
  }
}
