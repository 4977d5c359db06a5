import type { Look } from "../evidence/marks.js";
import { COLOURS } from "./annotations.js";
import { type Box, channelsOf, type PdfAnnotation } from "./pdf-editor.js";

/** Each sign as the strokes of a pen, 6 wide and 10 high. Type would become part of the page's text. */
const STROKES: Readonly<Record<string, string>> = {
  F: "0 0 m 0 10 l 5.5 10 l 0 5.3 m 4.5 5.3 l",
  T: "3 0 m 3 10 l 0 10 m 6 10 l",
  "×": "0 1.5 m 6.5 8.5 l 0 8.5 m 6.5 1.5 l",
  "!": "2 10 m 2 3.8 l 2 0.3 m 2 0 l",
  W: "-1 10 m 1 0 l 3.3 8 l 5.6 0 l 7.6 10 l",
  U: "0 10 m 0 3 l 0 -1 6 -1 6 3 c 6 10 l",
  A: "-0.5 0 m 3 10 l 6.5 0 l 1 3.3 m 5 3.3 l",
  "○": "0.5 5 m 0.5 8.4 5.5 8.4 5.5 5 c 5.5 1.6 0.5 1.6 0.5 5 c",
  "✓": "-1 4.5 m 1.8 0.5 l 7 10 l",
  "?": "0.3 8 m 1 11.5 8.5 10 3.8 5.6 c 3 4.8 3 4.4 3 3.6 c 3 0.3 m 3 0 l",
};
/** In the strokes' units: from one sign to the next, and the gap to the figure. */
const [ADVANCE, GAP] = [9, 5];
/** In points. */
const [SHORTEST, TALLEST] = [4, 6];

interface Placing {
  /** The figure's. */
  box: Box;
  /** The quarters by which its text is turned to the left. */
  turns: number;
  /** The sign goes before the figure, and not after it. */
  before?: boolean;
  /** It goes above the line, as in a sentence, where the next word follows at once. */
  raised?: boolean;
  boxed?: boolean;
}

/** A sign beside a figure, as a stamp. */
export function stampOf(
  { sign, tone }: Look,
  text: string,
  { box, turns, before, raised, boxed }: Placing,
): PdfAnnotation {
  const [cos, sin] = [[1, 0, -1, 0][turns] ?? 1, [0, 1, 0, -1][turns] ?? 0];
  const [left, bottom, right, top] = box;
  const [length, height] = turns % 2 === 0 ? [right - left, top - bottom] : [top - bottom, right - left];
  const unit = Math.min(Math.max(height * (tone === "good" || tone === "plain" ? 0.45 : 0.65), SHORTEST), TALLEST) / 10;
  const width = sign.length * ADVANCE;
  const gap = raised ? -1 : GAP;
  const along = before ? -length / 2 - (gap + width) * unit : length / 2 + gap * unit;
  const onPage = (x: number, y: number): [number, number] => {
    const [u, v] = [along + x * unit, (y - 5) * unit + (raised ? height / 2 : 0)];
    return [(left + right) / 2 + u * cos - v * sin, (bottom + top) / 2 + u * sin + v * cos];
  };
  const corners = [onPage(-2.5, -2), onPage(width, 12)];
  if (boxed) corners.push([left - 2, bottom - 2], [right + 2, top + 2]);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const numbers = (...values: number[]): string => values.map((value) => +value.toFixed(3)).join(" ");
  const colour = COLOURS[tone].ink;
  const drawing = [
    `${numbers(...channelsOf(colour).map((channel) => channel / 255))} RG 1 J 1 j`,
    boxed ? `0.8 w ${numbers(left - 1, bottom - 1, right - left + 2, top - bottom + 2)} re S` : "",
    `${numbers(unit * cos, unit * sin, -unit * sin, unit * cos, ...onPage(0, 0))} cm ${tone === "plain" ? 1 : 1.6} w`,
    ...[...sign].map((letter) => `${STROKES[letter]} S 1 0 0 1 ${ADVANCE} 0 cm`),
  ].join(" ");
  return {
    type: "stamp",
    box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    colour,
    text,
    drawing,
  };
}
