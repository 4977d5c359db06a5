import { FvbError } from "@fvb/taxonomy";

/** Each is several times what the largest filers need. */
export const LIMITS = {
  /** Of XML elements, and of lines in a presentation. */
  nesting: 1000,
  /** Of one statement's lines, which a presentation can multiply by naming a branch many times. */
  lines: 50_000,
  /** Of the facts that one statement admits. */
  periods: 500,
  /** Of one table: its rows times its columns. */
  cells: 2_000_000,
} as const;

export function checkCells(count: number): void {
  if (count > LIMITS.cells) throw new FvbError("limit", `A table is larger than the limit of ${LIMITS.cells} cells`);
}
