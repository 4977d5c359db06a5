/** A part of a text, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

interface Piece extends Span {
  kind: "heading" | "prose" | "table";
}

// Lengths are in characters.
/** Less than this says too little to be ranked or read alone. */
const SHORTEST = 250;
/** About what a small embedding model reads, and short enough that several fit in a first screen. */
const LONGEST_PARAGRAPH = 1100;
/** A printed page or a financial statement fits. */
export const LONGEST_TABLE = 7000;
/** How far above a passage its headings are looked for. */
const HEADING_REACH = 15_000;

const GAP = /\n[ \t\r]*\n\s*/g;
/** Where to cut, best first. */
const PROSE_BREAKS: readonly RegExp[] = [/[.;:]\r?\n/g, /[a-z\d)%”]{2}\.[”"]? (?=[A-Z“"])/g, /; /g, /\s/g];
const TABLE_BREAKS: readonly RegExp[] = [/\n/g, /\s/g];
const FIGURE_AT_LINE_END = /[\d)%—–] *\r?(?:\n|$)/g;

/** Cuts a text into paragraphs and tables that together are all of it. A heading goes with what follows it. */
export function passagesOf(text: string): Span[] {
  const spans: Span[] = [];
  let [start, body] = [0, 0];
  let last: Piece | undefined;
  for (const piece of piecesOf(text)) {
    const isFull = piece.end - start > LONGEST_TABLE + LONGEST_PARAGRAPH;
    if (isFull || (last && last.kind !== "heading" && !continues(last, piece, body))) {
      spans.push({ start, end: piece.start });
      [start, body] = [piece.start, 0];
    }
    if (piece.kind !== "heading") body += piece.end - piece.start;
    last = piece;
  }
  return [...spans, { start, end: text.length }];
}

function continues(last: Piece, next: Piece, body: number): boolean {
  if (next.kind === "heading") return body < SHORTEST / 5;
  // The sentence above a table says what is in it.
  if (next.kind === "table") return last.kind === "prose" && body < 2 * SHORTEST;
  return body < SHORTEST && body + next.end - next.start <= LONGEST_PARAGRAPH + SHORTEST;
}

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0; start < text.length; ) {
    GAP.lastIndex = start;
    const end = GAP.test(text) ? GAP.lastIndex : text.length;
    const block = text.slice(start, end);
    const kind = kindOf(block);
    const parts =
      kind === "table" ? windowsOf(block, LONGEST_TABLE, TABLE_BREAKS) : windowsOf(block, LONGEST_PARAGRAPH);
    for (const part of parts) pieces.push({ kind, start: start + part.start, end: start + part.end });
    start = end;
  }
  return pieces;
}

function kindOf(block: string): Piece["kind"] {
  if (block.startsWith("|")) return "table";
  if (block.startsWith("#") && block.length < SHORTEST) return "heading";
  // In plain text a table is lines that end in figures, and a line of prose is about a hundred characters.
  const figures = block.match(FIGURE_AT_LINE_END)?.length ?? 0;
  return figures >= 4 && figures * 150 > block.length ? "table" : "prose";
}

/** Cuts a text into parts of about one size, none above `length`, at sentences where it can. */
function windowsOf(text: string, length: number, breaks: readonly RegExp[] = PROSE_BREAKS): Span[] {
  const spans: Span[] = [];
  let start = 0;
  while (text.length - start > length) {
    const even = (text.length - start) / Math.ceil((text.length - start) / length);
    const end = start + cutIn(text.slice(start, start + Math.min(length, 1.25 * even)), breaks);
    spans.push({ start, end });
    start = end;
  }
  return [...spans, { start, end: text.length }];
}

function cutIn(window: string, breaks: readonly RegExp[]): number {
  for (const pattern of breaks) {
    let cut = 0;
    for (pattern.lastIndex = window.length / 2.5; pattern.test(window); ) cut = pattern.lastIndex;
    if (cut > 0) return cut;
  }
  return window.length;
}

/** The Markdown headings that a place in a text stands under, the outermost first. */
export function headingsAt(text: string, start: number): string[] {
  const above = `\n\n${text.slice(Math.max(0, start - HEADING_REACH), start)}`;
  const headings: string[] = [];
  let level = /^#{1,6}(?= )/.exec(text.slice(start, start + 7))?.[0].length ?? 7;
  let below = above.length;
  for (let at = above.lastIndexOf("\n#"); at > 0; at = above.lastIndexOf("\n#", at - 1)) {
    const [line = "", marks = "", heading] = /^\n(#{1,6}) (.*)\s*/.exec(above.slice(at, at + SHORTEST)) ?? [];
    // Filings set all their headings alike, so one with no text of its own is taken to rule the next.
    if (heading && (marks.length < level || at + line.length >= below)) {
      headings.unshift(heading);
      [level, below] = [marks.length, at];
    } else if (level <= 2) break;
  }
  return headings.slice(-4);
}
