import type { Context, Script } from "node:vm";

/** A script with a timeout is the one way to stop WebAssembly from its own thread. Only Node has it. */
const vm: typeof import("node:vm") | undefined = globalThis.process?.getBuiltinModule?.("node:vm");
let runner: { script: Script; context: Context } | undefined;

/** Gives nothing if the work had to be stopped, which leaves whatever it was changing in no known state. */
export function within<Result>(seconds: number, work: () => Result): Result | undefined {
  if (!vm) return work();
  runner ??= { script: new vm.Script("work()"), context: vm.createContext() };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: seconds * 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    runner.context.work = undefined;
  }
}
