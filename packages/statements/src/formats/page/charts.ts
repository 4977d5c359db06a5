import { parseFigure } from "@fvb/taxonomy";
import { isAmount } from "./figures.js";
import type { Phrase } from "./phrases.js";

/** An axis has at least this many marks. */
const FEWEST = 4;
/** In type sizes: how far the marks' edges and distances differ, and how far a chart's captions stand from its axes. */
const SLACK = 0.3;
const CAPTIONS = 3.5;

/**
 * A page's lines without its charts, whose scales would be read as columns that do not foot. A chart is known by its
 * upright axis, and reaches as far to the right as the captions under it.
 */
export function withoutCharts(lines: Phrase[][]): Phrase[][] {
  const charted = new Set<Phrase>();
  for (const axis of axesOf(lines)) {
    const [top, foot] = [axis[0] as Phrase, axis.at(-1) as Phrase];
    const reach = CAPTIONS * top.size;
    const beside = lines.map((line) =>
      line.filter(({ y, start }) => y > top.y - reach && y < foot.y + 2 * reach && start > foot.end),
    );
    const zero = axis.find(({ text }) => !/[1-9]/.test(text)) ?? foot;
    const captions = beside.find(([first, second]) => second && first && first.y > zero.y && first.y < foot.y + reach);
    const right = (captions?.at(-1)?.end ?? -Infinity) + 2 * reach;
    const isDrawn = (phrase: Phrase): boolean => phrase.end < right && (phrase.y < foot.y + reach || !isAmount(phrase));
    for (const phrase of [...axis, ...beside.flat().filter(isDrawn)]) charted.add(phrase);
  }
  if (charted.size === 0) return lines;
  return lines.map((line) => line.filter((phrase) => !charted.has(phrase))).filter((line) => line.length > 0);
}

interface Mark {
  phrase: Phrase;
  value: number;
}

/** Round numbers that fall by equal steps at equal distances, and are not each the start or a part of a row. */
function axesOf(lines: readonly Phrase[][]): Phrase[][] {
  const marks = lines.flat().flatMap((phrase): Mark[] => {
    const isRound = isAmount(phrase) && /^0*\d{1,3}0*$/.test(phrase.text.replace(/\D/g, ""));
    const figure = isRound ? parseFigure(phrase.text, "mixed") : undefined;
    return figure ? [{ phrase, value: figure.value }] : [];
  });
  const axes: Phrase[][] = [];
  const used = new Set<Mark>();
  for (const [index, first] of marks.entries()) {
    if (used.has(first)) continue;
    const axis = axisFrom(first, marks.slice(index + 1, index + 200));
    for (const mark of axis.length < FEWEST ? [] : axis) used.add(mark);
    const phrases = axis.map(({ phrase }) => phrase);
    if (axis.length >= FEWEST && !phrases.every((phrase) => isInRow(phrase, lines))) axes.push(phrases);
  }
  return axes;
}

function axisFrom(first: Mark, below: readonly Mark[]): Mark[] {
  const axis = [first];
  const slack = SLACK * first.phrase.size;
  for (const mark of below) {
    const [{ phrase, value }, last, second = mark] = [mark, axis.at(-1) as Mark, axis[1]];
    if (Math.abs(phrase.end - last.phrase.end) > 2 * slack && Math.abs(phrase.start - last.phrase.start) > slack)
      continue;
    const step = first.value - second.value;
    const isRound = /^(?:1|2|2\.5|3|4|5)e/.test(Number(step.toPrecision(6)).toExponential());
    const isEven = Math.abs(phrase.y - last.phrase.y - second.phrase.y + first.phrase.y) < slack;
    const steps = value / step;
    if (!isRound || !isEven || Math.abs(last.value - value - step) > step / 1e6) break;
    if (Math.abs(steps - Math.round(steps)) > 1e-6 || (/^(?:19|20)\d\d$/.test(first.phrase.text) && step === 1)) break;
    axis.push(mark);
  }
  return axis;
}

function isInRow(mark: Phrase, lines: readonly Phrase[][]): boolean {
  const line = lines.find((each) => each.includes(mark)) ?? [];
  const level = line.filter((other) => other !== mark && Math.abs(other.y - mark.y) < mark.size / 10);
  return level.some((other) => !isAmount(other) || !/0\D*$/.test(other.text)) || level.length > 1;
}
