import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { verify } from "@fvb/rules";
import { readDocument } from "@fvb/xbrl-fetch";
import * as z from "zod";
import { fvb, medianMs, peer, type Row, testData, timed } from "../harness.js";

const peerResult = z.object({ read: z.array(z.string()), cpu: z.number() });

function edgartools(folders: string[]): string[] {
  return peer("filings.txt", "edgartools_filings.py", ...folders);
}

function sizeOf(folder: string): number {
  return readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
}

export async function* filings(): AsyncIterable<Row> {
  const all = readdirSync(testData("filings")).map((name) => testData("filings", name));
  const batch = await timed(edgartools(all));
  // edgartools needs an instance document, so the comparison is on the filings that it can read.
  const { read, cpu } = peerResult.parse(JSON.parse(batch.stdout));
  const bySize = read.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const samples = [
    bySize[0],
    bySize[bySize.length >> 1],
    bySize.at(-1),
    ...read.filter((folder) => folder.endsWith("aapl-10k-20230930")),
  ];
  for (const folder of new Set(samples)) if (folder) yield* oneFiling(folder);

  const ours = await timed(fvb("verify", "--jobs", "1", ...read), { runs: 3 });
  yield {
    work: `Verify the ${read.length} filings that both read, CPU`,
    unit: "s",
    ours: ours.cpu,
    peer: { name: "edgartools", value: batch.cpu },
  };
  yield {
    work: "The same, without the peer's start-up",
    unit: "s",
    ours: ours.cpu,
    peer: { name: "edgartools", value: cpu },
  };
  yield* cores(all, 5);
  yield* cores(Array.from({ length: 10 }, () => all).flat(), 1);
  yield* inMemory(bySize[bySize.length >> 1] ?? "");
}

async function* oneFiling(folder: string): AsyncIterable<Row> {
  const ours = await timed(fvb("verify", folder), { runs: 5 });
  const theirs = await timed(edgartools([folder]), { runs: 3 });
  const work = `Verify ${basename(folder)} (${(sizeOf(folder) / 2 ** 20).toFixed(1)} MB)`;
  yield {
    work: `${work}, whole process`,
    unit: "s",
    ours: ours.wall,
    peer: { name: "edgartools", value: theirs.wall },
  };
  yield {
    work: `${work}, peak memory`,
    unit: "MB",
    ours: ours.peakMb,
    peer: { name: "edgartools", value: theirs.peakMb },
  };
}

async function* cores(folders: string[], runs: number): AsyncIterable<Row> {
  const one = await timed(["taskset", "-c", "0", ...fvb("verify", ...folders)], { runs });
  const two = await timed(["taskset", "-c", "0,1", ...fvb("verify", ...folders)], { runs });
  const work = `Verify ${folders.length} filings on two cores`;
  yield { work, unit: "s", ours: two.wall, peer: { name: "fvb on one core", value: one.wall } };
  yield { work: `${work}, peak memory`, unit: "MB", ours: two.peakMb };
}

async function* inMemory(folder: string): AsyncIterable<Row> {
  const { statements } = await readDocument(folder);
  const three = ["balance-sheet", "income-statement", "cash-flow"].flatMap(
    (kind) => statements.find((each) => each.kind === kind) ?? [],
  );
  const bare = three.map(({ title, columns, rows }) => ({
    title,
    columns,
    rows: rows.map(({ label, cells }) => ({ label, cells: cells.map((cell) => cell?.value ?? null) })),
  }));
  const count = verify(three).coverage.cells;
  yield {
    work: `\`verify()\` on three tagged statements, ${count} figures`,
    unit: "ms",
    ours: await medianMs(1000, () => verify(three)),
  };
  yield { work: "The same as bare labels and numbers", unit: "ms", ours: await medianMs(1000, () => verify(bare)) };
}
