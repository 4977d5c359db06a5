import type { Chunk } from "../chunk.js";
import type { Embedder } from "../models/model.js";
import type { Match } from "../store/store.js";
import { passagesOf, type Span } from "../text/passages.js";
import { bm25 } from "./bm25.js";
import { byScore, type SearchContext } from "./method.js";

/** In characters: about the 512 tokens that small encoders read. */
const ENCODER_WINDOW = 2000;
/** How many chunks a store that cannot be scanned offers for rescoring. */
const CANDIDATES = 100;
const BATCH = 64;

/** A part of a chunk, with its vector of unit length. */
interface Embedded extends Span {
  id: string;
  vector: Float32Array;
}

const scanned: WeakMap<SearchContext, Promise<Embedded[]>> = new WeakMap();

/** Embeds every chunk, once for each open index. */
export function embedCorpus(context: SearchContext): Promise<Embedded[]> {
  const embedded =
    scanned.get(context) ?? context.embedder().then((embedder) => embedChunks(context.store.chunks(), embedder));
  scanned.set(context, embedded);
  embedded.catch(() => scanned.delete(context));
  return embedded;
}

/** The chunks whose best window is nearest the question, by cosine. */
export async function dense(question: string, limit: number, context: SearchContext): Promise<Match[]> {
  const embedder = await context.embedder();
  const candidates = context.store.scannable ? undefined : await bm25(question, Math.max(limit, CANDIDATES), context);
  const windows = await (candidates ? embedMatches(candidates, embedder) : embedCorpus(context));
  const [target = new Float32Array()] = await embedder.embed([question]);
  const best = new Map<string, Embedded & { score: number }>();
  for (const window of windows) {
    const score = dot(window.vector, target);
    if (score > (best.get(window.id)?.score ?? Number.NEGATIVE_INFINITY)) best.set(window.id, { ...window, score });
  }
  const top = [...best.values()].sort(byScore).slice(0, limit);
  const chunks = await context.store.get(top.map(({ id }) => id));
  return top.flatMap(({ start, end, score }, index) => {
    const chunk = chunks[index];
    return chunk ? [{ chunk, start, end, score }] : [];
  });
}

/** The windows of a part of a chunk, each with the text that a model reads. */
export function windowsOf({ chunk, start, end }: Omit<Match, "score">): (Span & { id: string; text: string })[] {
  const passage = chunk.text.slice(start, end);
  return passagesOf(passage, ENCODER_WINDOW).map((window) => ({
    id: chunk.id,
    start: start + window.start,
    end: start + window.end,
    text: `${chunk.title}\n${passage.slice(window.start, window.end)}`,
  }));
}

async function embedChunks(chunks: AsyncIterable<Chunk>, embedder: Embedder): Promise<Embedded[]> {
  const batches: Embedded[][] = [];
  const pending: Omit<Match, "score">[] = [];
  for await (const chunk of chunks) {
    pending.push({ chunk, start: 0, end: chunk.text.length });
    if (pending.length === BATCH) batches.push(await embedMatches(pending.splice(0), embedder));
  }
  return [...batches, await embedMatches(pending, embedder)].flat();
}

async function embedMatches(matches: readonly Omit<Match, "score">[], embedder: Embedder): Promise<Embedded[]> {
  const windows = matches.flatMap(windowsOf);
  const vectors = await embedder.embed(windows.map(({ text }) => text));
  return windows.map(({ id, start, end }, index) => ({ id, start, end, vector: vectors[index] as Float32Array }));
}

function dot(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += (first[index] as number) * (second[index] as number);
  return total;
}
