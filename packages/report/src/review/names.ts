import { remembered } from "@fvb/taxonomy";
import { columnName, tableName } from "../evidence/figures.js";
import type { Figure, Workpaper } from "../evidence/workpaper.js";
import type { NamedFigure } from "./file.js";

/** Amounts in a label change with the figures, and notes are renumbered. Years tell lines apart, and stay. */
const wordsOf = /* @__PURE__ */ remembered((label) =>
  (label.toLowerCase().match(/\p{L}+|(?<![\d,.])(?:19|20)\d\d(?!\d)/gu) ?? []).join(" "),
);

/** The same for a figure in any draft, whatever its value. */
function keyOf({ table, row, column, nth = 1 }: NamedFigure): string {
  return `${wordsOf(table)}|${wordsOf(row)}|${column.toLowerCase().replace(/\s/g, "")}|${nth}`;
}

export function sameValue(a: NamedFigure, b: NamedFigure): boolean {
  return a.value === b.value && (a.scale ?? 0) === (b.scale ?? 0);
}

/** Tells apart the figures of a whole document that have the same words, by their order. */
export function numbered(figures: readonly NamedFigure[]): NamedFigure[] {
  const seen = new Map<string, number>();
  return figures.map((figure) => {
    const key = keyOf(figure);
    const nth = (seen.get(key) ?? 0) + 1;
    seen.set(key, nth);
    return nth > 1 ? { ...figure, nth } : figure;
  });
}

/** A document's figures by their names, and back. */
export class Names {
  readonly #names: Map<Figure, NamedFigure>;
  readonly #figures: Map<string, Figure>;

  constructor({ figures }: Workpaper) {
    const names = numbered(figures.map(nameOf));
    this.#names = new Map(figures.map((figure, index) => [figure, names[index] as NamedFigure]));
    this.#figures = new Map([...this.#names].map(([figure, name]) => [keyOf(name), figure]));
  }

  of(figure: Figure): NamedFigure {
    return this.#names.get(figure) ?? nameOf(figure);
  }

  find(name: NamedFigure): Figure | undefined {
    return this.#figures.get(keyOf(name));
  }
}

function nameOf(figure: Figure): NamedFigure {
  const { table, row, cell } = figure;
  const name = { table: tableName(table), row: row.label, column: columnName(figure), value: cell.value };
  return cell.scale ? { ...name, scale: cell.scale } : name;
}

const made = /* @__PURE__ */ new WeakMap<Workpaper, Names>();

/** Made when first needed, since most documents have no review. */
export function namesOf(paper: Workpaper): Names {
  const names = made.get(paper) ?? new Names(paper);
  made.set(paper, names);
  return names;
}
