import { readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { verifySet } from "@fvb/rules";
import { type Finding, FvbError, type Report, type StatementSet, type Suspect } from "@fvb/taxonomy";
import { readDocument, readDocumentBytes } from "@fvb/xbrl-fetch";
import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { replying } from "./reply.js";
import type { Roots } from "./roots.js";

/** So many findings, each with its likeliest suspects, fit in one reply. */
const MOST_FINDINGS = 15;
const MOST_SUSPECTS = 3;

const DESCRIPTION = `Checks that financial statements foot and tie, and names the cell that is most likely wrong, with \
the value that would mend it. Give either path or text. "consistent" covers only the figures that were checked, and \
"insufficient" is not a pass.`;

export function addVerifyTool(server: McpServer, roots: Roots): void {
  const inputSchema = z.object({
    path: z.string().optional().describe("A PDF, HTML, XBRL, Word, Excel or CSV file, or the folder of one filing"),
    text: z.string().optional().describe("Statements as Markdown tables, CSV, JSON, HTML or aligned text"),
  });
  server.registerTool(
    "verify",
    {
      title: "Verify statements",
      description: DESCRIPTION,
      inputSchema,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    replying(async ({ path, text }: z.output<typeof inputSchema>) => {
      if (!path === !text) throw new FvbError("usage", "Give either path or text.");
      const set = await (path ? read(path, roots) : readDocumentBytes(new TextEncoder().encode(text)));
      return reportText(verifySet(set));
    }),
  );
}

/** A document's reader may open the files beside it, or under it. */
function read(given: string, roots: Roots): Promise<StatementSet> {
  const path = roots.resolve(given);
  const stats = statSync(path);
  if (stats.isFile()) {
    return roots.leaksFrom(dirname(path), false) ? readDocumentBytes(readFileSync(path), path) : readDocument(path);
  }
  if (stats.isDirectory() && !roots.leaksFrom(path, true)) return readDocument(path);
  throw new FvbError("usage", `${given} is not a plain file, or has a link that leads outside the server's folders.`);
}

function reportText({ verdict, coverage, findings }: Report): string {
  const ordered = findings.toSorted((first, second) => first.severity.localeCompare(second.severity));
  const left = findings.length - MOST_FINDINGS;
  return [
    `${verdict}: ${coverage.checked} of ${coverage.cells} figures were checked.`,
    ...ordered.slice(0, MOST_FINDINGS).map(findingText),
    ...(left > 0 ? [`And ${left} more findings.`] : []),
  ].join("\n");
}

function findingText({ severity, message, suspects }: Finding): string {
  const suspectText = ({ statement, label, period, value, suggested, place }: Suspect): string =>
    `  Suspect: ${[statement, label, period, place].filter(Boolean).join(" | ")} is ${value}${suggested === undefined ? "" : `, and ${suggested} would mend it`}`;
  return [`${severity}: ${message}`, ...suspects.slice(0, MOST_SUSPECTS).map(suspectText)].join("\n");
}
