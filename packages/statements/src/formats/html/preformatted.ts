import type { Grid } from "../../grid.js";
import { readAligned } from "../aligned.js";

/** Collects the text of a `<pre>`, and gives it as lines of print that know where they stand in the HTML. */
export class Preformatted {
  #text = "";
  readonly #pieces: { from: number; offset: number }[] = [];

  add(text: string, offset: number): void {
    this.#pieces.push({ from: this.#text.length, offset });
    this.#text += text;
  }

  grids(): Grid[] {
    const { grids } = readAligned(this.#text);
    let index = 0;
    for (const row of grids.flatMap(({ rows }) => rows)) {
      row.place = undefined;
      for (const cell of row.cells) {
        const within = cell.at?.offset ?? 0;
        while ((this.#pieces[index + 1]?.from ?? Infinity) <= within) index++;
        const { from = 0, offset = 0 } = this.#pieces[index] ?? {};
        cell.at = { offset: offset + within - from };
      }
    }
    return grids;
  }
}
