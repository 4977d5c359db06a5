import { readText } from "@fvb/io";
import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import { loggedName, TRACKS, type Track } from "@fvb/taxonomy/records";
import * as z from "zod";

/** For each track, the judges' weights in the judges' order. Only their proportions matter. */
export type JudgeWeights = Partial<Record<Track, readonly number[]>>;

export const WEIGHTS_FORMAT_VERSION = 1;

/** What `fvb qa calibrate` writes. */
export interface WeightsFile {
  version: typeof WEIGHTS_FORMAT_VERSION;
  judges: string[];
  weights: JudgeWeights;
}

/** Appendix I of Fin-RATE, for DeepSeek-V3.2, Qwen3-235B and GPT-5 in that order. */
export const PAPER_WEIGHTS: JudgeWeights = { DR: [0.7, 0.1, 0.2], EC: [0.14, 0.12, 0.74], LT: [0.14, 0.12, 0.74] };
const PAPER_JUDGES: readonly RegExp[] = [/deepseek/i, /qwen/i, /gpt/i];

function reorder(weights: JudgeWeights, places: readonly number[]): JudgeWeights {
  return Object.fromEntries(Object.entries(weights).map(([track, list]) => [track, places.map((at) => list[at] ?? 0)]));
}

/** The paper's weights, each with the judge whose name shows its model, or else in the paper's order. */
export function paperWeights(judges: readonly string[]): JudgeWeights {
  if (judges.length !== PAPER_JUDGES.length) {
    throw new FvbError("usage", "The paper's weights are for three judges: DeepSeek-V3.2, Qwen3-235B and GPT-5");
  }
  const places = judges.map((judge) => PAPER_JUDGES.findIndex((model) => model.test(judge)));
  const isKnown = !places.includes(-1) && new Set(places).size === places.length;
  return isKnown ? reorder(PAPER_WEIGHTS, places) : PAPER_WEIGHTS;
}

/** Reads a weights file, and puts its weights in the order of `judges`. */
export function parseWeights(text: string, judges: readonly string[], source: string = "the weights"): JudgeWeights {
  const schema = z.object({
    version: z.literal(WEIGHTS_FORMAT_VERSION, "This version of the format needs a newer fvb").optional(),
    judges: z.array(z.string().transform(loggedName)),
    weights: z.partialRecord(z.enum(TRACKS), z.array(z.number())),
  });
  const file = parseAs(schema, parseJson(text.trim(), source), source);
  checkWeights(file.weights, file.judges.length);
  const places = judges.map((judge) => file.judges.indexOf(judge));
  if (places.includes(-1) || places.length !== file.judges.length) {
    throw new FvbError("usage", `The weights in ${source} are for other judges: ${file.judges.join(", ")}`);
  }
  return reorder(file.weights, places);
}

/** `given` is `equal`, `paper`, a number for each judge with commas between, or the path of a weights file. */
export async function readWeights(given: string, judges: readonly string[]): Promise<JudgeWeights | undefined> {
  if (given === "equal") return undefined;
  if (given === "paper") return paperWeights(judges);
  if (!/^[-\d., ]+$/.test(given)) return parseWeights(await readText(given), judges, given);
  return Object.fromEntries(TRACKS.map((track) => [track, given.split(",").map(Number)]));
}

export function checkWeights(weights: JudgeWeights, judges: number): void {
  for (const [track, list] of Object.entries(weights)) {
    if (list.length !== judges) {
      throw new FvbError("usage", `Give one weight for each judge: ${track} has ${list.length} for ${judges}`);
    }
    if (!list.every((weight) => Number.isFinite(weight) && weight >= 0) || !list.some((weight) => weight > 0)) {
      throw new FvbError("usage", `The weights of ${track} must be numbers of 0 or more, and not all 0`);
    }
  }
}
