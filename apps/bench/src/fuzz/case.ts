import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { chunkFiling } from "@fvb/retrieval";
import { verifySet } from "@fvb/rules";
import { createRandom } from "@fvb/stats";
import { FvbError } from "@fvb/taxonomy";
import { readDocument } from "@fvb/xbrl-fetch";
import { testData } from "../harness.js";
import { MUTATIONS } from "./mutations.js";

export type Outcome = "read" | "refused" | "crash" | "hang" | "silent cut";

export interface Case {
  path: string;
  description: string;
  /** The file that was cut has an end that its format requires. */
  mustNotice: boolean;
}

const FOLDERS: readonly string[] = [
  ...["filings", "filings-partial", "html", "companyfacts", "user-files"],
  ...readdirSync(testData("reports")).map((name) => `reports/${name}`),
];
const ONLY = new RegExp(process.env.FVB_FUZZ_ONLY ?? "");

function sizeOf(path: string): number {
  const stats = statSync(path);
  return stats.isDirectory() ? readdirSync(path).reduce((sum, name) => sum + sizeOf(join(path, name)), 0) : stats.size;
}

/** Every document, the small ones more often, since a case on them costs less. */
const SOURCES: readonly string[] = FOLDERS.flatMap((folder) =>
  readdirSync(testData(folder)).flatMap((name) => {
    if (!ONLY.test(`${folder}/${name}`)) return [];
    const size = sizeOf(testData(folder, name)) * (/\.(gz|zip|xlsx|docx|ods|pdf)$/.test(name) ? 10 : 1);
    return Array<string>(size < 1e6 ? 8 : size < 3e6 ? 2 : 1).fill(testData(folder, name));
  }),
);

/** The files of a filing that the reader has no use for, and the instance that stands beside an inline document. */
function isUsed(name: string, names: readonly string[]): boolean {
  return !name.endsWith("_def.xml") && !(name.endsWith("_htm.xml") && names.some((other) => other.endsWith(".htm")));
}

/** Writes the damaged document that a seed stands for into `folder`. */
export function writeCase(seed: number, folder: string): Case {
  const random = createRandom(seed);
  const source = random.pick(SOURCES);
  const mutation = random.pick(Object.keys(MUTATIONS) as (keyof typeof MUTATIONS)[]);
  const isFolder = statSync(source).isDirectory();
  const names = isFolder ? readdirSync(source) : [];
  const name = isFolder ? random.pick(names.filter((each) => isUsed(each, names))) : basename(source);
  const original = readFileSync(isFolder ? join(source, name) : source);
  const damaged = MUTATIONS[mutation](original, random);
  if (existsSync(folder)) rmSync(folder, { recursive: true });
  mkdirSync(folder, { recursive: true });
  for (const other of names) if (other !== name) symlinkSync(join(source, other), join(folder, other));
  writeFileSync(join(folder, name), damaged);
  const mustNotice = mutation === "cut" && !/\.(csv|md)$/.test(name) && original.length - damaged.length > 64;
  const description = `${mutation} ${basename(source)}${isFolder ? `/${name}` : ""}`;
  return { path: isFolder ? folder : join(folder, name), description, mustNotice };
}

function isRefusal(error: unknown): boolean {
  return error instanceof FvbError && !error.message.includes("\n");
}

function unlessRefusal(error: unknown): void {
  if (!isRefusal(error)) throw error;
}

export async function runCase({ path, mustNotice }: Case): Promise<{ outcome: Outcome; detail?: string }> {
  try {
    if (/\.(htm|md)$/.test(path)) await chunkFiling(readFileSync(path)).catch(unlessRefusal);
    const { verdict, findings } = verifySet(await readDocument(path));
    const silent = mustNotice && verdict === "consistent" && !findings.some(({ rule }) => rule === "source");
    return { outcome: silent ? "silent cut" : "read" };
  } catch (error) {
    if (isRefusal(error)) return { outcome: "refused" };
    return { outcome: "crash", detail: error instanceof Error ? error.stack?.split("\n", 3).join(" ") : String(error) };
  }
}
