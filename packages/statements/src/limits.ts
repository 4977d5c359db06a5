import { FvbError } from "@fvb/taxonomy";

/** What the readers refuse. The largest 10-K is about a tenth of `bytes`. */
export const LIMITS = {
  bytes: 200_000_000,
  /** Of a zip on disk, which may hold thousands of documents. */
  archiveBytes: 1_000_000_000,
  /** A zip in a gzip in a zip is as deep as anyone packs a filing. */
  wrappings: 3,
  /** Of all the parts of a workbook that are read. */
  unpackedBytes: 500_000_000,
  pages: 5_000,
  /** Of one table in HTML inside another. */
  nesting: 200,
  /** Rows times columns of one table. Reading and checking this many takes about 2 GB. */
  tableCells: 2_000_000,
  columns: 16_384,
} as const;

const MEANINGS: Record<keyof typeof LIMITS, string> = {
  bytes: "bytes in a file",
  archiveBytes: "bytes in a zip",
  wrappings: "archives inside one another",
  unpackedBytes: "bytes in an unpacked workbook",
  pages: "pages in a PDF",
  nesting: "tables inside one another",
  tableCells: "cells in a table",
  columns: "columns in a table",
};

export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString("en-US");
  throw new FvbError("limit", `The input is past the limit of ${most} ${MEANINGS[limit]}. Split it into parts.`);
}
