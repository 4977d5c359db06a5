import { FvbError } from "@fvb/taxonomy";
import { EdgarClient, type EdgarFiling, type FilingQuery } from "@fvb/xbrl-fetch";
import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { filingLine } from "../index-corpus/listing.js";
import type { Library } from "./library.js";
import { replying } from "./reply.js";
import type { Roots } from "./roots.js";

/** A reply goes into an agent's context, and a form or a year narrows a longer list. */
const MOST_LISTED = 40;

export function addFilingTools(server: McpServer, library: Library, roots: Roots, userAgent: string | undefined): void {
  const form = z.string().optional().describe("Such as 10-K, 10-Q or 8-K");
  const year = z.int().optional().describe("The year in which the filing's period ends");
  const listSchema = z.object({
    source: z.enum(["index", "edgar"]).default("index").describe("What is indexed already, or what the SEC has"),
    company: z.string().optional().describe("A ticker or CIK; for the index, also a part of a name"),
    form,
    year,
  });
  server.registerTool(
    "list_filings",
    {
      title: "List filings",
      description: "Lists the filings that can be searched now, or a company's filings on EDGAR, which can be fetched.",
      inputSchema: listSchema,
      annotations: { readOnlyHint: true },
    },
    replying(async (input: z.output<typeof listSchema>) => {
      const { source, company } = input;
      if (source === "index") return listed(await indexedLines(library, input));
      if (!company) throw new FvbError("usage", "Give the company's ticker or CIK.");
      const lines: string[] = [];
      for await (const filing of new EdgarClient({ userAgent }).filings(company, queryOf(input))) {
        if (lines.push(edgarLine(filing)) > MOST_LISTED) break;
      }
      return listed(lines);
    }),
  );

  const fetchSchema = z.object({
    company: z.string().describe("A ticker or CIK"),
    form,
    year,
    accession: z.string().optional().describe("One filing, as list_filings gives it"),
  });
  server.registerTool(
    "fetch_filing",
    {
      title: "Fetch a filing",
      description:
        "Downloads one filing from EDGAR and indexes it for search and get_figure. Takes the latest that fits, by default an annual report. Gives its path, for verify.",
      inputSchema: fetchSchema,
      annotations: { destructiveHint: false, idempotentHint: true },
    },
    replying(async (input: z.output<typeof fetchSchema>) => {
      const client = new EdgarClient({ userAgent });
      const filing = await chosen(client, input.company, queryOf(input), input.accession);
      if (!filing) throw new FvbError("input", `EDGAR lists no such filing of ${input.company}.`);
      const folder = await client.download(filing);
      roots.add(folder);
      return [`Indexed ${edgarLine(filing)}`, `Path: ${folder}`, ...(await library.add(folder))].join("\n");
    }),
  );
}

interface Filter {
  company?: string | undefined;
  form?: string | undefined;
  year?: number | undefined;
}

function queryOf({ form, year }: Filter): FilingQuery {
  return { forms: form ? [form] : undefined, years: year ? { from: year, to: year } : undefined };
}

async function chosen(
  client: EdgarClient,
  company: string,
  query: FilingQuery,
  accession?: string,
): Promise<EdgarFiling | undefined> {
  if (!accession) return (await client.select(company, query)).filings[0];
  for await (const filing of client.filings(company, query)) if (filing.accession === accession) return filing;
  return undefined;
}

async function indexedLines(library: Library, { company = "", form, year }: Filter): Promise<string[]> {
  const asked = company.toLowerCase();
  return (await library.use(async (index) => index.filings()))
    .filter(
      (each) =>
        each.company?.toLowerCase().includes(asked) ||
        [each.ticker?.toLowerCase(), ""].includes(asked) ||
        each.cik === Number(asked),
    )
    .filter(
      (each) =>
        (!form || each.form === form.toUpperCase()) &&
        (!year || each.year === year || each.periodEnd?.startsWith(`${year}`)),
    )
    .map(filingLine);
}

function edgarLine({ company, form, reportDate, filingDate, accession }: EdgarFiling): string {
  return `${company} ${form}${reportDate ? ` for ${reportDate}` : ""}, filed ${filingDate}, accession ${accession}`;
}

function listed(lines: readonly string[]): string {
  const more = lines.length > MOST_LISTED ? ["There are more. Give a company, a form or a year."] : [];
  return [...lines.slice(0, MOST_LISTED), ...more].join("\n") || "There are no such filings.";
}
