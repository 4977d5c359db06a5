import { isAmount, isEntry } from "./figures.js";
import { type Phrase, phraseOf } from "./phrases.js";

/** Figures are often set halfway between the two lines of their label. */
export function withLabelsAround(lines: readonly Phrase[][]): Phrase[][] {
  const joined: Phrase[][] = [];
  for (let index = 0; index < lines.length; index++) {
    const [above = [], line = [], below = []] = lines.slice(index, index + 3);
    const [upper, figure, lower] = [above[0], line[0], below[0]];
    const around =
      upper &&
      figure &&
      lower &&
      above.length + below.length === 2 &&
      lower.y - upper.y < upper.size * 2.1 &&
      figure.start > Math.max(upper.end, lower.end) &&
      line.some(isAmount) &&
      !isAmount(upper);
    if (!around) joined.push(above);
    else {
      const label = phraseOf([...upper.words, ...lower.words]);
      joined.push([{ ...label, end: Math.max(upper.end, lower.end), y: figure.y }, ...line]);
      index += 2;
    }
  }
  return joined;
}

const CUT_SHORT = /^\p{Sc}? ?(?:\([\d,]+|\d{1,3}(?:,\d{3})+,\d{0,2}|\d{1,3},)$/u;
const WHOLE = /^\p{Sc}? ?(?:\(\d{1,3}(?:,\d{3})* ?\)|\d{1,3}(?:,\d{3})+)$/u;

/** A column that is too narrow breaks a figure over two lines. It is put on the one that has the rest of its row. */
export function withFiguresWhole(lines: Phrase[][]): Phrase[][] {
  lines.forEach((line, index) => {
    const below = lines[index + 1] ?? [];
    for (const head of line.filter(({ text }) => text.length < 20 && CUT_SHORT.test(text))) {
      const tail = below.find(({ start, end }) => start < head.end + head.size && end > head.start);
      if (!tail || tail.y - head.y > head.size * 1.6 || !WHOLE.test(head.text + tail.text)) continue;
      const whole: Phrase = { ...head, text: head.text + tail.text, end: Math.max(head.end, tail.end) };
      const lower = below.filter(isEntry).length > line.filter(isEntry).length;
      line.splice(line.indexOf(head), 1, ...(lower ? [] : [whole]));
      below.splice(below.indexOf(tail), 1, ...(lower ? [whole] : []));
    }
  });
  return lines.filter((line) => line.length > 0);
}
