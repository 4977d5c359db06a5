import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { fvb, type Row, scratch, testData, timed } from "../harness.js";

/** A log of `count` answers: those of a real run, over and over under new ids. */
function* lengthened(path: string, count: number): Generator<string> {
  const lines = readFileSync(path, "utf8").trimEnd().split("\n");
  const [header, ...records] = lines.map((line) => JSON.parse(line));
  yield `${JSON.stringify({ ...header, expected: count })}\n`;
  for (let index = 0; index < count; index++) {
    const record = records[index % records.length];
    const id = String(index).padStart(16, "0");
    yield `${JSON.stringify({ ...record, id, instance: { ...record.instance, id } })}\n`;
  }
}

/** Scoring and reporting, on the verifier's answers about the test filings. The longest log takes 3 GB of disk. */
export async function* scoring(): AsyncGenerator<Row> {
  const [corpus, run, log] = [scratch("scoring-corpus.jsonl"), scratch("scoring-run.jsonl"), scratch("long.jsonl")];
  await timed(fvb("build", testData("filings"), "--out", corpus));
  await timed(fvb("eval", corpus, "--system", "rules", "--out", run));
  for (const count of [2000, 20_000, 200_000]) {
    await pipeline(lengthened(run, count), createWriteStream(log));
    const answers = `${count.toLocaleString("en")} answers`;
    const commands = {
      [`Score ${answers}`]: fvb("score", log),
      [`Score and pair two runs of ${answers}`]: fvb("score", log, log),
      [`Report on ${answers}`]: fvb("report", log, "--out", scratch("report.html")),
    };
    for (const [work, command] of Object.entries(commands)) {
      const { cpu, peakMb } = await timed(command);
      yield { work: `${work}, CPU time`, unit: "s", ours: cpu };
      yield { work: `${work}, peak memory`, unit: "MB", ours: peakMb };
    }
  }
}
