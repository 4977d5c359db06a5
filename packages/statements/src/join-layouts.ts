import type { Position } from "@fvb/taxonomy";
import type { Grid, Layout } from "./grid.js";

/** Makes a document and its exhibits one, whose details are the first's. Each position names its file, if they are several. */
export function joinLayouts(layouts: readonly Layout[], files: readonly string[] = []): Layout {
  const [first = { grids: [] }] = layouts;
  if (layouts.length < 2) return first;
  const several = new Set(files).size > 1;
  const grids = layouts.flatMap(({ grids: own, below }, index): Grid[] => {
    const all: Grid[] = [...own, { rows: [], layout: "table", above: below }];
    if (!several) return all;
    const name = (item: { at?: Position }): void => {
      if (item.at) item.at = { file: files[index], ...item.at };
    };
    for (const { rows, above = [] } of all) {
      above.forEach(name);
      for (const row of rows) [row, ...row.cells].forEach(name);
    }
    return all;
  });
  const statements = layouts.flatMap((layout) => layout.statements ?? []);
  const notices = [...new Set(layouts.flatMap((layout) => layout.notices ?? []))];
  return { ...first, grids, below: [], statements, ...(notices.length > 0 && { notices }) };
}
