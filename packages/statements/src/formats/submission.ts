import { FvbError } from "@fvb/taxonomy";
import type { ReadOptions } from "../format.js";
import type { Layout } from "../grid.js";
import { joinLayouts } from "../join-layouts.js";
import { readAligned } from "./aligned.js";
import { CUT_OFF, type NamedText, readHtmlDocuments } from "./html/index.js";
import { type Enclosure, enclosuresOf } from "./sgml.js";

/** Tagged data, which repeats the print, and what the SEC's viewer makes of it. A table of fees has contexts of its own. */
const DERIVED = /^(?:EX-(?:27|10[01])\b|EX-FILING FEES|XML$|JSON$)/;
const NOT_PRINT = /^\s*(?:<PDF>|<XML>|begin \d{3} )/;
const HTML = /<(?:html|body|div|font|td|p|pre)[\s>]/i;
const HEAD = 4000;

/** An EDGAR submission, taken apart. Each text is the whole file up to the end of a part, with that part's `start`. */
interface Submission {
  details: Pick<Layout, "company" | "form">;
  /** The form and its exhibits. */
  printed: (NamedText & { start: number; isHtml: boolean })[];
  /** The XBRL instance, schema and linkbases, each by itself. */
  xbrl: NamedText[];
  /** The pages in which the SEC's viewer shows the XBRL, in order. */
  rendered: NamedText[];
  cutOff: boolean;
}

export function openSubmission(text: string): Submission {
  const all = enclosuresOf(text);
  const [first, last] = [all[0], all.at(-1)];
  if (!first || !last)
    return {
      details: {},
      printed: [{ name: "", text, start: 0, isHtml: false }],
      xbrl: [],
      rendered: [],
      cutOff: /<(?:SEC-)?DOCUMENT>|-BEGIN PRIVACY/i.test(text) && !/<\/(?:SEC-)?DOCUMENT>|-END PRIVACY/i.test(text),
    };
  const headOf = ({ start, end }: Enclosure): string => text.slice(start, Math.min(end, start + HEAD));
  const header = text.slice(0, first.start);
  return {
    details: headerOf(header),
    printed: all
      .filter((each) => !DERIVED.test(each.type) && !NOT_PRINT.test(headOf(each)))
      .map((each) => ({ name: "", text: text.slice(0, each.end), start: each.start, isHtml: HTML.test(headOf(each)) })),
    xbrl: all
      .filter(({ type }) => type.startsWith("EX-101."))
      .map(({ name, start, end }) => ({
        name,
        text: text
          .slice(start, end)
          .trim()
          .replace(/^<XBRL>\s*|<\/XBRL>$/g, ""),
      })),
    rendered: all
      .filter(({ name }) => /^R\d+\.htm$/.test(name))
      .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1))
      .map(({ start, end }) => ({ name: "", text: text.slice(0, end), start })),
    cutOff:
      last.end === text.length || (header.includes("<SEC-DOCUMENT>") && !text.includes("</SEC-DOCUMENT>", last.end)),
  };
}

/** Reads a submission as one document: the form and its exhibits. Positions are those in the whole file. */
export function readSubmission(text: string, options: ReadOptions): Layout {
  const { printed, cutOff, details } = openSubmission(text);
  if (printed.length === 0) throw new FvbError("input", "The submission holds no document in HTML or plain text.");
  const pages = printed.filter(({ isHtml }) => isHtml);
  const layouts: Layout[] = [];
  let [line, counted] = [0, 0];
  for (const each of printed) {
    // Pages with inline XBRL share their contexts, so all are read together.
    if (each === pages[0]) layouts.push(readHtmlDocuments(pages, options).layout);
    if (each.isHtml) continue;
    line += text.slice(counted, each.start).split("\n").length - 1;
    counted = each.start;
    layouts.push(readAligned(each.text.slice(each.start), { offset: each.start, line }));
  }
  const layout = joinLayouts(layouts);
  // A page that its wrapper closes is whole, though its author left tags open.
  const notices = [...(layout.notices ?? []).filter((notice) => notice !== CUT_OFF), ...(cutOff ? [CUT_OFF] : [])];
  return { ...details, ...layout, notices: notices.length > 0 ? notices : undefined };
}

/** The first company in the header is the filer, or the one that the filing is about. */
function headerOf(header: string): Pick<Layout, "company" | "form"> {
  const [name, cik, form] = ["COMPANY CONFORMED NAME", "CENTRAL INDEX KEY", "CONFORMED SUBMISSION TYPE"].map((field) =>
    new RegExp(`${field}:[ \\t]*(.*)`).exec(header)?.[1]?.trim(),
  );
  return { ...(name && { company: { name, ...(cik && { cik }) } }), ...(form && { form }) };
}
