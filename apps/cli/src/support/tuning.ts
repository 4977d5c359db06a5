import { setFlagsFromString } from "node:v8";

/**
 * Reading documents runs a great deal of code a moderate number of times, and by default V8 spends about two fifths
 * of the process's CPU time on optimising it. These flags make it optimise later and in smaller pieces. They are
 * hints, and change no result.
 */
export function tuneForDocuments(): void {
  setFlagsFromString("--no-turbo-inlining");
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=1000000");
}
