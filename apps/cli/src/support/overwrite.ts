import { existsSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type OutputKind, outputKind } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";

/** The first heading of a table in CSV or Markdown, or the root of a chart. */
const OPENING = /^<svg.*?class="marks"|^.[^,|]*[,|]/;

function statsOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

/** The same for every name of one file: links of both sorts, and another letter case where that is ignored. */
function identityOf(path: string): string {
  if (!existsSync(path)) return dirname(path) === path ? path : join(identityOf(dirname(path)), basename(path));
  const { dev, ino } = statSync(path, { bigint: true });
  return ino === 0n ? realpathSync.native(path) : `${dev}:${ino}`;
}

/** Refuses an output that is also an input, or another output. */
export function refuseSameFile(inputs: readonly string[], outputs: readonly string[]): void {
  const read = new Set(inputs.filter((path) => existsSync(path)).map(identityOf));
  const written = new Set<string>();
  for (const path of outputs.filter((each) => statsOf(each)?.isFile() ?? true)) {
    const identity = identityOf(resolve(path));
    if (read.has(identity)) throw refusal(path, "is one of the files that this command reads");
    if (written.has(identity)) throw new FvbError("usage", `${path} is named twice. Give each output its own file`);
    written.add(identity);
  }
}

function holdsSomething(path: string): boolean {
  const stats = statsOf(path);
  return stats?.isFile() === true && stats.size > 0;
}

/** A file gives way only to a later output of its own kind. With no `kind`, any output does but a run's log. */
export function refuseToReplace(path: string, kind?: OutputKind): void {
  if (!holdsSomething(path)) return;
  const found = outputKind(path);
  if (found === undefined) throw refusal(path, "is not an output of fvb");
  if (found === kind) return;
  if (found === "run" || found === "free run") throw refusal(path, "is a run's log");
  if (kind) throw refusal(path, "is the output of another command");
}

/** An exported table or chart has no room for a mark of ours, so an earlier one is known by opening as it does. */
export function refuseToReplaceExport(path: string, content: string): void {
  if (holdsSomething(path) && !readFileSync(path, "utf8").startsWith(OPENING.exec(content)?.[0] ?? content)) {
    throw refusal(path, "is not an output of fvb");
  }
}

function refusal(path: string, reason: string): FvbError {
  return new FvbError("usage", `${path} ${reason}, and would be replaced. Choose another name, or move that file`);
}
