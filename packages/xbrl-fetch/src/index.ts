export { readCompanyFacts } from "./company-facts.js";
export { listDocuments } from "./documents/list.js";
export { readDocument, readDocument as readFiling, readDocumentBytes } from "./documents/read.js";
export { EdgarClient, type EdgarOptions, type FilingQuery, type FilingSelection } from "./edgar/client.js";
export { isForm } from "./edgar/forms.js";
export { type EdgarFiling, type FilingMetadata, filingMetadataSchema } from "./edgar/metadata.js";
export { EdgarBlockedError } from "./edgar/transport.js";
export { type NamedBytes, parseFiling, type ReadOptions } from "./filing.js";
