import { FvbError } from "@fvb/taxonomy";

/** What the readers refuse. The largest 10-K is about a tenth of `bytes`. */
export const LIMITS = {
  bytes: 200_000_000,
  /** Of a zip on disk, which may hold thousands of documents. */
  archiveBytes: 1_000_000_000,
  /** A zip in a gzip in a zip is as deep as anyone packs a filing. */
  wrappings: 3,
  /** Of all the parts of a workbook or a PDF that are read. */
  unpackedBytes: 500_000_000,
  pages: 5_000,
  /** For one page of a PDF, under Node. A dense page takes a tenth of a second, and a malformed one may take minutes. */
  pageSeconds: 10,
  /** Of one table in HTML inside another. */
  nesting: 200,
  /** Rows times columns of one table. Reading and checking this many takes about 2 GB. */
  tableCells: 2_000_000,
  columns: 16_384,
} as const;

type Counted = Exclude<keyof typeof LIMITS, "pageSeconds">;

const MEANINGS: Record<Counted, string> = {
  bytes: "bytes in a file",
  archiveBytes: "bytes in a zip",
  wrappings: "archives inside one another",
  unpackedBytes: "bytes in an unpacked file",
  pages: "pages in a PDF",
  nesting: "tables inside one another",
  tableCells: "cells in a table",
  columns: "columns in a table",
};

export function checkLimit(limit: Counted, count: number): void {
  if (count <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString("en-US");
  throw new FvbError("limit", `The input is past the limit of ${most} ${MEANINGS[limit]}. Split it into parts.`);
}
