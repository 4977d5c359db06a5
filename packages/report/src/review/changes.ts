import type { VerifiedDocument } from "../evidence/document.js";
import { documentName, tableName } from "../evidence/figures.js";
import { type Figure, type Item, Workpaper } from "../evidence/workpaper.js";
import { counted } from "../words.js";
import type { Draft, NamedFigure, Review } from "./file.js";
import { namesOf, numbered, sameValue } from "./names.js";

/** How a document differs from an earlier draft of it. */
export interface Changes {
  since: string;
  /** Each with what it was. */
  changed: Map<Figure, NamedFigure>;
  added: Figure[];
  removed: NamedFigure[];
  /** The items that the earlier draft did not have. The others are still open, or accepted. */
  fresh: Set<Item>;
  mended: Draft["findings"];
}

/** The review with a document as the draft that the next one is compared with. */
export function withDraft(review: Review, document: VerifiedDocument): Review {
  return document.set ? { ...review, draft: draftOf(new Workpaper(document)) } : review;
}

function draftOf(paper: Workpaper): Draft {
  const names = namesOf(paper);
  return {
    source: documentName(paper.document),
    tables: paper.tables
      .filter(({ earlier }) => !earlier)
      .map((table) => ({
        table: tableName(table),
        figures: table.figures.map((figure) => {
          const { row, column, value, scale = 0 } = names.of(figure);
          return [row, column, value, scale];
        }),
      })),
    findings: paper.items.map(({ name, message, subjects }) => ({
      name,
      message,
      subjects: subjects.map((figure) => names.of(figure)),
    })),
  };
}

/** Nothing, if the figures and the findings are the same. */
export function changesSince(draft: Draft, paper: Workpaper): Changes | undefined {
  const names = namesOf(paper);
  const earlier = numbered(
    draft.tables.flatMap(({ table, figures }) =>
      figures.map(([row, column, value, scale]) => ({ table, row, column, value, scale })),
    ),
  );
  const kept = new Set<Figure>();
  const changed = new Map<Figure, NamedFigure>();
  const removed: NamedFigure[] = [];
  for (const was of earlier) {
    const figure = names.find(was);
    if (!figure) removed.push(was);
    else if (!sameValue(was, names.of(figure))) changed.set(figure, was);
    if (figure) kept.add(figure);
  }
  const added = paper.figures.filter((figure) => figure.table.counted && !kept.has(figure));
  const fresh = new Set(paper.items);
  const mended = draft.findings.filter(({ subjects, message }) => {
    const figures = subjects.flatMap((name) => names.find(name) ?? []);
    const same = [
      ...figures.flatMap((figure) => figure.items.filter((item) => item.subjects.includes(figure))),
      ...paper.items.filter((item) => item.message === message),
    ];
    for (const item of same) fresh.delete(item);
    return same.length === 0;
  });
  if (changed.size + added.length + removed.length + fresh.size + mended.length === 0) return undefined;
  return { since: draft.source, changed, added, removed, fresh, mended };
}

/** "Since draft-1.pdf: 3 figures changed. Findings: 1 new, 2 mended, 1 still open." */
export function changesText({ since, changed, added, removed, fresh, mended }: Changes, open: readonly Item[]): string {
  const figures = [
    `${counted(changed.size, "figure")} changed`,
    added.length > 0 && `${added.length} added`,
    removed.length > 0 && `${removed.length} removed`,
  ];
  const still = open.filter((item) => !fresh.has(item)).length;
  return `Since ${since}: ${figures.filter(Boolean).join(", ")}. Findings: ${fresh.size} new, ${mended.length} mended, ${still} still open.`;
}
