import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { blocksOf, describeWith, examplePath, promisedOutput, provided, serve } from "../src/index.js";

const root = examplePath("..");
const scratch = mkdtempSync(join(tmpdir(), "fvb-install-"));
const folders = [
  ...readdirSync(join(root, "packages")).map((name) => join(root, "packages", name)),
  join(root, "apps/cli"),
];
const manifests = new Map(
  folders
    .map((folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")))
    .map((json, index) => [json.name, { ...json, folder: folders[index] }]),
);
// What npm and vitest set for their own scripts would reach into these installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|NODE_PATH|NODE_OPTIONS)/.test(name)),
);

async function run(command, args, cwd, settings = {}) {
  const failed = (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`));
  return (
    await promisify(execFile)(command, args, { cwd, env: { ...env, ...settings }, maxBuffer: 2 ** 26 }).catch(failed)
  ).stdout;
}

const tarball = (name) => join(scratch, `${name.replace("@fvb/", "")}.tgz`);

function withDependencies(name) {
  const own = Object.keys(manifests.get(name).dependencies ?? {}).filter((each) => manifests.has(each));
  return [...new Set([name, ...own.flatMap(withDependencies)])];
}

/** A new project outside the checkout, with these packages installed by npm. */
async function project(name, specs) {
  const folder = join(scratch, `project-${name.replace("@fvb/", "")}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  await run("npm", ["install", "--prefer-offline", "--allow-git=all", ...specs], folder);
  return folder;
}

async function expectWorkingCli(folder, bin = "node_modules/.bin/fvb") {
  const fvb = (...args) => run(join(folder, bin), args, folder);
  const licences = readFileSync(join(dirname(realpathSync(join(folder, bin))), "THIRD-PARTY-LICENSES.txt"), "utf8");
  expect(licences).toMatch(/^commander [\d.]+ \(MIT\)\s+.*MIT License/m);
  // Enough documents to be checked in other processes.
  expect(await fvb("verify", ...Array(12).fill(examplePath("filing")))).toContain("12 consistent.");
  expect(await fvb("web", "--out", "-")).toContain("worker-src blob:");
  await fvb("index", examplePath("corpus/corpus.jsonl"), "--out", "index");
  expect(await fvb("search", "index", "--queries", examplePath("corpus/queries.jsonl"), "--format", "trec")).toMatch(
    / Q0 /,
  );
}

beforeAll(async () => {
  for (const [name, { folder }] of manifests) await run("pnpm", ["pack", "--out", tarball(name)], folder);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.concurrent.each([...manifests.keys()].filter((name) => name.startsWith("@fvb/")))("%s", (name) => {
  it("passes publint and arethetypeswrong", async ({ expect }) => {
    const tool = (command) => join(root, "apps/dev/node_modules/.bin", command);
    expect(await run(tool("publint"), ["run", "--strict", tarball(name)], scratch)).toContain("All good");
    await run(tool("attw"), [tarball(name), "--profile", "esm-only"], scratch);
  });

  it("installs alone and runs its README's example", async ({ expect }) => {
    const folder = await project(name, withDependencies(name).map(tarball));
    const [example] = blocksOf(join(folder, "node_modules", name, "README.md"), "js");
    writeFileSync(join(folder, "example.js"), example);
    const printed = (await run(process.execPath, ["example.js"], folder)).trim();
    expect(printed).not.toBe("");
    expect(printed.split("\n")).toEqual(expect.arrayContaining(promisedOutput(example)));
  });
});

describeWith("browser", "@fvb/rules", () => {
  it("brings only the taxonomy and zod, and runs in a browser with no bundler", async () => {
    const folder = await project("browser", withDependencies("@fvb/rules").map(tarball));
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).sort()).toEqual([
      "",
      "node_modules/@fvb/rules",
      "node_modules/@fvb/taxonomy",
      "node_modules/zod",
    ]);
    const imports = {
      zod: "/zod/index.js",
      "@fvb/rules": "/@fvb/rules/dist/index.js",
      "@fvb/taxonomy": "/@fvb/taxonomy/dist/index.js",
    };
    const [example] = blocksOf(join(root, "packages/rules/README.md"), "js");
    const { url } = await serve((request, response) => {
      if (!request.url.endsWith(".js")) {
        response.setHeader("content-type", "text/html");
        return response.end(
          `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${example}</script>`,
        );
      }
      response.setHeader("content-type", "text/javascript");
      response.end(readFileSync(join(folder, "node_modules", request.url)));
    });
    const browser = await chromium.launch({ executablePath: provided("browser") });
    const page = await browser.newPage();
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.goto(url);
    await browser.close();
    expect(logged).toEqual(promisedOutput(example));
  });
});

describe.concurrent("fvb", () => {
  it("works from its tarball", async ({ expect }) => {
    expect(
      await run(join(root, "apps/dev/node_modules/.bin/publint"), ["run", "--strict", tarball("fvb")], scratch),
    ).toContain("All good");
    await expectWorkingCli(await project("fvb", [tarball("fvb")]));
  });

  it("works from git", async () => {
    await expectWorkingCli(await project("git", [`git+file://${root}`]));
  });

  it("works as a global command, from git", async () => {
    const prefix = join(scratch, "global");
    await run("npm", ["install", "-g", "--prefix", prefix, "--allow-git=all", `git+file://${root}`], scratch);
    await expectWorkingCli(prefix, "bin/fvb");
  });

  it("works as a global command, linked from a new clone", async () => {
    const [clone, prefix] = [join(scratch, "clone"), join(scratch, "linked")];
    await run("git", ["clone", root, clone], scratch);
    mkdirSync(join(prefix, "lib"), { recursive: true });
    await run("npm", ["link"], clone, { npm_config_prefix: prefix });
    await expectWorkingCli(prefix, "bin/fvb");
  });
});
