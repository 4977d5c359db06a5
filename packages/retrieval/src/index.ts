export type { Chunk, ChunkMetadata, FilingMetadata, Hit } from "./chunk.js";
