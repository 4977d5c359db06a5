import type { Hit } from "@fvb/retrieval";
import { FvbError } from "@fvb/taxonomy";
import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";
import { figuresText } from "../ask/figures.js";
import { missingNotes, placeOf } from "../search/text.js";
import type { Library } from "./library.js";
import { LONGEST_REPLY, replying } from "./reply.js";

/** In characters. A longer table is cut, and `read_passage` has the rest. */
const LONGEST_PASSAGE = 2500;
const annotations = { readOnlyHint: true, openWorldHint: false };

export function addSearchTools(server: McpServer, library: Library): void {
  const searchSchema = z.object({
    question: z.string().min(1).describe("In plain words, with the company and the period if they are known"),
    count: z.int().min(1).max(20).default(6).describe("How many passages"),
  });
  server.registerTool(
    "search",
    {
      title: "Search filings",
      description:
        "Finds the paragraphs and tables of indexed filings that answer a question, each with its place and a reference for read_passage.",
      inputSchema: searchSchema,
      annotations,
    },
    replying(({ question, count }: z.output<typeof searchSchema>) =>
      library.use(async (index) => {
        const hits = await index.passages(question, { k: count });
        const notes = missingNotes(await index.explain(question));
        const room = Math.min(LONGEST_PASSAGE, LONGEST_REPLY / (hits.length + 1) - 200);
        return (
          [...notes, ...hits.map((hit, at) => `[${at + 1}] ${hitText(hit, room)}`)].join("\n\n") ||
          "Nothing in the index matches."
        );
      }),
    ),
  );

  const readSchema = z.object({
    ref: z.string().describe("As search or this tool gives it"),
    before: z.int().min(0).max(6000).default(1000).describe("Characters before that place"),
    after: z.int().min(1).max(9000).default(4000).describe("Characters from that place on"),
  });
  server.registerTool(
    "read_passage",
    {
      title: "Read around a passage",
      description: "Gives the text around a passage that search found.",
      inputSchema: readSchema,
      annotations,
    },
    replying(({ ref, before, after }: z.output<typeof readSchema>) =>
      library.use(async (index) => {
        const [, id = "", offset = 0] = /^(.*?)(?:#(\d+))?$/s.exec(ref) ?? [];
        const [chunk] = await index.get([id]);
        if (!chunk) throw new FvbError("input", `The index has no ${id}. Give a ref from search.`);
        const [start, end] = [Math.max(0, Number(offset) - before), Number(offset) + after];
        const next = end < chunk.text.length ? `Goes on at ref: ${id}#${end}` : "That is the end of this part.";
        return `${placeOf(chunk)}\n\n${start > 0 ? "…" : ""}${chunk.text.slice(start, end)}\n\n${next}`;
      }),
    ),
  );

  const figureSchema = z.object({
    question: z
      .string()
      .min(1)
      .describe('Such as "Alder operating margin in FY2024" or "ALDR and BRMB revenue growth, 2022 to 2024"'),
  });
  server.registerTool(
    "get_figure",
    {
      title: "Look up a figure",
      description:
        "Gives a line, segment figure, ratio or growth rate from indexed filings' statements, with its arithmetic and the cells that it comes from. Takes several companies or years, and formulas such as 'inventory / total assets'. It declines rather than guess.",
      inputSchema: figureSchema,
      annotations,
    },
    replying(({ question }: z.output<typeof figureSchema>) =>
      library.use(
        async (index) =>
          figuresText(await index.figures(question)) ||
          "No figure answers that. Name a company, a line or ratio and a period, or use search.",
      ),
    ),
  );
}

function hitText(hit: Hit, room: number): string {
  const text = hit.passage.length > room ? `${hit.passage.slice(0, room)}…` : hit.passage;
  return `${[placeOf(hit), ...hit.headings].join(" › ")}\nref: ${hit.id}#${hit.start}\n${text}`;
}
