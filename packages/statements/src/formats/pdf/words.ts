import type { TextRun } from "../page/page.js";
import { type Artwork, type Box, fillOf, isConcealed } from "./artwork.js";
import { type Pdfium, RESULT_BYTES } from "./pdfium.js";
import { acrossLine, alongLine, type Sheet } from "./upright.js";

/** What the characters of one text object share. */
interface Pen {
  /** Quarter turns to the left. */
  turns: number;
  y: number;
  size: number;
  bold: boolean;
  /** It is not drawn at all, as the text over a scan. */
  unpainted: boolean;
  colour: number | undefined;
  clip: Box;
  order: number;
}

/** PDF's modes of rendering text. */
const [STROKED_TOO, UNPAINTED] = [2, 3];
/** Text further than this from level or upright, in quarter turns, is a watermark or a chart's label. */
const MAX_SLANT = 0.06;
/** As shares of the type size: a gap that parts words where no space does, and the height of a letter's middle. */
const GAP = 0.2;
const MIDDLE = 0.3;
const PLAIN_SPACE = 0.65;
const PLAIN_WORD = /^[("“]?[A-Za-zÀ-ɏ][^\d…_]*(?<!\.\.)$/;
const BOLD = /bold|black|heavy|demi|[-,]bd/i;
/** PDFium's mark for a hyphen at the end of a line. */
const HYPHEN = 2;

/** The words that show on a page, for each direction of writing. */
export function wordsOf(pdfium: Pdfium, page: number, artwork: Artwork): Sheet["words"] {
  const [painted, unpainted]: [Sheet["words"], Sheet["words"]] = [
    [[], [], [], []],
    [[], [], [], []],
  ];
  if (artwork.settings.size === 0) return painted;
  const { call, out, float } = pdfium;
  const text = call.FPDFText_LoadPage(page);
  const fonts = new Map<number, boolean>();
  let [object, lastCode, lastStart] = [0, 0, 0];
  let pen: Pen | undefined;
  let word: TextRun | undefined;
  let concealed = false;
  let spaced = false;
  for (let index = 0, count = call.FPDFText_CountChars(text); index < count; index++) {
    const code = call.FPDFText_GetUnicode(text, index);
    if ((code <= 32 && code !== HYPHEN) || code === 0xa0 || code > 0x10ffff) {
      spaced = true;
      continue;
    }
    const owner = call.FPDFText_GetTextObject(text, index);
    const fresh = owner !== object;
    if (fresh) pen = penOf(pdfium, text, index, owner, artwork, fonts);
    object = owner;
    if (!pen) continue;
    call.FPDFText_GetLooseCharBox(text, index, out);
    const { turns, y, size, clip } = pen;
    const one = alongLine(turns, float(0), float(3));
    const other = alongLine(turns, float(2), float(1));
    const start = Math.min(one, other);
    const end = Math.max(one, other);
    // Bold is sometimes made by printing each letter twice. The letters of a ligature share their box exactly.
    const again =
      code === lastCode && Math.abs(start - lastStart) < (end - start) / 3 && (fresh || start !== lastStart);
    if (again && word && Math.abs(y - word.y) < size * GAP) {
      word.bold = true;
      continue;
    }
    lastCode = code;
    lastStart = start;
    const atX = alongLine(turns, (start + end) / 2, y - size * MIDDLE);
    const atY = acrossLine(turns, (start + end) / 2, y - size * MIDDLE);
    if (fresh || spaced || !word) concealed = !pen.unpainted && isConcealed(artwork, atX, atY, pen.order, pen.colour);
    const letter = code === HYPHEN ? "-" : String.fromCodePoint(code);
    if (concealed || atX < clip[0] || atX > clip[2] || atY < clip[1] || atY > clip[3]) word = undefined;
    else if (word && !spaced && start - word.end < size * GAP && start >= word.start && isAlike(word, pen)) {
      word.text += letter;
      word.end = Math.max(word.end, end);
    } else {
      // PDFium also puts a space where the pen jumps. One between two digits may have no width, and is then none.
      const follows = word !== undefined && Math.abs(start - word.end) < size && Math.abs(y - word.y) < size * MIDDLE;
      const parted: boolean = spaced && follows && !(/[-\d,.()]/.test(letter) && /[\d,.($]$/.test(word?.text ?? ""));
      word = { text: letter, start, end, y, size, bold: pen.bold, spaced: parted };
      (pen.unpainted ? unpainted : painted)[turns]?.push(word);
    }
    spaced = false;
  }
  call.FPDFText_ClosePage(text);
  // Unpainted text is what OCR made of a scan, unless the page has more text that shows.
  const isScan = countOf(unpainted) > countOf(painted);
  return painted.map((words, turns) => withProseJoined(isScan ? words.concat(unpainted[turns] ?? []) : words));
}

function countOf(words: Sheet["words"]): number {
  return words.reduce((count, { length }) => count + length, 0);
}

function isAlike(a: Pick<TextRun, "y" | "size" | "bold">, b: Pick<TextRun, "y" | "size" | "bold">): boolean {
  return Math.abs(a.y - b.y) < a.size / 50 && Math.abs(a.size - b.size) < a.size / 50 && a.bold === b.bold;
}

/** Most of a report is words with plain spaces between them, which need no place of their own. */
function withProseJoined(words: readonly TextRun[]): TextRun[] {
  const runs: TextRun[] = [];
  let open: TextRun | undefined;
  // A string that is added to keeps all its pieces, and these last until the whole document is read.
  let pieces: string[] = [];
  const close = (): void => {
    if (open && pieces.length > 1) open.text = pieces.join(" ");
  };
  for (const word of words) {
    const plain = PLAIN_WORD.test(word.text);
    const gap = open ? (word.start - open.end) / word.size : Infinity;
    const isSpacedOut = open !== undefined && pieces.length === 1 && open.text.length + word.text.length < 4;
    if (open && plain && !isSpacedOut && word.spaced && gap > -GAP && gap < PLAIN_SPACE && isAlike(open, word)) {
      pieces.push(word.text);
      open.end = word.end;
    } else {
      close();
      runs.push(word);
      open = plain ? word : undefined;
      pieces = [word.text];
    }
  }
  close();
  return runs;
}

function penOf(
  pdfium: Pdfium,
  text: number,
  index: number,
  object: number,
  { settings }: Artwork,
  fonts: Map<number, boolean>,
): Pen | undefined {
  const { call, out, float, double } = pdfium;
  const setting = settings.get(object);
  if (!setting) return undefined;
  const points = call.FPDFText_GetFontSize(text, index);
  call.FPDFText_GetMatrix(text, index, out);
  const [a, b] = [float(0) * points, float(1) * points];
  const size = Math.abs((a * float(3) - b * float(2)) * points) / Math.hypot(a, b);
  const angle = Math.atan2(b, a) / (Math.PI / 2);
  if (!(size > 0) || Math.abs(angle - Math.round(angle)) > MAX_SLANT) return undefined;
  const turns = (Math.round(angle) + 4) % 4;
  call.FPDFText_GetCharOrigin(text, index, out, out + 8);
  const y = acrossLine(turns, double(0), double(1));
  const font = call.FPDFTextObj_GetFont(object);
  if (!fonts.has(font)) fonts.set(font, BOLD.test(nameOf(pdfium, font)));
  const mode = call.FPDFTextObj_GetTextRenderMode(object);
  const bold = mode === STROKED_TOO || fonts.get(font) === true;
  const colour = mode === 0 ? fillOf(pdfium, object) : undefined;
  return { turns, y, size, bold, unpainted: mode === UNPAINTED, colour, clip: setting.clip, order: setting.order };
}

function nameOf({ call, out, bytes }: Pdfium, font: number): string {
  const length = call.FPDFFont_GetBaseFontName(font, out, RESULT_BYTES);
  return length > RESULT_BYTES ? "" : String.fromCharCode(...bytes().subarray(out, out + length));
}
