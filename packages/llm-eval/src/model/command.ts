import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import type { Readable } from "node:stream";
import { Fault } from "./fault.js";
import { redact } from "./secrets.js";
import type { ModelReply, ModelRequest } from "./types.js";

/** Far above any answer. A command that prints without end must not fill the memory. */
const MAX_OUTPUT_CHARACTERS = 2 ** 24;
/** A shell's statuses for a command that it cannot run or cannot find. */
const NOT_RUNNABLE: readonly unknown[] = [126, 127];

/** The words after the program, longest first. A command that fails may print any of them. */
export function argumentsOf(command: string): string[] {
  const words = command.split(/[\s"'=:,;&?]+/).slice(1);
  return words.sort((first, second) => second.length - first.length);
}

/** When any file that a command reads by name, such as its script or weights, was last written. */
export function lastEdit(command: string): number {
  const words = command.replace(/>+\s*\S+/g, "").matchAll(/"([^"]+)"|'([^']+)'|([^\s"'=;&|<]+)/g);
  const times = [...words].flatMap(([, double, single, bare]) => {
    try {
      const file = statSync(double ?? single ?? bare ?? "");
      return file.isFile() ? file.mtimeMs : [];
    } catch {
      return [];
    }
  });
  return Math.max(0, ...times);
}

/** Runs the user's shell command. The prompt goes to its standard input, and is never part of the command. */
export async function askCommand(command: string, { system, prompt, signal }: ModelRequest): Promise<ModelReply> {
  // In a group of its own, so that a timeout ends what the shell started too.
  const child = spawn(command, { shell: true, detached: process.platform !== "win32" });
  signal.addEventListener("abort", () => end(child));
  // A command that exits without reading its input is judged by its status.
  child.stdin.on("error", () => {}).end(system ? `${system}\n\n${prompt}` : prompt);
  const [text, complaint, [status, killedBy]] = await Promise.all([
    collect(child.stdout, child),
    collect(child.stderr, child),
    once(child, "close"),
  ]);
  if (status === 0) return { text, finishReason: "stop", sent: {} };
  const kind = NOT_RUNNABLE.includes(status) ? "fatal" : "passing";
  const said = redact(complaint || text, argumentsOf(command));
  throw new Fault(kind, `The command ended with ${killedBy ?? `status ${status}`}: ${said}`);
}

async function collect(stream: Readable, child: ChildProcess): Promise<string> {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    text += chunk;
    if (text.length > MAX_OUTPUT_CHARACTERS) {
      end(child);
      throw new Fault("rejected", "The command printed more than 16 MB");
    }
  }
  return text;
}

function end(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // Windows has no groups, and elsewhere the group may be gone already.
    child.kill();
  }
}
