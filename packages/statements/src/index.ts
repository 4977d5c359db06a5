export { decodeText } from "./decode.js";
export type { TextFormat } from "./formats/index.js";
export { readPdfPages } from "./formats/pdf/index.js";
export type { Grid, Layout, RawCell, RawRow, TextBlock } from "./grid.js";
export { LIMITS } from "./limits.js";
export { type ReadOptions, readStatements } from "./read.js";
export { readText } from "./text/read-text.js";
export { renderStatements } from "./text/render.js";
