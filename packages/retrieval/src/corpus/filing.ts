import { basename } from "node:path";
import { FvbError, groupBy, type StatementSet } from "@fvb/taxonomy";
import type { Chunk, ChunkMetadata, FilingDescription } from "../chunk.js";
import { familyOf, standardForm } from "../knowledge/forms.js";
import { DATE, isoDate } from "../text/dates.js";
import { type Block, markdownOf } from "./blocks.js";
import { isCover, readCover } from "./cover.js";
import { commonestName, ownNames } from "./entity-names.js";
import { estimateYear, quarterOf } from "./fiscal-period.js";
import { sectionsOf } from "./sections.js";

interface Part {
  text: string;
  place: Pick<ChunkMetadata, "item" | "section" | "page">;
}

/** Stands for the cover where no item's heading ends it. */
const COVER_BLOCKS = 150;
const SIGNED = new RegExp(String.raw`(?:duly caused|reasonable inquiry)[\s\S]{0,1500}?(${DATE})`, "gi");
const DATED = new RegExp(
  String.raw`\b(?:dated|filing date|date of this prospectus(?: supplement)? is|on or about)\W+(${DATE})`,
  "gi",
);

/** A document as its format gives it. */
interface ReadDocument {
  blocks: readonly Block[];
  set: StatementSet;
  /** The facts of an inline XBRL cover page, by name. */
  dei?: Readonly<Record<string, string>> | undefined;
  /** A hash of its content. */
  digest: string;
}

/** A document's items or, if it has pages, those. `known` outranks what the document says of itself. */
export function chunksOf({ blocks, set, dei = {}, digest }: ReadDocument, known: FilingDescription): Chunk[] {
  const pages = [...groupBy(blocks, ({ page }) => page)].map(([page, own]) => ({ own, page }));
  const isPaged = pages.every(({ page }) => page !== undefined);
  const paged = isPaged ? pages.map(({ own, page }) => ({ text: markdownOf(own), place: { page } })) : [];
  // An annual report may open with letters and pictures, before the cover of its form.
  const first = Math.max(
    0,
    paged.findIndex(({ text }) => isCover(text)),
  );
  const cover = isPaged
    ? paged
        .slice(first, first + 2)
        .map(({ text }) => text)
        .join("\n")
    : markdownOf(blocks.slice(0, COVER_BLOCKS));
  const stated = { ...defined(readCover(cover)), ...defined(taggedMetadata(set, dei)) };
  stated.company ??= known.company ?? commonestName(cover, blocks);
  if (set.statements.some(({ kind }) => kind !== "other") && !stated.form?.startsWith("424"))
    stated.periodEnd ??= isoDate(set.periodEnd ?? "");
  const parts: Part[] = isPaged
    ? paged
    : sectionsOf(blocks, known.form ?? stated.form ?? "").map(({ text, ...place }) => ({ text, place }));
  if (parts.length === 0) throw new FvbError("input", "It has no text. If it is a scan, run it through OCR.");
  const told = { filed: signingDate(parts), ...stated, ...defined(known) };
  const described: FilingDescription = { ...quarterOf(told, set.statements), ...told };
  // Other forms may define a target, a trust or an acquirer in the same words.
  const isPeriodic = ["annual", "quarterly"].includes(familyOf(described.form) ?? "");
  const aliases = [...new Set([...(described.aliases ?? []), ...(isPeriodic ? ownNames(blocks) : [])])];
  const filing = defined({
    ...described,
    ...(aliases.length > 0 && { aliases }),
    year: described.year ?? estimateYear(described),
  });
  const { company, ticker, year, quarter, form, source } = filing;
  const name = company ?? ticker ?? basename(source ?? "");
  const period = [year, quarter && `Q${quarter}`].filter(Boolean).join(" ");
  // The hash keeps two filings of one form and period apart, and lets a file that has moved be recognised.
  const doc = filing.doc ?? idOf([ticker ?? name.slice(0, 24), period.replace(" ", ""), form, digest.slice(0, 8)]);
  const counts = new Map<string, number>();
  return parts.map(({ text, place }, index) => {
    const suffix = place.page ? `p${place.page}` : place.item ? `item${place.item}` : `s${index + 1}`;
    const count = (counts.get(suffix) ?? 0) + 1;
    counts.set(suffix, count);
    const where = place.page
      ? `page ${place.page}`
      : [place.item && `Item ${place.item}`, place.section].filter(Boolean).join(": ");
    const title = [[name, period, form].filter(Boolean).join(" "), where].filter(Boolean).join(", ");
    return {
      id: `${doc}_${suffix}${count > 1 ? `_${count}` : ""}`,
      title,
      text,
      metadata: { ...filing, doc, ...place },
      ...(source && { origin: source }),
      ...(index === 0 && { statements: set.statements }),
    };
  });
}

function idOf(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => part?.replace(/[^\p{L}\p{N}-]+/gu, "") || []).join("_");
}

function defined(metadata: FilingDescription): FilingDescription {
  return Object.fromEntries(Object.entries(metadata).filter(([, value]) => value !== undefined));
}

function taggedMetadata(
  { company, form, periodEnd }: StatementSet,
  dei: Readonly<Record<string, string>>,
): FilingDescription {
  // What is not tagged, the cover page tells better.
  if (!company?.cik) return {};
  return {
    company: company.name,
    ticker: /^[A-Z][A-Z.-]{0,6}$/.exec(company.ticker ?? "")?.[0],
    cik: Number(company.cik) || undefined,
    form: form && standardForm(form),
    periodEnd: isoDate(periodEnd ?? ""),
    year: Number(dei.DocumentFiscalYearFocus) || undefined,
    quarter: Number(/^Q([1-4])$/.exec(dei.DocumentFiscalPeriodFocus ?? "")?.[1]) || undefined,
  };
}

/** A document does not state when it was filed, but it is signed or dated on that day or just before. */
function signingDate(parts: readonly Part[]): string | undefined {
  const latest = (among: readonly Part[], pattern: RegExp): string | undefined =>
    among
      .flatMap(({ text }) => [...text.matchAll(pattern)].flatMap(([, date = ""]) => isoDate(date) ?? []))
      .sort()
      .at(-1);
  return latest(parts, SIGNED) ?? latest(parts.slice(0, 1), DATED);
}
