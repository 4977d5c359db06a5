import { FvbError } from "@fvb/taxonomy";
import type { Chunk } from "../../chunk.js";
import type { Store } from "../store.js";
import { Ranker } from "./bm25.js";
import { damaged, readManifest } from "./manifest.js";
import { Segment } from "./segment.js";

/** Opens the index as it is now. What a writer adds later is seen by opening it again. */
export function openEmbedded(folder: string): Store {
  const segments = openSegments(folder);
  const ranker = new Ranker(segments);
  let places: Map<string, { segment: Segment; place: number }> | undefined;
  return {
    descriptions: segments.flatMap((segment) => segment.descriptions()),
    scannable: true,
    match: async (query) => ranker.match(query),
    rarities: async (terms, filings) => ranker.rarities(terms, filings),
    passages: async (filing) => ranker.passages(filing),
    async get(ids): Promise<(Chunk | undefined)[]> {
      places ??= placesById(segments);
      const found = ids.map((id) => places?.get(id));
      return found.map((each) => each?.segment.chunk(each.place));
    },
    async *chunks(): AsyncIterable<Chunk> {
      for (const segment of segments) for (const place of segment.livePlaces()) yield segment.chunk(place);
    },
    async close(): Promise<void> {
      for (const segment of segments.splice(0)) segment.close();
      places = undefined;
    },
  };
}

function placesById(segments: readonly Segment[]): Map<string, { segment: Segment; place: number }> {
  const places = new Map<string, { segment: Segment; place: number }>();
  for (const segment of segments) {
    const ids = segment.ids();
    for (const place of segment.livePlaces()) places.set(ids[place] as string, { segment, place });
  }
  return places;
}

function openSegments(folder: string): Segment[] {
  const manifest = readManifest(folder);
  if (!manifest)
    throw new FvbError("input", `${folder} is not an index. Build one with: fvb index FILINGS --out INDEX`);
  const segments: Segment[] = [];
  try {
    for (const entry of manifest.segments) segments.push(new Segment(folder, entry));
    return segments;
  } catch (error) {
    for (const segment of segments) segment.close();
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    // A writer may have merged the segment away since the manifest was read.
    if (readManifest(folder)?.generation !== manifest.generation) return openSegments(folder);
    throw damaged(folder, error);
  }
}
