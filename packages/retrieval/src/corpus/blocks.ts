/** A part of a document that Markdown sets apart. A table's text is already Markdown. */
export interface Block {
  kind: "heading" | "paragraph" | "listItem" | "table";
  text: string;
  /** Of a heading. The least is the highest. */
  rank?: number | undefined;
  /** In a PDF. */
  page?: number | undefined;
}

const BULLET = /^[•·▪●◦■○♦\uf0b7\uf0a7]\s*/;
/** Longer bold text is a paragraph, as risk factors often are. */
const LONGEST_HEADING = 200;

/** Markdown has six levels of heading. */
const DEEPEST_LEVEL = 6;

/** Filings do not mark lists as such: they start a line with a bullet. `rank` is given for what is set as a heading. */
export function textBlock(text: string, rank?: number): Block {
  if (BULLET.test(text)) return { kind: "listItem", text: text.replace(BULLET, "") };
  const isHeading =
    rank !== undefined && text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(text) && !text.startsWith("(");
  return isHeading ? { kind: "heading", text, rank } : { kind: "paragraph", text };
}

/** Plain text or Markdown. Lines are kept as they are, since spaces may align a table. */
export function plainBlocks(text: string): Block[] {
  return text
    .replace(/\r\n?/g, "\n")
    .split(/\n(?:[ \t]*\n)+|\n(?=#{1,6} )|(?<=^#{1,6} .{1,300})\n/m)
    .map((part) => part.replace(/^\n+/, "").trimEnd())
    .filter(Boolean)
    .map((part): Block => {
      const heading = /^(#{1,6}) +(.*)$|^\*\*([^*\n]+)\*\*$/.exec(part);
      const rank = heading?.[1]?.length ?? DEEPEST_LEVEL;
      if (heading) return { kind: "heading", text: (heading[2] ?? heading[3] ?? "").replaceAll("**", ""), rank };
      if (part.startsWith("|")) return { kind: "table", text: part };
      return part.includes("\n")
        ? { kind: "paragraph", text: part }
        : textBlock(part.trim(), /[a-z]/.test(part) ? undefined : rank);
    });
}

export function markdownOf(blocks: readonly Block[]): string {
  const ranks = [...new Set(blocks.flatMap(({ rank }) => rank ?? []))].sort((first, second) => first - second);
  return blocks
    .map(({ kind, text, rank = 0 }, index) => {
      const before = blocks[index - 1];
      // The end of a page may cut a sentence in two.
      const runsOn =
        kind === "paragraph" && /^[a-z]/.test(text) && before?.kind === kind && /[\w,]$/.test(before.text.slice(-1));
      const gap = !before ? "" : runsOn ? " " : kind === "listItem" && before.kind === kind ? "\n" : "\n\n";
      const marks = "#".repeat(Math.min(ranks.indexOf(rank) + 2, DEEPEST_LEVEL));
      return `${gap}${kind === "heading" ? `${marks} ` : kind === "listItem" ? "- " : ""}${text}`;
    })
    .join("");
}

/** A block's heading, which may be capitals that run into a paragraph, or "" if it has none. */
export function headingOf(block: Block | undefined): string {
  if (block?.kind === "heading") return block.text;
  return (block?.kind === "paragraph" && /^[A-Z]{3}[^a-z.\n]{5,150}(?=\. |\.?$)/.exec(block.text)?.[0]) || "";
}
