import { appendFileSync, chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { examplePath, runCli, scratchFolder } from "@fvb/dev";
import { expect, it } from "vitest";

function drafts() {
  const cwd = scratchFolder();
  copyFileSync(examplePath("drafts/draft-1.pdf"), join(cwd, "draft.pdf"));
  copyFileSync(examplePath("../packages/statements/test/fixtures/larkspur.xlsx"), join(cwd, "draft.xlsx"));
  return { cwd, fvb: (call) => runCli(call.split(" "), { cwd }) };
}

it.each(["pdf", "xlsx"])("replaces its own marked-up %s, and passes over it in a folder", async (ending) => {
  const { fvb } = drafts();
  const call = `verify draft.${ending} --out marked.${ending}`;
  for (const _ of [1, 2]) expect((await fvb(call)).stderr).toContain(`Wrote marked.${ending}`);
  expect((await fvb("verify .")).stdout).not.toContain("marked");
});

it("keeps a marked-up copy that someone has added to", async () => {
  const { cwd, fvb } = drafts();
  expect((await fvb("verify draft.pdf --out marked.pdf")).status).toBe(1);
  appendFileSync(join(cwd, "marked.pdf"), "%%EOF\n");
  expect((await fvb("verify draft.pdf --out marked.pdf")).stderr).toContain("is not an output of fvb");
});

it.each([
  ["verify draft.pdf --out marked.xlsx", "needs a name that ends in .pdf"],
  ["verify . --out marked.pdf", "give one PDF"],
  ["verify draft.pdf --out draft.pdf", "one of the files that this command reads"],
  ["verify draft.pdf --review draft.xlsx", "draft.xlsx is not JSON"],
  ["verify draft.pdf --review lost.json", "lost.json"],
])("refuses %s", async (call, message) => {
  expect(await drafts().fvb(call)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

it("honours a review of format 1", async () => {
  const review = fileURLToPath(new URL("fixtures/format-1/review.json", import.meta.url));
  const { status, stdout } = await runCli(["verify", examplePath("balance-sheet.csv"), "--review", review]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/: consistent\..*Accepted: .*Queried: Goodwill/s)]);
});

it.runIf(process.platform === "linux")("hands the review page to the desktop's browser", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "xdg-open"), `#!/bin/sh\necho "$1" > "${cwd}/opened"\n`);
  chmodSync(join(cwd, "xdg-open"), 0o755);
  const env = { FVB_CACHE_DIR: cwd, PATH: `${cwd}${delimiter}${process.env.PATH}` };
  expect((await runCli(["web"], { env })).status).toBe(0);
  const opened = () => existsSync(join(cwd, "opened")) && readFileSync(join(cwd, "opened"), "utf8").trim();
  await expect.poll(opened, { timeout: 10_000 }).toMatch(/^file:/);
  expect(readFileSync(new URL(opened()), "utf8")).toContain("default-src &#39;none&#39;");
  expect(await runCli(["web"], { env: { ...env, PATH: "" } })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(opened()),
  });
});
