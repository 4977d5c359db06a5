import { addToIndex, type Chunk, readCorpus } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import { Progress } from "../../support/progress.js";
import { openWithOptions } from "../search/open.js";
import type { IndexFlags } from "./command.js";

export async function runIndex(sources: string[], flags: IndexFlags): Promise<void> {
  const progress = new Progress("chunks");
  let [read, unrouted] = [0, 0];
  async function* chunks(): AsyncIterable<Chunk> {
    for await (const chunk of readCorpus(sources, {
      onSkip: (path, why) => progress.note(`Left out ${path}: ${why}`),
    })) {
      if (!chunk.metadata.company && !chunk.metadata.ticker && !chunk.metadata.cik) unrouted++;
      progress.update(++read);
      yield chunk;
    }
    if (read === 0) throw new FvbError("input", `Found nothing to index in ${sources.join(", ")}.`);
  }
  const onWait = (): void => progress.note("Waiting for another process that is writing to the index.");
  const { added, replaced, unchanged } = await addToIndex(flags.out, chunks(), { onWait }).finally(() =>
    progress.clear(),
  );
  progress.note(`Indexed ${read} chunks: ${added} new, ${replaced} replaced, ${unchanged} unchanged.`);
  if (unrouted > 0) progress.note(`${unrouted} chunks name no company, so no question about one is routed to them.`);
  if (!flags.embed && !flags.embedder) return;
  const index = await openWithOptions(flags.out, flags);
  await index.embed().finally(() => index.close());
}
