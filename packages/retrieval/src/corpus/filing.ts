import { hash } from "node:crypto";
import { basename } from "node:path";
import { FvbError } from "@fvb/taxonomy";
import type { Chunk, ChunkMetadata, FilingMetadata } from "../chunk.js";
import { standardForm } from "../knowledge/forms.js";
import { DATE, isoDate } from "../text/dates.js";
import { markdownOf, plainBlocks } from "./blocks.js";
import { readCover } from "./cover.js";
import { estimateYear } from "./fiscal-period.js";
import { sectionsOf } from "./sections.js";

interface Part {
  text: string;
  place: Pick<ChunkMetadata, "item" | "section" | "page">;
}

const COVER_BLOCKS = 150;
const SIGNED = new RegExp(String.raw`(?:duly caused|reasonable inquiry)[\s\S]{0,1500}?(${DATE})`, "gi");
const DATED = new RegExp(
  String.raw`\b(?:dated|filing date|date of this prospectus(?: supplement)? is|on or about)\W+(${DATE})`,
  "gi",
);

/**
 * The chunks of one document: the items of HTML, Markdown or text, or the pages of a PDF. `known` outranks what the
 * document says of itself.
 */
export async function chunkFiling(content: Uint8Array | string, known: FilingMetadata = {}): Promise<Chunk[]> {
  const isPdf = typeof content !== "string" && Buffer.from(content.subarray(0, 5)).toString() === "%PDF-";
  const { parts, stated } = isPdf ? await readPages(content) : await readSections(content, known.form);
  if (parts.length === 0) throw new FvbError("input", "It has no text. If it is a scan, run it through OCR.");
  const described: FilingMetadata = { filed: signingDate(parts), ...defined(stated), ...defined(known) };
  const filing = defined({ ...described, year: described.year ?? estimateYear(described) });
  const { company, ticker, year, quarter, form, source } = filing;
  const name = company ?? ticker ?? basename(source ?? "");
  const period = [year, quarter && `Q${quarter}`].filter(Boolean).join(" ");
  // The hash keeps two filings of one form and period apart, and lets a file that has moved be recognised.
  const digest = hash("sha256", content).slice(0, 8);
  const doc = filing.doc ?? idOf([ticker ?? name.slice(0, 24), period.replace(" ", ""), form, digest]);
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
    };
  });
}

function idOf(parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => part?.replace(/[^\p{L}\p{N}-]+/gu, "") || []).join("_");
}

function defined(metadata: FilingMetadata): FilingMetadata {
  return Object.fromEntries(Object.entries(metadata).filter(([, value]) => value !== undefined));
}

async function readPages(bytes: Uint8Array): Promise<{ parts: Part[]; stated: FilingMetadata }> {
  const { readPdfPages } = await import("./decode.js");
  // The PDF reader takes over the buffer that it is given.
  const pages = await readPdfPages(Uint8Array.from(bytes));
  const parts = pages.map((text, index) => ({ text, place: { page: index + 1 } })).filter(({ text }) => text.trim());
  return { parts, stated: readCover(pages.slice(0, 2).join("\n")) };
}

async function readSections(
  content: Uint8Array | string,
  form: string | undefined,
): Promise<{ parts: Part[]; stated: FilingMetadata }> {
  const { decodeText, readHtml } = await import("./decode.js");
  const text = typeof content === "string" ? content : await decodeText(content);
  if (text.includes("\0")) throw new FvbError("input", "It is neither text nor a PDF.");
  const isHtml = /<(?:html|body|pre)\b|^\s*<(?:div|p|table|h\d)\b/i.test(text.slice(0, 5000));
  const { blocks, facts } = isHtml ? readHtml(text) : { blocks: plainBlocks(text), facts: new Map() };
  const stated = { ...readCover(markdownOf(blocks.slice(0, COVER_BLOCKS))), ...defined(taggedMetadata(facts)) };
  const parts = sectionsOf(blocks, form ?? stated.form ?? "").map(({ text, ...place }) => ({ text, place }));
  return { parts, stated };
}

function taggedMetadata(facts: ReadonlyMap<string, string>): FilingMetadata {
  const form = facts.get("DocumentType");
  return {
    company: facts.get("EntityRegistrantName") || undefined,
    ticker: /^[A-Z][A-Z.-]{0,6}$/.exec(facts.get("TradingSymbol") ?? "")?.[0],
    cik: Number(facts.get("EntityCentralIndexKey")) || undefined,
    form: form ? standardForm(form) : undefined,
    periodEnd: isoDate(facts.get("DocumentPeriodEndDate") ?? ""),
    year: Number(facts.get("DocumentFiscalYearFocus")) || undefined,
    quarter: Number(/^Q([1-4])$/.exec(facts.get("DocumentFiscalPeriodFocus") ?? "")?.[1]) || undefined,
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
