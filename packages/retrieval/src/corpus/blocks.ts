/** A part of a document that Markdown sets apart. A table's text is already Markdown. */
export interface Block {
  kind: "heading" | "paragraph" | "listItem" | "table";
  text: string;
}

const BULLET = /^[•·▪●◦■○♦\uf0b7\uf0a7]\s*/;
const LONGEST_HEADING = 200;

/** Filings mark neither headings nor lists as such: they set a line in bold, or start it with a bullet. */
export function textBlock(text: string, bold: boolean): Block {
  if (BULLET.test(text)) return { kind: "listItem", text: text.replace(BULLET, "") };
  const isHeading = bold && text.length <= LONGEST_HEADING && /\p{L}{2}/u.test(text) && !text.startsWith("(");
  return { kind: isHeading ? "heading" : "paragraph", text };
}

/** Plain text or Markdown. Lines are kept as they are, since spaces may align a table. */
export function plainBlocks(text: string): Block[] {
  return text
    .replace(/\r\n?/g, "\n")
    .split(/\n(?:[ \t]*\n)+|\n(?=#{1,6} )|(?<=^#{1,6} .{1,300})\n/m)
    .map((part) => part.replace(/^\n+/, "").trimEnd())
    .filter(Boolean)
    .map((part): Block => {
      const heading = /^#{1,6} +(.*)$|^\*\*([^*\n]+)\*\*$/.exec(part);
      if (heading) return { kind: "heading", text: (heading[1] ?? heading[2] ?? "").replaceAll("**", "") };
      if (part.startsWith("|")) return { kind: "table", text: part };
      return part.includes("\n") ? { kind: "paragraph", text: part } : textBlock(part.trim(), !/[a-z]/.test(part));
    });
}

export function markdownOf(blocks: readonly Block[]): string {
  return blocks
    .map(({ kind, text }, index) => {
      const gap = index === 0 ? "" : kind === "listItem" && blocks[index - 1]?.kind === kind ? "\n" : "\n\n";
      return `${gap}${kind === "heading" ? "## " : kind === "listItem" ? "- " : ""}${text}`;
    })
    .join("");
}

/** A block's heading, which may be capitals that run into a paragraph, or "" if it has none. */
export function headingOf(block: Block | undefined): string {
  if (block?.kind === "heading") return block.text;
  return (block?.kind === "paragraph" && /^[A-Z]{3}[^a-z.\n]{5,150}(?=\. |\.?$)/.exec(block.text)?.[0]) || "";
}
