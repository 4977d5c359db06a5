/** A sentence or a line of an answer, with the passages that it cites. */
interface Claim {
  start: number;
  end: number;
  cites: number[];
}

const CITATION = /[[【](?:\^|(?:source|passage|excerpt|evidence)s? )?(\d{1,3}(?: ?[,;–-] ?\d{1,3})*)[\]】]/gi;
/** A citation after the full stop still belongs to the sentence. */
const CLAIM_END =
  /(?<!\b(?:Inc|Corp|Co|Ltd|No|vs|approx|[A-Z]))[.!?](?: ?\[[\d,; –-]{1,30}\])*\.?(?= +[\p{Lu}*]|$)|\n/gu;
/** A wider span in brackets is no run of sources, and is not filled in. */
const LONGEST_RANGE = 30;

/** The numbers that a text cites as `[1]`, `[1, 2]` or `[1-3]`, each once. */
export function citationsIn(text: string): number[] {
  const lists = [...text.matchAll(CITATION)].flatMap(([, list = ""]) => list.split(/[,;]/));
  return [...new Set(lists.flatMap(expandRange))];
}

function expandRange(range: string): number[] {
  const [first = 0, last = first] = range.split(/[–-]/).map(Number);
  if (last < first || last - first > LONGEST_RANGE) return [first, last];
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

export function withoutCitations(text: string): string {
  return text.replace(new RegExp(` ?${CITATION.source}`, "gi"), "");
}

export function splitClaims(answer: string): Claim[] {
  const ends = [...answer.matchAll(CLAIM_END)].map((match) => match.index + match[0].length);
  return [...ends, answer.length].map((end, at) => {
    const start = ends[at - 1] ?? 0;
    return { start, end, cites: citationsIn(answer.slice(start, end)) };
  });
}
