import { FvbError } from "@fvb/taxonomy";
import type { VerifiedDocument } from "../evidence/document.js";
import type { VerificationPageOptions } from "../evidence/page.js";
import { Workpaper } from "../evidence/workpaper.js";
import { Reviewed } from "../review/reviewed.js";
import { markingOf } from "./annotations.js";
import { officeKind, Parts } from "./parts.js";

export type OriginalKind = "pdf" | "xlsx" | "docx";

/** Which kind of file this is, if it is one that can be marked up. */
export function originalKind(bytes: Uint8Array): OriginalKind | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (head.startsWith("PK")) return officeKind(bytes);
  return head.includes("%PDF-") ? "pdf" : undefined;
}

/** A copy of the PDF, workbook or Word file that a document was read from, with marks, a legend and a summary. */
export async function markOriginal(
  original: Uint8Array,
  document: VerifiedDocument,
  { review, producedBy }: VerificationPageOptions = {},
): Promise<Uint8Array> {
  const kind = originalKind(original);
  if (!kind) throw new FvbError("usage", "Only a PDF, an XLSX workbook or a DOCX file can be marked up");
  const marking = markingOf(new Reviewed(new Workpaper(document), review), producedBy);
  if (kind === "pdf") return (await import("./pdf.js")).markPdf(original, marking);
  const parts = new Parts(original);
  if (kind === "xlsx") (await import("./xlsx.js")).markWorkbook(parts, marking);
  else (await import("./docx.js")).markWord(parts, marking, document.set?.prose ?? []);
  return parts.zipped();
}
