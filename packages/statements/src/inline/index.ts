export { type HtmlDocuments, type NamedText, readHtmlDocuments } from "../formats/html/index.js";
export type { HtmlGrid } from "../formats/html/reader.js";
export type { HtmlCell } from "../formats/html/table-builder.js";
export { SENTENCE } from "../formats/html/tags.js";
export { Cover } from "./cover.js";
export { type Attributes, inWords, localName } from "./names.js";
export { OUTSIDE_DIMENSIONS, XbrlResources } from "./resources.js";
export { declaredDecimals, inlineCell, isNil, printAs, type TaggedCell, tagOf, unreadNotices } from "./tagged-cell.js";
