/** A part of a text, from `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
}

/** In characters. A printed page or a financial statement fits. */
const PASSAGE_LENGTH = 7000;

/** Where to cut, best first: before a run of headings, a paragraph, a line, a word. */
const BREAKS: readonly RegExp[] = [/(?<!^#.{0,300})\n\n(?=#)/gm, /\n\n/g, /\n/g, /\s/g];

/** Cuts a text into passages of at most `length` characters that together are all of it. */
export function passagesOf(text: string, length: number = PASSAGE_LENGTH): Span[] {
  const spans: Span[] = [];
  let start = 0;
  while (text.length - start > length) {
    const end = start + cutIn(text.slice(start, start + length));
    spans.push({ start, end });
    start = end;
  }
  return [...spans, { start, end: text.length }];
}

function cutIn(window: string): number {
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index > window.length / 4) return last.index + last[0].length;
  }
  return window.length;
}
