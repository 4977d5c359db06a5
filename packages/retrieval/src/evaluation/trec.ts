/** Large enough to survive the single precision of trec_eval. */
const STEP = 1e-5;

/** A ranking as lines of a TREC run, each chunk once. Its readers sort by score, so ties are broken in the order given. */
export function trecLines(queryId: string, hits: readonly { id: string; score: number }[], run: string): string {
  const field = (text: string): string => text.replace(/[\s\p{Cc}]/gu, encodeURIComponent);
  let ceiling = Number.POSITIVE_INFINITY;
  const seen = new Set<string>();
  const lines = hits
    .filter(({ id }) => seen.size < seen.add(id).size)
    .map(({ id, score }, rank) => {
      const shown = Math.min(score, ceiling);
      ceiling = shown - STEP * Math.max(1, Math.abs(shown));
      return `${field(queryId)} Q0 ${field(id)} ${rank + 1} ${shown.toFixed(6)} ${field(run)}\n`;
    });
  return lines.join("");
}
