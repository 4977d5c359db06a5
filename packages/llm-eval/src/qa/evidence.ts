/** A chunk of a filing. The chunks and hits of `@fvb/retrieval` are such. */
export interface Evidence {
  id: string;
  text: string;
  /** Fit for a citation: "Acme Corp 2024 10-K, Item 7". */
  title?: string;
  metadata?: {
    doc?: string;
    company?: string;
    ticker?: string;
    sic?: string;
    form?: string;
    year?: number;
    quarter?: number;
    item?: string;
    page?: number;
  };
  /** The part of `text` that a retriever matched. A cut keeps it. */
  passage?: string;
  /** The headings above that passage, which may give a table's title. */
  headings?: readonly string[];
}

/** Finds the `k` best chunks, best first. It sees nothing of a question but its text. */
export type Retriever = (question: string, k: number) => Promise<readonly Evidence[]>;

/** Fetches chunks by id, in the order asked. */
export type ChunkLookup = (ids: string[]) => Promise<readonly (Evidence | undefined)[]>;

/** The filing, and the item or page within it. */
export function sourceOf({ id, title, metadata = {} }: Evidence): string {
  const { company, year, quarter, form, item, page } = metadata;
  const filing = title?.trim() || [company, year, quarter && `Q${quarter}`, form].filter(Boolean).join(" ") || id;
  const places = [
    item !== undefined && !/\bitem /i.test(filing) && `Item ${item}`,
    page !== undefined && !/\b(?:page|p\.) ?\d/i.test(filing) && `page ${page}`,
  ];
  return [filing, ...places].filter(Boolean).join(", ").replace(/\s+/g, " ");
}
