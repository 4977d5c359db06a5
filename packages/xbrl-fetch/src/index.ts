export type { ReadOptions } from "@fvb/statements";
export { type NamedBytes, parseFiling, readCompanyFacts, readDocumentBytes, XBRL_FORMATS } from "./browser.js";
export { listDocuments, readDocument, readDocument as readFiling } from "./documents.js";
export { EdgarClient, type EdgarOptions, type FilingQuery, type FilingSelection } from "./edgar/client.js";
export { isForm } from "./edgar/forms.js";
export { type EdgarFiling, type FilingMetadata, filingMetadataSchema } from "./edgar/metadata.js";
export { EdgarBlockedError } from "./edgar/transport.js";
