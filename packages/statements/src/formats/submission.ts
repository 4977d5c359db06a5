import { FvbError } from "@fvb/taxonomy";
import type { ReadOptions } from "../format.js";
import type { Layout } from "../grid.js";
import { joinLayouts } from "../join-layouts.js";
import { readAligned } from "./aligned.js";
import { CUT_OFF, readHtmlDocuments } from "./html/index.js";

/** One of the files in EDGAR's SGML wrapper. */
interface Enclosure {
  type: string;
  /** Where its text starts and ends. */
  start: number;
  end: number;
}

/** Tagged data, which repeats the print, and what the SEC's viewer makes of it. A table of fees has contexts of its own. */
const DERIVED = /^(?:EX-(?:27|10[01])\b|EX-FILING FEES|XML$|JSON$)/;
const NOT_PRINT = /^\s*(?:<PDF>|<XML>|begin \d{3} )/;
const HTML = /<(?:html|body|div|font|td|p|pre)[\s>]/i;
const HEAD = 4000;

/** Reads an EDGAR submission as one document: the form and its exhibits. Positions are those in the whole file. */
export function readSubmission(text: string, options: ReadOptions): Layout {
  const all = enclosuresOf(text);
  const headOf = ({ start, end }: Enclosure): string => text.slice(start, Math.min(end, start + HEAD));
  const printed = all.filter((each) => !DERIVED.test(each.type) && !NOT_PRINT.test(headOf(each)));
  const [main] = printed;
  if (!main) throw new FvbError("input", "The submission holds no document in HTML or plain text.");

  const pages = printed.filter((each) => HTML.test(headOf(each)));
  const layouts: Layout[] = [];
  let [line, counted] = [0, 0];
  for (const each of printed) {
    // Pages with inline XBRL share their contexts, so all are read together.
    if (each === pages[0]) {
      const texts = pages.map(({ start, end }) => ({ name: "", text: text.slice(0, end), start }));
      layouts.push(readHtmlDocuments(texts, options).layout);
    }
    if (pages.includes(each)) continue;
    line += text.slice(counted, each.start).split("\n").length - 1;
    counted = each.start;
    layouts.push(readAligned(text.slice(each.start, each.end), { offset: each.start, line }));
  }
  const layout = joinLayouts(layouts);
  // A page that its wrapper closes is whole, though its author left tags open.
  const notices = (layout.notices ?? []).filter((notice) => notice !== CUT_OFF);
  const isWrapped = text.lastIndexOf("<SEC-DOCUMENT>", all[0]?.start) >= 0;
  if (all.at(-1)?.end === text.length || (isWrapped && !text.includes("</SEC-DOCUMENT>", all.at(-1)?.end)))
    notices.push(CUT_OFF);
  return { ...headerOf(text.slice(0, all[0]?.start)), ...layout, notices: notices.length > 0 ? notices : undefined };
}

function enclosuresOf(text: string): Enclosure[] {
  const enclosures: Enclosure[] = [];
  const opening = /<DOCUMENT>\s*<TYPE>([^\r\n<]*)[\s\S]{0,1000}?<TEXT>/g;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const closing = text.indexOf("</TEXT>", opening.lastIndex);
    const end = closing < 0 ? text.length : closing;
    enclosures.push({ type: (found[1] ?? "").trim().toUpperCase(), start: opening.lastIndex, end });
    opening.lastIndex = end;
  }
  return enclosures;
}

/** The first company in the header is the filer, or the one that the filing is about. */
function headerOf(header: string): Pick<Layout, "company" | "form"> {
  const [name, cik, form] = ["COMPANY CONFORMED NAME", "CENTRAL INDEX KEY", "CONFORMED SUBMISSION TYPE"].map((field) =>
    new RegExp(`${field}:[ \\t]*(.*)`).exec(header)?.[1]?.trim(),
  );
  return { ...(name && { company: { name, ...(cik && { cik }) } }), ...(form && { form }) };
}
