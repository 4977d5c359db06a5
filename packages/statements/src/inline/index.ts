export { type Attributes, localName } from "./names.js";
export { type XbrlContext, XbrlResources } from "./resources.js";
export { inlineCell, isNil, printAs, type TaggedCell, tagOf } from "./tagged-cell.js";
