export { decodeFile as decodeText } from "./decode.js";
export { gunzipped, openZip } from "./documents/archives.js";
export { type Folder, filesUnder, inMemory, type SourceFile } from "./documents/files.js";
export type { BinaryFormat, FolderFormat, Format, Found, ReadOptions, TextFormat } from "./format.js";
export { readPdfPages } from "./formats/pdf/index.js";
export type { Grid, Layout, RawCell, RawRow, TextBlock } from "./grid.js";
export { joinLayouts } from "./join-layouts.js";
export { checkLimit, LIMITS } from "./limits.js";
export {
  type ListOptions,
  type PackedDocument,
  readLayout,
  readStatements,
  statementsOf,
  unpackDocuments,
} from "./read.js";
export { readText } from "./text/read-text.js";
export { renderReport, renderStatements } from "./text/render.js";
