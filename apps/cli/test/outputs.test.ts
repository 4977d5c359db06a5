import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, linkSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliPath, examplePath, runCli, scratchFolder } from "@fvb/dev";
import { outputKind } from "@fvb/io";
import { expect, test, vi } from "vitest";

const MINE = {
  "drafts/statements.html": "<!doctype html><title>Accounts</title><table><tr><td>Cash<td>941</table>",
  "q1.xlsx": "a workbook",
  "notes.txt": " 1. Ask about the stock count\n    before Friday\n",
  "mine.jsonl": '{"_id":"1","text":"A corpus of my own"}\n',
  "mine.json": '[{"q_id":"1"}]',
  "anserini.trec": "q1 Q0 doc7 1 11.250000 Anserini\n",
  "fvb-demo/demo-report.html": "<!doctype html><p>Mine",
};

function folder() {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(MINE)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  cpSync(examplePath("balance-sheet.csv"), join(cwd, "sheet.txt"));
  cpSync(examplePath("corpus/queries.jsonl"), join(cwd, "q.jsonl"));
  writeFileSync(join(cwd, "qrels.txt"), "q1 0 ALDR_2024_10-K_cash 1\n");
  symlinkSync("sheet.txt", join(cwd, "soft.txt"));
  linkSync(join(cwd, "sheet.txt"), join(cwd, "hard.txt"));
  return cwd;
}

function contents(cwd) {
  const names = readdirSync(cwd, { recursive: true }).filter((name) => statSync(join(cwd, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, name), "utf8")]));
}

const READ = "one of the files that this command reads";
const FOREIGN = "is not an output of fvb";

test.each([
  ["verify drafts --out drafts/statements.html", FOREIGN],
  ["verify sheet.txt --out soft.txt", READ],
  ["verify soft.txt --out hard.txt", READ],
  ["verify drafts --prior sheet.txt --out drafts/../sheet.txt", READ],
  ["verify --out q1.xlsx q2.xlsx", FOREIGN],
  ["verify sheet.txt --out marked.PDF", "Only a PDF, XLSX or DOCX file can be marked up"],
  ["verify sheet.txt --out marked.ods", "ends in .txt, .jsonl, .html, .xml or .pdf"],
  ["verify sheet.txt --format junit --out results.html", "ends in .xml"],
  ["verify sheet.txt --out drafts", "drafts is a folder"],
  ["verify sheet.txt --out notes.txt", FOREIGN],
  ["search index --queries q.jsonl --out q.jsonl", READ],
  ["search index revenue --out notes.txt", FOREIGN],
  ["search index revenue --out anserini.trec", FOREIGN],
  ["search-eval index --queries q.jsonl --qrels qrels.txt --out qrels.txt", READ],
  ["build sheet.txt --out mine.jsonl", FOREIGN],
  ["build sheet.txt --out corpus.jsonl.gz", "cannot write"],
  ["split corpus.jsonl --sample mine.jsonl", FOREIGN],
  ["eval mine.jsonl --system rules --out mine.jsonl", READ],
  ["report run.jsonl --out drafts/statements.html", FOREIGN],
  ["qa answer q.jsonl --system command:cat --out run.jsonl --export mine.json", FOREIGN],
  ["qa calibrate run.jsonl --labels labels.csv --out mine.json", FOREIGN],
  ["demo", FOREIGN],
])("fvb %s is refused, and changes nothing", async (call, message) => {
  const cwd = folder();
  const before = contents(cwd);
  expect(await runCli(call.split(" "), { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(contents(cwd)).toEqual(before);
});

test("each output is known again, and gives way to a later one of its own kind alone", async () => {
  const cwd = folder();
  const run = async (call) => (await runCli(call.split(" "), { cwd })).stderr;
  await run(`index ${examplePath("corpus/corpus.jsonl")} --out index`);
  const calls = {
    verdicts: ["txt", "jsonl", "xml"].map((ending) => `verify sheet.txt --out verdicts.${ending}`),
    corpus: [`build ${examplePath("filing")} --out corpus.jsonl`, "split corpus.jsonl --unlabelled bare.jsonl"],
    "free run": ["eval corpus.jsonl --system rules --limit 4 --out run.jsonl"],
    page: ["verify sheet.txt --out page.html", "report run.jsonl --export tables --out report.html"],
    hits: [
      ...["txt", "jsonl", "trec"].map((ending) => `search index --queries q.jsonl --out hits.${ending}`),
      "search index revenue --explain --out explained",
    ],
    scores: ["txt", "jsonl", "md"].map(
      (ending) => `search-eval index --queries q.jsonl --qrels qrels.txt --runs runs --out scores.${ending}`,
    ),
  };
  for (const [kind, ofKind] of Object.entries(calls)) {
    for (const call of ofKind) {
      await run(call);
      expect(outputKind(join(cwd, call.split(" ").at(-1))), call).toBe(kind);
    }
    expect(await run(ofKind.at(-1))).not.toContain("fvb:");
  }
  expect(JSON.parse(readFileSync(join(cwd, "scores.jsonl"), "utf8").split("\n")[0])).toHaveProperty("method");
  expect(await run("verify sheet.txt --out corpus.jsonl")).toContain("is the output of another command");
  const table = join(
    cwd,
    "tables",
    readdirSync(join(cwd, "tables")).find((name) => name.endsWith(".csv")),
  );
  writeFileSync(table, "Month,Distance\n");
  expect(await run("report run.jsonl --export tables --out report.html")).toContain(FOREIGN);
});

test("a page of the first release is known too", () => {
  const path = join(scratchFolder(), "evidence.html");
  const head =
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta>\n<meta>\n<link>\n<title></title>\n';
  writeFileSync(path, `${head}<style>\n:root {\n  --ink: #1b2430; --soft: #566170; --rule: #d9dee5;`);
  expect(outputKind(path)).toBe("page");
});

test.each(["SIGTERM", "SIGINT", "SIGHUP"])("%s leaves no part of an output behind", async (signal) => {
  const cwd = scratchFolder();
  // It waits for its input with the output open.
  const child = spawn(process.execPath, [cliPath, "verify", "-", "--out", "results.jsonl"], { cwd });
  await vi.waitUntil(() => readdirSync(cwd).length > 0, { timeout: 60_000 });
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(readdirSync(cwd)).toEqual([]);
});
