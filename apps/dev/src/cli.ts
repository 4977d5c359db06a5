import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const root: string = fileURLToPath(new URL("../../..", import.meta.url));

export const cliPath: string = join(root, "apps/cli/dist/index.js");

export function examplePath(...parts: string[]): string {
  return join(root, "examples", ...parts);
}

/** A folder that lasts as long as the calling test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "fvb-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built CLI as a user would. Asynchronous, so that a loopback server in the test can answer it. */
export function runCli(
  args: string[],
  options: { cwd?: string; env?: Record<string, string | undefined>; input?: string | Uint8Array } = {},
): Promise<CliResult> {
  return new Promise((resolve) => {
    const settings = { cwd: options.cwd, env: { ...process.env, ...options.env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [cliPath, ...args], settings, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(options.input);
  });
}
