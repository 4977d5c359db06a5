import { createWriteStream, existsSync, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { fvb, type Row, scratch, testData, timed } from "./harness.js";

/** The corpus that the test filings give. */
export async function builtCorpus(view: "complete" | "abridged"): Promise<string> {
  const path = scratch(`corpus-${view}.jsonl`);
  if (!existsSync(path)) await timed(fvb("build", testData("filings"), "--view", view, "--out", path));
  return path;
}

export function readValues<Value>(path: string): Value[] {
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Writes a scratch JSON Lines file from a function of the line's index. */
export async function writeValues(name: string, count: number, valueAt: (index: number) => unknown): Promise<string> {
  function* lines(): Generator<string> {
    for (let index = 0; index < count; index++) yield `${JSON.stringify(valueAt(index))}\n`;
  }
  await pipeline(lines(), createWriteStream(scratch(name)));
  return scratch(name);
}

/** A corpus of the wanted size, by going round a real one. Each round's text differs, so that none is cached. */
export function stretchCorpus(source: string, size: number): Promise<string> {
  const instances = readValues<{ text: string }>(source);
  return writeValues("stretched.jsonl", size, (index) => {
    const instance = instances[index % instances.length];
    return { ...instance, id: `${index}`, text: instance?.text + "\n".repeat(index / instances.length) };
  });
}

export async function* cpuAndMemory(work: string, command: string[]): AsyncGenerator<Row> {
  const { cpu, peakMb } = await timed(command);
  yield { work: `${work}, CPU time`, unit: "s", ours: cpu };
  yield { work: `${work}, peak memory`, unit: "MB", ours: peakMb };
}
