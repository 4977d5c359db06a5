export { readCompanyFacts } from "./company-facts.js";
export { listDocuments } from "./documents/list.js";
export { readDocument, readDocumentBytes, readDocument as readFiling } from "./documents/read.js";
export { type FilingMetadata, filingMetadataSchema } from "./edgar/metadata.js";
export { type NamedBytes, parseFiling } from "./filing.js";
