import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { verify } from "@fvb/rules";
import { readDocument } from "@fvb/xbrl-fetch";
import * as z from "zod";
import { fvb, medianMs, peer, type Row, scratch, testData, timed } from "../harness.js";

const peerResult = z.object({ read: z.array(z.string()), cpu: z.number() });

/** Published reports have errors too. */
const VERDICTS = { statuses: [0, 1, 3] };

/** A script of `peers/` that reads paths with edgartools. */
type Script = "edgartools_filings.py" | "edgartools_documents.py";

function sizeOf(path: string): number {
  const stats = statSync(path);
  return stats.isFile() ? stats.size : readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0);
}

function pathsIn(folder: string, pattern: RegExp = /./): string[] {
  return readdirSync(testData(folder)).flatMap((name) => (pattern.test(name) ? testData(folder, name) : []));
}

export async function* filings(): AsyncIterable<Row> {
  const all = pathsIn("filings");
  const bySize = yield* batch("filings", "edgartools_filings.py", all);
  const usual = bySize[bySize.length >> 1];
  const samples = [bySize[0], usual, bySize.at(-1), ...bySize.filter((path) => path.endsWith("aapl-10k-20230930"))];
  for (const path of new Set(samples)) if (path) yield* oneFiling("edgartools_filings.py", path);

  const reports = yield* batch("10-Ks", "edgartools_documents.py", pathsIn("reports/10k"));
  const report = reports[reports.length >> 1] ?? "";
  yield* oneFiling("edgartools_documents.py", report);
  yield* batch("other inline reports", "edgartools_documents.py", pathsIn("reports/inline", /\.x?html?$/));
  yield* tenfold(report);
  yield* cores(all, 5);
  yield* cores(Array.from({ length: 10 }, () => all).flat(), 1);
  yield* inMemory(usual ?? "");
}

/** Compares the two on the paths that edgartools can read, and gives those from the smallest. */
async function* batch(what: string, script: Script, paths: readonly string[]): AsyncGenerator<Row, string[]> {
  const { read } = peerResult.parse(JSON.parse((await timed(peer("filings.txt", script, ...paths))).stdout));
  // Its time on the others would count against it.
  const theirs = await timed(peer("filings.txt", script, ...read));
  const ours = await timed(fvb("verify", "--jobs", "1", ...read), { runs: 3, ...VERDICTS });
  yield {
    work: `Verify the ${read.length} ${what} that both read, CPU`,
    unit: "s",
    ours: ours.cpu,
    peer: { name: "edgartools", value: theirs.cpu },
  };
  yield {
    work: "The same, without the peer's start-up",
    unit: "s",
    ours: ours.cpu,
    peer: { name: "edgartools", value: peerResult.parse(JSON.parse(theirs.stdout)).cpu },
  };
  return read.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

/** Each table and sentence then has nine twins, which is the worst case for the search for ties. */
async function* tenfold(report: string): AsyncIterable<Row> {
  const html = readFileSync(report, "utf8");
  const path = scratch("tenfold.html");
  writeFileSync(
    path,
    html.replace(/(?<=<\/ix:header>).*(?=<\/body>)/is, (body) => body.repeat(10)),
  );
  const once = await timed(fvb("verify", report), { runs: 3, ...VERDICTS });
  const ours = await timed(fvb("verify", path), VERDICTS);
  yield {
    work: `Verify ${basename(report)} with its body ten times over, CPU`,
    unit: "s",
    ours: ours.cpu,
    peer: { name: "ten runs on the report itself", value: 10 * once.cpu },
  };
}

async function* oneFiling(script: Script, path: string): AsyncIterable<Row> {
  const ours = await timed(fvb("verify", path), { runs: 5, ...VERDICTS });
  const theirs = await timed(peer("filings.txt", script, path), { runs: 3 });
  const work = `Verify ${basename(path)} (${(sizeOf(path) / 2 ** 20).toFixed(1)} MB)`;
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
  const one = await timed(["taskset", "-c", "0", ...fvb("verify", ...folders)], { runs, ...VERDICTS });
  const two = await timed(["taskset", "-c", "0,1", ...fvb("verify", ...folders)], { runs, ...VERDICTS });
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
