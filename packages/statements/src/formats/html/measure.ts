import type { TextRun } from "../page/page.js";
import type { Style } from "./style.js";

/** In ems, between those of Times and Helvetica. Other letters are half an em wide, and capitals more. */
const WIDTHS: ReadonlyMap<string, number> = new Map(
  Object.entries({ " \u00a0.,:;'’ijl": 0.25, "()-ftrI": 0.31, scz: 0.45, w: 0.72, "mMW%—": 0.85 }).flatMap(
    ([letters, width]) => [...letters].map((letter) => [letter, width] as const),
  ),
);
const SPACE = 0.25;
/** The likeliest first. */
const STRETCHES = [1, 1.03, 0.97, 1.06, 0.94, 1.09, 0.91, 1.12, 1.15, 0.87, 1.18, 0.83, 1.22, 1.26];
/** In points. */
const IN_LINE = 3;

/** About how wide some text is, in a proportional face of this size. It errs short. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const letter of text)
    ems += WIDTHS.get(letter) ?? (letter > "\u2e7f" ? 1 : letter >= "A" && letter <= "Z" ? 0.66 : 0.5);
  return ems * size;
}

/** How much wider than estimated the type is, taken as what best brings the right ends of some figures into columns. */
export function aligningStretch(ends: readonly { known: number; estimated: number }[]): number {
  const alignmentAt = (stretch: number): number => {
    const places = ends.map(({ known, estimated }) => known + estimated * stretch).sort((a, b) => a - b);
    let [pairs, from] = [0, 0];
    places.forEach((place, index) => {
      while (place - (places[from] as number) > IN_LINE) from++;
      pairs += index - from;
    });
    return pairs;
  };
  const alignments = STRETCHES.map(alignmentAt);
  return STRETCHES[alignments.indexOf(Math.max(...alignments))] ?? 1;
}

/** Where each word has a box of its own, their distances show how much wider or narrower the page's type really is. */
export function fitWidths(runs: readonly TextRun[]): void {
  const stretches = runs.map((run, index) => {
    const next = runs[index + 1];
    if (!next || Math.abs(next.y - run.y) > run.size / 4 || !/^\p{L}\S*$/u.test(run.text)) return Number.NaN;
    return /^\p{L}/u.test(next.text) ? (next.start - run.start - SPACE * run.size) / (run.end - run.start) : Number.NaN;
  });
  for (const bold of [true, false]) {
    const seen = stretches.filter((each, index) => runs[index]?.bold === bold && each > 0.75 && each < 1.45);
    const usual = seen.sort((a, b) => a - b)[seen.length >> 1];
    if (usual === undefined || seen.length < 5) continue;
    runs.forEach((run, index) => {
      if (run.bold !== bold || run.text.includes(" ")) return;
      const own = stretches[index] as number;
      const isNeighbour = Math.abs(own / usual - 1) < 0.2;
      if (isNeighbour || /\p{L}/u.test(run.text))
        run.end = run.start + (run.end - run.start) * (isNeighbour ? own : usual);
    });
  }
}

/** Where text of some width stands in the room that it is given. */
export function alignedIn(
  room: { start: number; end: number },
  width: number,
  align: Style["align"],
): { start: number; end: number } {
  const spare = room.end - room.start - width;
  const start = room.start + (align === "right" ? spare : align === "center" ? spare / 2 : 0);
  return { start, end: start + width };
}
