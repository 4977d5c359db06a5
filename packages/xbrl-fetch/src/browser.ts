import { type ReadOptions, readStatements } from "@fvb/statements";
import type { StatementSet } from "@fvb/taxonomy";
import { withXbrl } from "./formats.js";

export { readCompanyFacts } from "./company-facts.js";
export { type NamedBytes, parseFiling } from "./filing.js";
export { XBRL_FORMATS } from "./formats.js";

/** As `readDocument`, with no I/O. The name, if there is one, helps to tell the format. */
export function readDocumentBytes(
  bytes: Uint8Array,
  name: string = "",
  options: ReadOptions = {},
): Promise<StatementSet> {
  return readStatements(bytes, withXbrl({ ...options, name }));
}
