import { builtCorpus, cpuAndMemory, readValues, stretchCorpus, writeValues } from "../corpora.js";
import { fvb, type Row, scratch } from "../harness.js";

const LONGEST_LOG = 200_000;

/** A log of `count` answers: those of a real run, over and over under new ids. */
function lengthen(log: string, count: number): Promise<string> {
  const [header, ...records] = readValues<{ instance?: object }>(log);
  return writeValues("long.jsonl", count + 1, (index) => {
    const [record, id] = [records[index % records.length], `${index}`];
    return index === 0 ? { ...header, expected: count } : { ...record, id, instance: { ...record?.instance, id } };
  });
}

async function* scoreAndReport(log: string, count: number): AsyncGenerator<Row> {
  const answers = `${count.toLocaleString("en")} answers`;
  yield* cpuAndMemory(`Score ${answers}`, fvb("score", log));
  if (count < LONGEST_LOG) yield* cpuAndMemory(`Score and pair two runs of ${answers}`, fvb("score", log, log));
  yield* cpuAndMemory(`Report on ${answers}`, fvb("report", log, "--out", scratch("report.html")));
}

/** Evaluating, scoring and reporting on the paper's abridged view, with which the longest log takes 1 GB of disk. */
export async function* scoring(): AsyncGenerator<Row> {
  const logOf = (count: number): string => scratch(`rules-${count}.jsonl`);
  for (const count of [2000, 20_000]) {
    const corpus = await stretchCorpus(await builtCorpus("abridged"), count);
    const work = `Evaluate rules on ${count.toLocaleString("en")} abridged instances`;
    yield* cpuAndMemory(work, fvb("eval", corpus, "--system", "rules", "--out", logOf(count)));
    yield* scoreAndReport(logOf(count), count);
  }
  yield* scoreAndReport(await lengthen(logOf(2000), LONGEST_LOG), LONGEST_LOG);
}
