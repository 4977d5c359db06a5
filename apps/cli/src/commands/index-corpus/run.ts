import { addToIndex, type Chunk, openIndex, readCorpus, removeFromIndex } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import { printable, writeOutput } from "../../support/output.js";
import { Progress } from "../../support/progress.js";
import { openWithOptions } from "../search/open.js";
import type { EmbeddingOptions } from "../search/retrieval-options.js";
import { filingLine } from "./listing.js";

export interface IndexFlags extends EmbeddingOptions {
  out?: string;
  list?: string;
  remove?: boolean;
  prune?: boolean;
  embed?: boolean;
}

export async function runList(location: string): Promise<void> {
  const index = await openIndex(location);
  const lines = index.filings().map((filing) => `${printable(filingLine(filing))}\n`);
  await writeOutput(undefined, lines.sort()).finally(() => index.close());
}

export async function runRemove(location: string, names: readonly string[]): Promise<void> {
  const progress = new Progress("chunks");
  const removed = await removeFromIndex(location, names, { onWait: () => progress.note(WAITING) });
  if (removed === 0)
    throw new FvbError("input", `The index has nothing from ${names.join(", ")}. See fvb index --list.`);
  progress.note(`Removed ${removed} chunks.`);
}

const WAITING = "Waiting for another process that is writing to the index.";

export async function runIndex(location: string, sources: string[], flags: IndexFlags): Promise<void> {
  const progress = new Progress("chunks");
  const onSkip = (path: string, why: string): void => progress.note(`Left out ${path}: ${why}`);
  const isCorpora = sources.every((source) => /\.jsonl$/i.test(source));
  const formats = isCorpora ? [] : (await import("@fvb/xbrl-fetch")).XBRL_FORMATS;
  let [read, unrouted] = [0, 0];
  async function* chunks(): AsyncIterable<Chunk> {
    for await (const chunk of readCorpus(sources, { onSkip, formats })) {
      if (!chunk.metadata.company && !chunk.metadata.ticker && !chunk.metadata.cik) unrouted++;
      progress.update(++read);
      yield chunk;
    }
    if (read === 0) throw new FvbError("input", `Found nothing to index in ${sources.join(", ")}.`);
  }
  const shared: string[] = [];
  const { added, replaced, unchanged, removed, stale } = await addToIndex(location, chunks(), {
    sources,
    prune: flags.prune,
    onWait: () => progress.note(WAITING),
    onSharedId: (id, given) => void shared.push(`"${id}" is "${given}"`),
  }).finally(() => progress.clear());
  const gone = removed > 0 ? ` Removed ${removed} that are out of date.` : "";
  progress.note(`Indexed ${read} chunks: ${added} new, ${replaced} replaced, ${unchanged} unchanged.${gone}`);
  if (stale > 0)
    progress.note(`The index still has ${stale} chunks that these sources no longer give. --prune removes them.`);
  if (shared.length > 0)
    progress.note(`${shared.length} records share an id with another, and are kept under a new one: ${shared[0]}.`);
  if (unrouted > 0) progress.note(`${unrouted} chunks name no company, so no question about one is routed to them.`);
  if (!flags.embed && !flags.embedder) return;
  const index = await openWithOptions(location, flags);
  await index.embed().finally(() => index.close());
}
