import { FvbError } from "@fvb/taxonomy";
import { foldRun } from "@fvb/taxonomy/records";
import { qaTask } from "../qa/task.js";
import { verificationTask } from "../verification/task.js";
import type { Analysis, AnalysisOptions, OpenedLog, RunLog, Task } from "./task.js";

const TASKS: readonly Task[] = [verificationTask, qaTask];

async function open({ source, lines }: RunLog): Promise<OpenedLog> {
  const iterator = Symbol.asyncIterator in lines ? lines[Symbol.asyncIterator]() : lines[Symbol.iterator]();
  let first = await iterator.next();
  const opening: string[] = [];
  for (; !first.done; first = await iterator.next()) {
    opening.push(first.value);
    if (first.value.trim() !== "") break;
  }
  const { header } = await foldRun(opening, () => undefined, source);
  async function* all(): AsyncGenerator<string> {
    try {
      yield* opening;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { source, header, lines: all() };
}

function taskOf({ source, header }: OpenedLog, tasks: readonly Task[]): Task {
  const task = tasks.find(({ names }) => names.includes(header.task));
  if (task) return task;
  const known = tasks.flatMap(({ names }) => names).join(", ");
  throw new FvbError("usage", `${source} is a run of "${header.task}", which has no scores. These have: ${known}`);
}

/** Scores and compares runs of one task. `tasks` adds tasks of your own. */
export async function analyseRuns(
  logs: readonly RunLog[],
  options: AnalysisOptions & { tasks?: readonly Task[] } = {},
): Promise<Analysis> {
  const tasks = [...(options.tasks ?? []), ...TASKS];
  const opened: OpenedLog[] = [];
  for (const log of logs) opened.push(await open(log));
  const [first] = opened;
  if (!first) throw new FvbError("usage", "Give at least one run to score");
  const task = taskOf(first, tasks);
  const other = opened.find((log) => taskOf(log, tasks) !== task);
  if (other) {
    const kinds = [first, other].map(({ source, header }) => `${source} is a run of "${header.task}"`).join(" and ");
    throw new FvbError("usage", `${kinds}. Score them separately`);
  }
  const analysis = await task.analyse(opened, options);
  return { ...analysis, sections: analysis.sections.filter(({ blocks }) => blocks.length > 0) };
}
