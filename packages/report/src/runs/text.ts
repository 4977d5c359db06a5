import type { Block } from "../blocks/block.js";
import { tableToText } from "../blocks/table-export.js";
import { wrapped } from "../plain-text.js";
import type { Analysis } from "./task.js";

function paragraph(text: string): string {
  return `${wrapped(text).join("\n")}\n`;
}

function blockText(block: Block, full: boolean): string[] {
  if (block.kind === "note") return [paragraph(block.warning ? `Warning: ${block.text}` : block.text)];
  if (block.kind !== "table" || (block.secondary && !full)) return [];
  return [`${block.title}\n\n${tableToText(block)}${block.caption ? `\n${paragraph(block.caption)}` : ""}`];
}

/** The tables and notes, for a terminal. `full` adds the secondary tables. */
export function analysisText({ sections }: Analysis, options: { full?: boolean } = {}): string {
  return sections
    .flatMap(({ blocks }) => blocks.flatMap((block) => blockText(block, options.full ?? false)))
    .join("\n");
}

/** What a reader of the scores alone must still be told. */
export function analysisWarnings({ sections }: Analysis): string[] {
  return sections.flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === "note" && block.warning ? [block.text] : [])),
  );
}
