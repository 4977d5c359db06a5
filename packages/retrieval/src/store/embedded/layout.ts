// The tables of a segment are rows of 32-bit integers. These give each table's width and its columns' places.

/** One row for each term, in order, and a last one that marks where the last term ends. */
export const TERM = { width: 2, word: 0, postings: 1 } as const;
export const PASSAGE = { width: 4, chunk: 0, start: 1, end: 2, length: 3 } as const;
export const CHUNK = { width: 4, offset: 0, bytes: 1, digest: 2, filing: 3 } as const;

/** A posting is a passage's number, with the term's frequency in its low bits. */
export const FREQUENCY_BITS = 8;
export const MOST_FREQUENCY: number = 2 ** FREQUENCY_BITS - 1;

export function cell(table: Uint32Array, width: number, row: number, column: number): number {
  return table[row * width + column] as number;
}
