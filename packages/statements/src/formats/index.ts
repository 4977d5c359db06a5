import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { decodeAs, decodeHtml } from "../decode.js";
import type { Layout } from "../grid.js";
import { isRendered, readText } from "../text/read-text.js";

export interface Format<Content> {
  /**
   * Whether the file is in this format. Of bytes, `head` has the first few as characters; of text, a long start.
   * `extension` is in lower case, without the dot, and empty if there is none.
   */
  matches(head: string, extension: string): boolean;
  /** Gives grids for the interpreter, or finished statements. */
  read(content: Content): Promise<Layout | StatementSet>;
}

export interface TextFormat extends Format<string> {
  /** For a format that says how it is encoded. */
  decode?(bytes: Uint8Array): Promise<string>;
}

function refused(signature: RegExp, message: string): Format<Uint8Array> {
  return { matches: (head) => signature.test(head), read: () => Promise.reject(new FvbError("input", message)) };
}

/** Tried in order, before the bytes are taken as text. */
export const BINARY_FORMATS: Readonly<Record<string, Format<Uint8Array>>> = {
  pdf: {
    matches: (head) => head.includes("%PDF-"),
    read: async (bytes) => (await import("./pdf/index.js")).readPdf(bytes),
  },
  xlsx: {
    matches: (head) => /^PK[^\w\s]{2}/.test(head) && head.includes("\0"),
    read: async (bytes) => (await import("./xlsx/index.js")).readWorkbook(bytes),
  },
  xls: refused(
    /^\xd0\xcf.\xe0\xa1\xb1/,
    "This is an old Excel workbook (.xls), or one with a password. Open it in Excel and save it as .xlsx without a password, or as CSV.",
  ),
  image: refused(
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    "This is a picture. Run it through OCR and give the text, or give the statement as HTML, XLSX or CSV.",
  ),
};

/** Tried in order. What a file holds counts for more than what it is called. */
export const TEXT_FORMATS: Readonly<Record<string, TextFormat>> = {
  json: {
    matches: (head, extension) => extension === "json" || /^\s*(?:\[\s*)?\{\s*["}]/.test(head),
    decode: decodeAs,
    read: async (text) => (await import("./json.js")).readJson(text),
  },
  rendered: {
    matches: (head, extension) => extension !== "md" && isRendered(head),
    read: async (text) => readText(text),
  },
  html: {
    matches: (head, extension) =>
      /^(?:x?html?)$/.test(extension)
        ? /<[a-z]/i.test(head)
        : !isMarkdownName(extension) && /^\s*<[a-z?!]/i.test(head) && /<(?:html|body|table|div)\b/i.test(head),
    decode: decodeHtml,
    read: async (text) => (await import("./html/index.js")).readHtml(text),
  },
  markdown: {
    matches: (head, extension) =>
      isMarkdownName(extension) ||
      (extension !== "csv" && /^ *\|.*\| *\r?$|^[ :]*-{3,}[ :]*\||<table\b|^#+ \w|\*\*\w/m.test(head)),
    read: async (text) => (await import("./markdown.js")).readMarkdown(text),
  },
  delimited: {
    matches: (head, extension) => /^(?:csv|tsv|tab)$/.test(extension) || looksDelimited(head),
    read: async (text) => (await import("./delimited.js")).readDelimited(text),
  },
  aligned: {
    matches: () => true,
    read: async (text) => readText(text),
  },
};

function isMarkdownName(extension: string): boolean {
  return extension === "md" || extension === "markdown";
}

/** In most lines with a number, a delimiter rather than a space comes before the first figure. */
function looksDelimited(head: string): boolean {
  const lines = head.split(/[\r\n]+/).filter((line) => /\d/.test(line));
  const delimited = lines.filter(
    (line) => /(?:[^\d\s],|[;|]|(?<!\t)\t|^\d[\d-]{3,},)"?[-(\p{Sc}]{0,3}\d/u.test(line) && !/\S {3,}\S/.test(line),
  );
  return delimited.length > lines.length / 2;
}
