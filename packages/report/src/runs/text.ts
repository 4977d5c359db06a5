import type { Block } from "../blocks/block.js";
import { tableToText } from "../blocks/table-export.js";
import type { Analysis } from "./task.js";

/** Breaks prose at the last space within 100 columns. */
function wrapped(text: string): string {
  return `${text.replace(/(.{1,100})(?: |$)/g, "$1\n").trimEnd()}\n`;
}

function blockText(block: Block, full: boolean): string[] {
  if (block.kind === "note") return [wrapped(block.warning ? `Warning: ${block.text}` : block.text)];
  if (block.kind !== "table" || (block.secondary && !full)) return [];
  return [`${block.title}\n\n${tableToText(block)}${block.caption ? `\n${wrapped(block.caption)}` : ""}`];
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
