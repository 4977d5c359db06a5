import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chunkFiling } from "@fvb/retrieval";
import { verifySet } from "@fvb/rules";
import { createRandom } from "@fvb/stats";
import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { listDocuments, readDocument } from "@fvb/xbrl-fetch";
import { damagedInside } from "./inside.js";
import { MUTATIONS } from "./mutations.js";
import { type Sample, samples } from "./samples.js";

export type Outcome = "read" | "refused" | "crash" | "hang" | "silent pass";

export interface Result {
  outcome: Outcome;
  detail?: string;
}

export interface Case {
  description: string;
  original: Sample["files"];
  damaged: Sample["files"];
  /**
   * - `always`: a file has lost an end that its format requires.
   * - `if changed`: a checksum or a part's lost end shows the damage, though it may be where nothing is read.
   */
  mustNotice?: "always" | "if changed";
}

const HAS_CHECKSUMS = /\.(?:zip|xlsx|docx|ods|gz)$/;
const HAS_END = /\.(?:x?html?|xml|xsd|rels|json|pdf|xls|zip|xlsx|docx|ods|gz)$|full-[^/]*\.txt$/;
/** White space and a comment may follow a file's end. */
const SLACK = 64;

/** Gives a function that makes the case which a seed stands for. */
export function cases(whole: boolean): (reader: string, seed: number) => Case {
  const draw = samples(whole);
  return (reader, seed) => {
    const random = createRandom(seed);
    const { name, files } = draw(reader, random);
    const [file, original] = random.pick(Object.entries(files));
    const [mutation, mutate] = random.pick(Object.entries(MUTATIONS));
    let lost = 0;
    const measured: typeof mutate = (bytes) => {
      const result = mutate(bytes, random);
      lost = bytes.length - result.length;
      return result;
    };
    const inside = random.int(3) > 0 ? damagedInside(file, original, measured, random) : undefined;
    const damaged = { ...files, [file]: inside?.bytes ?? measured(original, random) };
    const isCut = mutation === "cut" && lost > SLACK && HAS_END.test(inside?.part ?? file);
    const isSealed = !inside && HAS_CHECKSUMS.test(file);
    // An old workbook ends in padding.
    const mustNotice =
      isCut && !inside && !file.endsWith(".xls") ? "always" : isCut || isSealed ? "if changed" : undefined;
    return { description: `${mutation} ${inside?.part ?? file} of ${name}`, original: files, damaged, mustNotice };
  };
}

/** Writes a document into a folder, and gives its path. */
export function write(files: Sample["files"], folder: string): string {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const [only = "", other] = Object.keys(files);
  return other ? folder : join(folder, only);
}

function unlessRefusal(error: unknown): undefined {
  if (!(error instanceof FvbError) || error.message.includes("\n")) throw error;
}

/** The documents at a path. One that is refused, or passed over with a word, is missing. */
async function setsAt(path: string): Promise<(StatementSet | undefined)[]> {
  const sets: (StatementSet | undefined)[] = [];
  for await (const each of listDocuments(path, { onSkip: () => sets.push(undefined) }))
    sets.push(await readDocument(each).catch(unlessRefusal));
  return sets;
}

/** By size, since a damaged name may change the order of a zip's documents. */
function figuresOf(sets: readonly (StatementSet | undefined)[]): number[] {
  const rows = sets.flatMap((set) => set?.statements.flatMap((statement) => statement.rows) ?? []);
  return rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.value ?? [])).sort((a, b) => a - b);
}

export async function runCase({ original, damaged, mustNotice }: Case, folder: string): Promise<Result> {
  try {
    const path = write(damaged, folder);
    if (/\.(htm|md)$/.test(path)) await chunkFiling(readFileSync(path)).catch(unlessRefusal);
    const sets = await setsAt(path);
    const reports = sets.flatMap((set) => (set ? verifySet(set) : []));
    const passes = reports.filter(({ verdict }) => verdict === "consistent");
    if (!figuresOf(sets).every(Number.isFinite)) return { outcome: "silent pass", detail: "A figure is no number." };
    if (passes.some(({ coverage }) => coverage.checked === 0))
      return { outcome: "silent pass", detail: "Nothing was checked." };
    if (sets.includes(undefined)) return { outcome: reports.length > 0 ? "read" : "refused" };
    if (!mustNotice) return { outcome: "read" };
    const whole = await setsAt(write(original, `${folder}-whole`));
    const known = new Set(whole.flatMap((set) => set?.notices ?? []));
    if (sets.some((set) => set?.notices?.some((notice) => !known.has(notice)))) return { outcome: "read" };
    const silent = mustNotice === "always" ? passes.length > 0 : `${figuresOf(sets)}` !== `${figuresOf(whole)}`;
    return silent ? { outcome: "silent pass", detail: "The damage was not noticed." } : { outcome: "read" };
  } catch (error) {
    return { outcome: "crash", detail: error instanceof Error ? error.stack?.split("\n", 3).join(" ") : String(error) };
  }
}
