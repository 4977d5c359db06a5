export { readCompanyFacts } from "./company-facts.js";
export { listDocuments } from "./documents/list.js";
export { readDocument, readDocument as readFiling, readDocumentBytes } from "./documents/read.js";
export { ANNUAL_FORMS, EdgarClient, type EdgarOptions, type Filing, type FilingQuery } from "./edgar/client.js";
export { type FilingMetadata, filingMetadataSchema } from "./edgar/metadata.js";
export { EdgarBlockedError } from "./edgar/transport.js";
export { type NamedBytes, parseFiling, type ReadOptions } from "./filing.js";
