import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@fvb/dev";
import { expect, test } from "vitest";
import { lock, writeAtomically } from "../src/index.js";

test("a write that fails leaves the earlier file, and nothing else", async () => {
  const folder = scratchFolder();
  const path = join(folder, "out.txt");
  writeFileSync(path, "earlier");
  async function* failing() {
    yield "half";
    throw new Error("no more");
  }
  await expect(writeAtomically(path, failing())).rejects.toThrow("no more");
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["out.txt"], "earlier"]);
});

test("a write goes through a link, keeps the mode, and leaves a read-only file alone", async () => {
  const folder = scratchFolder();
  const [path, link] = [join(folder, "out.txt"), join(folder, "link")];
  writeFileSync(path, "earlier", { mode: 0o600 });
  symlinkSync(path, link);
  await writeAtomically(link, ["la", Buffer.from("ter")]);
  expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["later", 0o600]);
  chmodSync(path, 0o444);
  await expect(writeAtomically(path, "")).rejects.toThrow("out.txt is read-only");
});

test("a read-only folder is called that", async () => {
  const folder = scratchFolder();
  await (await lock(join(folder, "loads-the-library"))).release();
  chmodSync(folder, 0o555);
  // Nothing is read-only to root.
  const isRoot = process.geteuid() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    await expect(writeAtomically(join(folder, "a"), "")).rejects.toThrow(
      "a cannot be written: its folder is read-only",
    );
    await expect(lock(join(folder, "a"))).rejects.toThrow("a cannot be written: its folder is read-only");
  } finally {
    if (isRoot) process.seteuid(0);
  }
});

test("a lock has one holder, and those who wait get their turn", async () => {
  const folder = scratchFolder();
  const path = join(folder, "run.jsonl");
  const first = await lock(path);
  await expect(lock(path)).rejects.toThrow("already being written");
  const second = await lock(path, { wait: true, onWait: () => first.release() });
  second.check();
  await second.release();
  expect(readdirSync(folder)).toEqual([]);
});

test("a living holder keeps its lock, and a dead one's is taken over", async () => {
  const path = join(scratchFolder(), "run.jsonl");
  mkdirSync(`${path}.lock`);
  writeFileSync(`${path}.lock/1@another-machine`, "");
  const heartbeat = setInterval(() => utimesSync(`${path}.lock`, new Date(), new Date()), 500);
  await expect(lock(path)).rejects.toThrow("Another process is writing");
  clearInterval(heartbeat);
  utimesSync(`${path}.lock`, 0, 0);
  await (await lock(path)).release();
});
