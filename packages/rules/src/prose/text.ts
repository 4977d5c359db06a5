import {
  addTo,
  type Cell,
  findMentions,
  type Mention,
  type Paragraph,
  type Row,
  type Statement,
  sentenceEnds,
  type Word,
  wordsOf,
} from "@fvb/taxonomy";
import { CellFigure, type Figure, type Ledger, Table } from "../ledger.js";

/** An amount of money or a percentage, among the words of its sentence. */
export interface Quoted {
  kind: "figure";
  mention: Mention;
  figure: Figure;
  /** What it is tagged as in inline XBRL. */
  tagged: Figure | undefined;
}

export type Token = Word | Quoted;

/** A sentence that has figures. */
export interface Sentence {
  text: string;
  paragraph: Paragraph;
  /** Where it starts in its paragraph. */
  start: number;
  /** The nearest first. */
  headings: readonly Paragraph[];
  tokens: Token[];
}

const HAS_FIGURE = /[$€£¥₹%]|per ?cent|illion|\d(?<=(?:[A-Z]{3}|Rs\.?) ?\d)/;
/** A longer one is a table that was read as text. */
const MOST_FIGURES = 24;
/** So is one of more characters. */
const LONGEST_SENTENCE = 2000;
/** In English at least this share of a sentence's words only hold it together. */
const LEAST_JOINING = 0.2;
/** Unless it is as short as "Revenue: $64.2 million". */
const FEW_NAMES = 3;
/** Above the occurrences of any table's figures. */
const FIRST_OCCURRENCE = 2 ** 30;
/** The characters on each side of a figure that name it in a report. */
const [LEAD, TAIL] = [36, 16];

/** The figures of a ledger's prose, as sentences and as a table with a row for each. */
export class Text {
  readonly sentences: Sentence[] = [];
  readonly figures: Figure[] = [];
  readonly table: Table;
  /** For each table, the headings that it stands under, the nearest first. */
  readonly headings: (readonly Paragraph[])[] = [];
  readonly #byPlace: Map<number, Figure[]> = new Map();

  constructor({ prose, tables, prior, figures }: Ledger) {
    const statement: Statement = { title: "Text", kind: "narrative", columns: [{ label: "" }], rows: [], sums: [] };
    this.table = new Table(statement, tables.length + prior.length);
    const loose = prose.length > 0 ? figures.filter(({ table }) => table.statement.kind === "narrative") : [];
    const tags = tagsByParagraph(prose, loose);
    let headings: readonly Paragraph[] = [];
    prose.forEach((paragraph, index) => {
      const { heading: rank, text } = paragraph;
      while (this.headings.length < paragraph.after) this.headings.push(headings);
      if (rank !== undefined) headings = [paragraph, ...headings.filter(({ heading = 0 }) => heading < rank)];
      let start = 0;
      for (const end of HAS_FIGURE.test(text) ? sentenceEnds(text) : []) {
        this.#read(
          { text: text.slice(start, end), paragraph, start, headings, tokens: [] },
          index,
          tags.get(paragraph),
        );
        start = end;
      }
    });
    while (this.headings.length < tables.length) this.headings.push(headings);
  }

  /** The figures of the paragraphs that stand after so many tables. */
  figuresAfter(tables: number): readonly Figure[] {
    return this.#byPlace.get(tables) ?? [];
  }

  #read(sentence: Sentence, paragraph: number, tags: Figure[] = []): void {
    const { text, tokens } = sentence;
    if (text.length > LONGEST_SENTENCE || !HAS_FIGURE.test(text)) return;
    const mentions = findMentions(text).filter(
      ({ currency, kind, power }) => currency || kind === "percent" || power < 0,
    );
    if (mentions.length === 0 || mentions.length > MOST_FIGURES) return;
    const between = [...mentions, undefined].map((next, at) => wordsOf(text.slice(mentions[at - 1]?.end, next?.start)));
    if (!isEnglish(between)) return;
    between.forEach((words, at) => {
      words.forEach((word, index) => {
        tokens.push(word.kind === "over" ? { ...word, kind: index === words.length - 1 ? "bound" : "versus" } : word);
      });
      const mention = mentions[at];
      if (mention) tokens.push(this.#quote(mention, sentence, paragraph, tags));
    });
    this.sentences.push(sentence);
  }

  #quote(mention: Mention, sentence: Sentence, paragraph: number, tags: Figure[]): Quoted {
    const { text, start } = sentence;
    const cell = cellOf(mention, sentence);
    const at = tags.slice(0, MOST_FIGURES).findIndex((tag) => Math.abs(tag.cell.value) === cell.value);
    const tagged = tags.splice(0, at + 1).at(-1);
    if (tagged?.cell.at) cell.at = tagged.cell.at;
    const row: Row = {
      label: wordsAround(text, mention, LEAD, TAIL),
      cells: [cell],
      quote: { paragraph, start: start + mention.start, end: start + mention.end },
    };
    const occurrence = tagged?.occurrence ?? FIRST_OCCURRENCE + this.figures.length;
    const figure = new CellFigure(this.table, row, cell, 0, undefined, occurrence, undefined);
    this.figures.push(figure);
    addTo(this.#byPlace, sentence.paragraph.after, figure);
    this.table.figures.push([figure]);
    this.table.statement.rows.push(row);
    return { kind: "figure", mention, figure, tagged };
  }
}

const texts: WeakMap<Ledger, Text> = new WeakMap();

export function textOf(ledger: Ledger): Text {
  const text = texts.get(ledger) ?? new Text(ledger);
  texts.set(ledger, text);
  return text;
}

/** The amounts and percentages that a ledger's sentences give, in order. */
export function quotedFigures(ledger: Ledger): readonly Figure[] {
  return textOf(ledger).figures;
}

/** A span of a sentence with the whole words that stand within so many characters before and after it. */
export function wordsAround(text: string, span: Pick<Mention, "start" | "end">, lead: number, tail: number): string {
  const from = span.start > lead ? Math.min(text.indexOf(" ", span.start - lead) + 1, span.start) : 0;
  const to = text.length > span.end + tail ? Math.max(text.lastIndexOf(" ", span.end + tail), span.end) : text.length;
  return `${from > 0 ? "…" : ""}${text.slice(from, to).trim()}${to < text.length ? "…" : ""}`;
}

/** Paragraphs and tags are each in the order of their file. */
function tagsByParagraph(prose: readonly Paragraph[], tags: readonly Figure[]): Map<Paragraph | undefined, Figure[]> {
  const found = new Map<Paragraph | undefined, Figure[]>();
  let index = 0;
  for (const tag of tags) {
    const offset = tag.cell.at?.offset ?? -1;
    while ((prose[index + 1]?.at?.offset ?? Infinity) <= offset) index++;
    const paragraph = prose[index];
    if (paragraph?.at?.file !== tag.cell.at?.file || offset < (paragraph?.at?.offset ?? Infinity)) continue;
    if (!found.get(paragraph)?.push(tag)) found.set(paragraph, [tag]);
  }
  return found;
}

function isEnglish(runs: readonly (readonly Word[])[]): boolean {
  let joining = 0;
  let names = 0;
  for (const words of runs) {
    for (const { kind } of words) {
      if (kind === "name") names++;
      else if (kind !== "number" && kind !== "mark" && kind !== "stop") joining++;
    }
  }
  return names <= FEW_NAMES || joining > LEAST_JOINING * (joining + names);
}

/** An amount with no word for its scale has none here, and may be in that of the tables: "Depreciation was $2,314". */
function cellOf(mention: Mention, { paragraph, start }: Sentence): Cell {
  const { digits, kind, power, tolerance } = mention;
  const cell: Cell = {
    value: Number(digits.replaceAll(",", "")),
    decimals: power - Math.round(Math.log10(2 * tolerance)),
  };
  if (power !== 0) cell.scale = power;
  if (kind === "percent") cell.unit = "percent";
  else if (power < 0 || (power === 0 && /\.\d\d/.test(digits))) cell.unit = "/shares";
  if (paragraph.place) cell.place = paragraph.place;
  const at = paragraph.lines?.findLast(({ from }) => from <= start + mention.digitsAt)?.at ?? paragraph.at;
  if (at) cell.at = at;
  return cell;
}
