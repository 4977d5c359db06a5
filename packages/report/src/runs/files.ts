import type { Block, Table } from "../blocks/block.js";
import { chartToSvg } from "../blocks/chart-svg.js";
import { tableToCsv, tableToMarkdown } from "../blocks/table-export.js";
import type { Analysis } from "./task.js";

export interface ExportedFile {
  name: string;
  content: string;
}

export function tableFiles(table: Table): ExportedFile[] {
  return [
    { name: `${table.id}.md`, content: tableToMarkdown(table) },
    // Without a byte order mark, Excel reads UTF-8 as a local code page.
    { name: `${table.id}.csv`, content: `\uFEFF${tableToCsv(table)}` },
  ];
}

async function filesOf(block: Block): Promise<ExportedFile[]> {
  if (block.kind === "chart") return [{ name: `${block.id}.svg`, content: await chartToSvg(block) }];
  return block.kind === "table" ? tableFiles(block) : [];
}

/** Each table as Markdown and as CSV, and each chart as SVG. */
export async function analysisFiles({ sections }: Analysis): Promise<ExportedFile[]> {
  return (await Promise.all(sections.flatMap(({ blocks }) => blocks.map(filesOf)))).flat();
}
