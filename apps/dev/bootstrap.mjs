// Behind the root's scripts, so that a clone needs only Node and npm: install, build, then run.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = {
  ...process.env,
  PATH: `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`,
  TURBO_TELEMETRY_DISABLED: "1",
  ONNXRUNTIME_NODE_INSTALL: "skip",
  // npm forces installs from git, under which pnpm would fetch every platform's binaries.
  npm_config_force: "false",
  npm_config_global: "false",
};

/** Runs a set-up tool. Its log goes to standard error, and only on failure, since standard output is for results. */
function setUp(command, args) {
  const done = spawnSync(command, args, { cwd: root, env, shell: process.platform === "win32", maxBuffer: 2 ** 28 });
  if (done.status === 0) return;
  process.stderr.write(`${done.stdout ?? ""}${done.stderr ?? ""}${command} failed. ${done.error?.message ?? ""}\n`);
  process.exit(2);
}

function install() {
  const stamp = join(root, "node_modules", ".fvb-lock");
  const lock = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  process.stderr.write("Installing and building fvb. This happens once and takes a minute or two.\n");
  setUp("npx", ["-y", manifest.packageManager, "install", "--frozen-lockfile", "--config.confirmModulesPurge=false"]);
  writeFileSync(stamp, lock);
}

/**
 * Under `npm install -g git+…`, npm first runs `npm install` in its temporary clone and passes `-g` on. That links the
 * clone where the package belongs, and the package is then unpacked through the link and deleted with the clone.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInner } = process.env;
  if (isGlobal !== "true" || isInner || !basename(root).startsWith("git-clone")) return;
  const home = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  if (!lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(home) !== realpathSync(root))
    return;
  unlinkSync(home);
  mkdirSync(home);
}

function runNode(args, options) {
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit", ...options }).status ?? 2;
}

const [task, ...args] = process.argv.slice(2);
// pnpm runs `prepare` after its own install, which would start this over.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit();
install();
if (task === "prepare") {
  // A command on the path needs only the CLI, which is bundled from the packages' sources.
  setUp("pnpm", ["--filter", "./apps/cli", "build"]);
  unlinkTemporaryClone();
} else setUp("turbo", ["run", "build", "--output-logs=errors-only"]);
if (task === "start") runNode([join(root, "apps/cli/dist/index.js"), ...args], { cwd: process.env.INIT_CWD });
if (task === "test") runNode([join(root, "node_modules/vitest/vitest.mjs"), "run", ...args], { cwd: root, env });
if (task === "tool" || task === "measure") {
  const [name, ...rest] = args;
  const script = join(root, "apps/bench/src", task === "measure" ? "measure" : "", `${name}.ts`);
  runNode([join(root, "apps/bench/node_modules/tsx/dist/cli.mjs"), script, ...rest], { cwd: process.env.INIT_CWD });
}
