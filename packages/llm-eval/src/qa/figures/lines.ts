import {
  findMentions,
  formatFigure,
  type Mention,
  type Row,
  remembered,
  roleOfLabel,
  type Statement,
  type StatementSet,
  type Word,
  wordsOf,
} from "@fvb/taxonomy";
import { findPrinted, restates } from "./printed.js";

/** Words that say nothing of which line is meant. */
const IDLE: ReadonlySet<Word["kind"]> = new Set([
  "filler",
  "verb",
  "link",
  "and",
  "to",
  "year",
  "number",
  "month",
  "mark",
  "stop",
]);
/** How an answer speaks of its source and its year. */
const SOURCE_WORDS = "according filing report passage fiscal fy ended period";

function stemsOf(words: readonly Word[]): number[] {
  return [...new Set(words.flatMap(({ kind, stem }) => (IDLE.has(kind) ? [] : stem)))];
}

/** The words since the figure before it, and the rest of its clause, which may be the name: "$5 of cash and loans". */
function wordsAround(claim: string, at: number): { mention: Mention; words: Word[] } | undefined {
  const mentions = findMentions(claim);
  const index = mentions.findIndex(({ start }) => start === at);
  const mention = mentions[index];
  if (!mention) return undefined;
  const before = wordsOf(claim.slice(mentions[index - 1]?.end, mention.start));
  const after = wordsOf(claim.slice(mention.end, mentions[index + 1]?.start));
  const end = after.findIndex(({ kind }) => kind === "mark" || kind === "stop" || kind === "and");
  return { mention, words: [...before, ...(end < 0 || after[0]?.kind === "link" ? after : after.slice(0, end))] };
}

/** A figure of a table, with the row and the other words that it stands under. */
interface Entry {
  row: Row;
  size: number;
  above: string[];
}

/**
 * Gives a check of an answer's figures against the tables of `text`. It says so if the figure at a place in a claim has
 * the very name of one row, and is printed only in others. It needs no period, and so reaches an answer's lists too.
 */
export function lineCheck(
  answer: string,
  set: StatementSet,
  text: string,
): (claim: string, at: number) => string | undefined {
  const idle = stemsOf(wordsOf(`${SOURCE_WORDS} ${set.company?.name ?? ""}`));
  const nameOf = (words: readonly Word[]): number[] => stemsOf(words).filter((stem) => !idle.includes(stem));
  const nameIn = remembered((label) => nameOf(wordsOf(label)));
  const [entries, figures, said] = [set.statements.flatMap(entriesOf), findPrinted(text), nameOf(wordsOf(answer))];
  return (claim, at) => {
    const { mention, words = [] } = wordsAround(claim, at) ?? {};
    const name = nameOf(words);
    const hasName = (label: string): boolean => name.every((stem) => nameIn(label).includes(stem));
    const named = entries.find(({ row }) => hasName(row.label) && nameIn(row.label).length === name.length)?.row;
    if (!mention || mention.kind === "percent" || name.length === 0 || !named) return undefined;
    const sizes = figures.filter((figure) => restates(mention, figure)).map((figure) => figure.mention.size);
    const holders = entries.filter(({ size }) => sizes.includes(size));
    const mayBeMeant = ({ row: { label }, above }: Entry): boolean => {
      const [role, other] = [roleOfLabel(named.label), roleOfLabel(label)];
      if (role && other) return role === other || (hasName(label) && nameIn(label).length === name.length);
      // "Americas" under "Net sales:" is net sales too, in an answer that speaks of the Americas.
      const isSpokenOf = nameIn(label).every((stem) => said.includes(stem));
      return hasName(label) || nameIn(label).length === 0 || (isSpokenOf && above.some(hasName));
    };
    // A figure that is printed more often than the tables hold it is in a sentence too.
    if (!holders[0] || holders.length < sizes.length || holders.some(mayBeMeant)) return undefined;
    const own = named.cells.flatMap((cell) => (cell ? formatFigure(cell.value, cell.decimals) : []));
    return `${mention.text} is printed for ${holders[0].row.label}. ${named.label} has ${own.join(" and ")}.`;
  };
}

function entriesOf({ title, columns, rows }: Statement): Entry[] {
  let heading = "";
  return rows.flatMap((row) => {
    if (row.cells.every((cell) => !cell)) heading = row.label;
    return row.cells.flatMap((cell, column) =>
      cell ? { row, size: Math.abs(cell.value), above: [title, heading, columns[column]?.label ?? ""] } : [],
    );
  });
}
