import { monthNumber } from "@fvb/taxonomy";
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
      Math.abs(lower.start - upper.start) < upper.size * 6 &&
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

/** A heading that wraps may leave the day of its date by itself on the next line: "Six months ended June" and "30". */
export function withDatesWhole(lines: Phrase[][]): Phrase[][] {
  lines.forEach((line, index) => {
    const above = lines[index - 1] ?? [];
    for (const day of line.filter(({ text }) => /^(?:[12]?\d|3[01]),?$/.test(text))) {
      const at = above.findIndex(
        ({ start, end, y }) => start < day.start && end >= day.end - 1 && day.y - y < day.size * 1.6,
      );
      const heading = above[at];
      if (!heading || above.some(isAmount) || !monthNumber(/ (\S+)$/.exec(heading.text)?.[1] ?? "")) continue;
      above[at] = { ...heading, text: `${heading.text} ${day.text}` };
      line.splice(line.indexOf(day), 1);
    }
  });
  return lines.filter((line) => line.length > 0);
}

const CUT_SHORT = /^\p{Sc}? ?(?:\([\d,.]+|\d{1,3}(?:,\d{3})+(?:,\d{0,2}|\.)|\d{1,3},)$/u;
const WHOLE = /^\p{Sc}? ?(?:\(\d{1,3}(?:,\d{3})*(?:\.\d+)? ?\)|\d{1,3}(?:,\d{3})+(?:\.\d+)?)$/u;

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
