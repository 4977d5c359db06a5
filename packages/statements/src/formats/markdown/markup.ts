import { decodeHTML } from "entities/decode";
import type { RawCell } from "../../grid.js";

/** A line of the file, and where it starts. */
export interface SourceLine {
  text: string;
  offset: number;
  /** From 1. */
  number: number;
}

export function linesOf(text: string): SourceLine[] {
  return [...text.matchAll(/(?<=^|\n|\r(?!\n))[^\r\n]*/g)].map(({ 0: line, index }, at) => ({
    text: line,
    offset: index,
    number: at + 1,
  }));
}

/** Gives each cell the offset of its first word or figure in the text that it was read from. */
export function locate(cells: readonly RawCell[], { text, offset }: Omit<SourceLine, "number">): void {
  let from = 0;
  for (const cell of cells) {
    const [first = "", ...rest] = cell.text.slice(0, 200).match(/[-(]?\d[\d,.]*|\p{L}+|[—–-]/gu) ?? [];
    const at = text.indexOf(first, from);
    cell.at = { offset: offset + Math.max(at, from) };
    if (at >= 0)
      from = rest.reduce((end, word) => Math.max(end, text.indexOf(word, end) + word.length), at + first.length);
  }
}

export function isBold(text: string): boolean {
  return /^\s*(?:\*\*|__|<b>|<strong>)/.test(text);
}

export function withoutMarkup(text: string): string {
  if (!/[<*_#`\\&[]|^\s*[-+>] /.test(text)) return text;
  const bare = text
    .replace(/^\s*(?:#{1,6} |```.*|> )/, "")
    .replace(/^(\s*)[-+*] (?=[*\p{L}])/u, "$1  ")
    .replace(/<sup>[^<]{0,20}<\/sup>|\[\^\w{1,20}\]/gi, "")
    .replace(/<br ?\/?>/gi, " ")
    .replace(/<\/?(?:b|i|u|em|strong|span|div|font|p|sub|sup|a|ins)\b[^<>]*>/gi, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/(?<!\\)(?:\*\*|(?<!_)__(?!_)|`)/g, "")
    .replace(/(?<![\w\\*])([*_])(?![\s*_])([^*_|]*[^\s*_\\])\1(?![\w*])/g, "$2")
    .replace(/\\([^\w\s])/g, "$1");
  return decodeHTML(bare);
}
