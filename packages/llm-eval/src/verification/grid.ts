import { basename, dirname, extname, isAbsolute, join } from "node:path";
import { readText } from "@fvb/io";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import * as z from "zod";
import type { ModelOptions } from "../model/types.js";
import { readCorpus } from "./corpus.js";
import { type Prompt, resolvePrompt, usualPrompt } from "./prompts.js";
import { isVerifier } from "./systems.js";

/** One run of a grid. */
export interface GridRun {
  name: string;
  /** A name for its log that no other run of the grid has. */
  file: string;
  corpus: string;
  /** `rules`, `paper-rules` or `PROVIDER:MODEL`. */
  system: string;
  model: ModelOptions;
  prompt?: Prompt;
  repeats?: number;
  threshold?: number;
  assumeComplete?: boolean;
}

type GridSystem = ModelOptions & Pick<GridRun, "system" | "threshold" | "assumeComplete">;

interface GridFile {
  corpora: string[];
  systems: GridSystem[];
  prompts?: (string | { file: string })[];
  repeats?: number;
}

function gridSchema(): z.ZodType<GridFile> {
  const number = z.number().optional();
  const text = z.string().optional();
  const entry = z.strictObject({
    system: z.string(),
    name: text,
    baseUrl: text,
    keyVariable: text,
    temperature: number,
    maxTokens: number,
    providerOptions: z.record(z.string(), z.json()).optional(),
    concurrency: number,
    requestsPerMinute: number,
    retries: number,
    timeoutSeconds: number,
    price: z.strictObject({ input: z.number(), output: z.number() }).optional(),
    threshold: z.number().min(0).optional(),
    assumeComplete: z.boolean().optional(),
  });
  return z.strictObject({
    version: z.literal(1, "This version of the format needs a newer fvb").optional(),
    corpora: z.array(z.string()).min(1),
    systems: z.array(z.preprocess((given) => (typeof given === "string" ? { system: given } : given), entry)).min(1),
    prompts: z
      .array(z.union([z.string(), z.strictObject({ file: z.string() })]))
      .min(1)
      .optional(),
    repeats: z.int().min(1).optional(),
  });
}

/** A prompt of the user's own, named after its file and sent exactly as written. */
export async function readPrompt(path: string): Promise<Prompt> {
  return resolvePrompt({ name: stemOf(path), template: await readText(path) });
}

async function usualPrompts(corpus: string): Promise<Prompt[]> {
  for await (const { rendering } of readCorpus(corpus)) return [resolvePrompt(usualPrompt(rendering))];
  throw new FvbError("input", `${corpus} holds no instances`);
}

/** Every corpus with every system and, for a model, every prompt. Paths start from the grid's own folder. */
export async function readGrid(path: string): Promise<GridRun[]> {
  const grid = parseAs(gridSchema(), parseJson(await readText(path), path), path);
  const beside = (file: string): string => (isAbsolute(file) ? file : join(dirname(path), file));
  const prompts = await Promise.all(
    (grid.prompts ?? []).map((prompt) =>
      typeof prompt === "string" ? resolvePrompt(prompt) : readPrompt(beside(prompt.file)),
    ),
  );
  const promptsOf = await Promise.all(
    grid.corpora.map((corpus) => (grid.prompts ? prompts : usualPrompts(beside(corpus)))),
  );
  const runs = grid.corpora.flatMap((corpus, at) =>
    grid.systems.flatMap((entry) =>
      isVerifier(entry.system)
        ? [runOf(entry, beside(corpus))]
        : (promptsOf[at] ?? []).map((prompt) => ({ ...runOf(entry, beside(corpus), prompt), repeats: grid.repeats })),
    ),
  );
  const twin = runs.find((run, index) => runs.findIndex(({ file }) => file === run.file) < index);
  if (twin) {
    throw new FvbError(
      "input",
      `Two runs of ${path} would share ${twin.file}. Rename a file, or give a system a "name"`,
    );
  }
  return runs;
}

function runOf(entry: GridSystem, corpus: string, prompt?: Prompt): GridRun {
  const { system, name = shortName(system), threshold, assumeComplete, ...model } = entry;
  const remarks = [...(prompt ? [prompt.name] : []), stemOf(corpus)];
  const file = [name, ...remarks].map((part) => part.toLowerCase().replace(/[^\p{L}\p{N}.]+/gu, "-")).join("_");
  return {
    name: `${name} (${remarks.join(", ")})`,
    file: `${file}.jsonl`,
    corpus,
    system,
    model,
    prompt,
    threshold,
    assumeComplete,
  };
}

/** Without the URL or the command line, either of which may hold a key. */
function shortName(system: string): string {
  return system.startsWith("command:") ? "command" : system.replace(/@https?:.*/, "");
}

function stemOf(path: string): string {
  return basename(path, extname(path));
}
