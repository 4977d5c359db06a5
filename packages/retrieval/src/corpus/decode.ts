// The readers of documents, gathered so that they load only when a document is read, and not for a search.
export { decodeText, readPdfPages } from "@fvb/statements";
export { readHtml } from "./html.js";
