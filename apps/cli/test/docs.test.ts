import { execFile } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { blocksOf, cliPath, examplePath, promisedOutput, scratchFolder } from "@fvb/dev";
import { RULES } from "@fvb/rules";
import { describe, expect, it } from "vitest";

const root = examplePath("..");
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
  "apps/cli/README.md",
  "apps/web/README.md",
  ...readdirSync(join(root, "packages")).map((name) => `packages/${name}/README.md`),
];

/** A folder like the repository's root, with the built packages installed and `fvb` on the path. */
function workspace() {
  const cwd = scratchFolder();
  cpSync(examplePath(), join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(join(root, "packages"), join(cwd, "node_modules/@fvb"));
  // Status 1 is a verdict of `verify`, and no failure of the example.
  writeFileSync(join(cwd, "fvb"), `#!/bin/sh\n"${process.execPath}" "${cliPath}" "$@" || [ "$1 $?" = "verify 1" ]\n`);
  chmodSync(join(cwd, "fvb"), 0o755);
  const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}`, FVB_CACHE_DIR: join(cwd, "cache") };
  return (command, ...args) => promisify(execFile)(command, args, { cwd, env });
}

function anchorsOf(path) {
  const headings = [...readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm)];
  return headings.map(([, text]) =>
    text
      .toLowerCase()
      .replaceAll(" ", "-")
      .replace(/[^\w-]/g, ""),
  );
}

describe.each(pages)("%s", (page) => {
  const path = join(root, page);

  it.each(blocksOf(path, "js").map((code, index) => [index + 1, code]))("runs its example %d", async (_, code) => {
    const { stdout } = await workspace()(process.execPath, "--input-type=module", "-e", code);
    expect(stdout).not.toBe("");
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(promisedOutput(code)));
  });

  const commands = blocksOf(path, "sh").join("");
  if (commands) {
    it("runs its commands", async () => {
      const { stdout, stderr } = await workspace()("sh", "-ec", commands);
      expect(stdout + stderr).not.toBe("");
    });
  }

  it("links only to files and headings that exist", () => {
    const links = [...readFileSync(path, "utf8").matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)];
    const broken = links.filter(([, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

it("prints what the manual shows", async () => {
  const { stdout } = await workspace()("fvb", "verify", "examples/balance-sheet.csv");
  expect(blocksOf(join(root, "docs/verifying.md"), "text").map((block) => block.trim())).toContain(stdout.trim());
});

it.each(RULES)("has the code, test and paragraph of $name under that name", ({ name }) => {
  const files = readdirSync(join(root, "packages/rules/src"), { recursive: true });
  expect(files).toContainEqual(expect.stringMatching(`(^|/)${name}(/index)?\\.ts$`));
  expect(existsSync(join(root, `packages/rules/test/rules/${name}.test.ts`))).toBe(true);
  expect(["rules.md", "tie-out.md"].flatMap((page) => anchorsOf(join(root, "docs", page)))).toContain(name);
});
