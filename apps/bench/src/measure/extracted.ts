import { verifySet } from "@fvb/rules";
import { extractedDocuments } from "../fit/documents.js";

// pnpm measure extracted [held-out]
// Prints each error that the verifier finds in published filings as they come out of their PDFs, to be audited.

const count = { filings: 0, withErrors: 0, insufficient: 0, warnings: 0 };
for await (const { name, set } of extractedDocuments(process.argv[2] === "held-out")) {
  const { verdict, findings } = verifySet(set);
  for (const { severity, message } of findings) {
    if (severity === "error") console.log(`${name}: ${message}`);
    else count.warnings++;
  }
  count.filings++;
  count.withErrors += Number(verdict === "inconsistent");
  count.insufficient += Number(verdict === "insufficient");
}
console.log(count);
