import { FvbError } from "@fvb/taxonomy";
import { extensionOf, type SourceFile } from "../documents/files.js";
import type { BinaryFormat, FolderFormat, Format, TextFormat } from "../format.js";
import { isRendered, readText } from "../text/read-text.js";
import { isSubmission } from "./sgml.js";
import { looksDelimited } from "./signs.js";

function refused(signature: RegExp, extensions: readonly string[], message: string): BinaryFormat {
  const read = (): Promise<never> => Promise.reject(new FvbError("input", message));
  return { takes: "bytes", extensions, matches: (head) => signature.test(head), read };
}

export const PDF: BinaryFormat = {
  takes: "bytes",
  extensions: ["pdf"],
  matches: (head) => head.includes("%PDF-") && !head.startsWith("PK"),
  read: async (bytes, { onPage }) => (await import("./pdf/index.js")).readPdf(bytes, onPage),
};

/** Tried in order, before the bytes are taken as text. */
const BINARY_FORMATS: Readonly<Record<string, BinaryFormat>> = {
  pdf: PDF,
  xlsx: {
    takes: "bytes",
    extensions: ["xlsx", "xlsm"],
    matches: (_head, _extension, paths) => paths.some((path) => /^xl\/[^/]+\.xml$/i.test(path)),
    read: async (bytes, options) => (await import("./xlsx/index.js")).readWorkbook(bytes, options),
  },
  docx: {
    takes: "bytes",
    extensions: ["docx", "docm"],
    matches: (_head, _extension, paths) => paths.some((path) => /^word\/[^/]+\.xml$/i.test(path)),
    read: async (bytes) => (await import("./docx/index.js")).readWord(bytes),
  },
  xls: {
    takes: "bytes",
    extensions: ["xls"],
    matches: (head) => /^\xd0\xcf.\xe0\xa1\xb1/.test(head),
    read: async (bytes, options) => (await import("./xls/index.js")).readOldWorkbook(bytes, options),
  },
  ods: {
    takes: "bytes",
    extensions: ["ods"],
    matches: (head, extension, paths) =>
      paths.includes("content.xml") && (extension === "ods" || head.includes("opendocument.spreadsheet")),
    read: async (bytes, options) => (await import("./ods/index.js")).readOpenDocument(bytes, options),
  },
  image: refused(
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    [],
    "This is a picture. Run it through OCR and give the text, or give the statement as HTML, XLSX or CSV.",
  ),
};

/** Tried in order. What a file holds counts for more than what it is called. */
const TEXT_FORMATS: Readonly<Record<string, TextFormat>> = {
  json: {
    extensions: ["json"],
    matches: (head, extension) =>
      extension === "json" ||
      /^(?:[^{<`|,\n]*(?:,[^{<`|,\n]*){0,3}\n){0,9}?\s*(?:\[\s*)?\{\s*["}]|^\s*\[\s*\[\s*"/.test(head),
    read: async (text) => (await import("./json.js")).readJson(text),
  },
  rendered: {
    extensions: [],
    matches: (head, extension) => extension !== "md" && isRendered(head),
    read: async (text) => readText(text),
  },
  submission: {
    extensions: [],
    matches: isSubmission,
    read: async (text, options) => (await import("./submission.js")).readSubmission(text, options),
  },
  html: {
    extensions: ["htm", "html", "xhtml"],
    matches: (head, extension) =>
      /^(?:x?html?)$/.test(extension)
        ? /<[a-z]/i.test(head)
        : !isMarkdownName(extension) && /^\s*<[a-z?!]/i.test(head) && /<(?:html|body|table|div)\b/i.test(head),
    read: async (text, options) => (await import("./html/index.js")).readHtml(text, options),
  },
  markdown: {
    extensions: ["md", "markdown"],
    matches: (head, extension) =>
      isMarkdownName(extension) ||
      /^```/m.test(head) ||
      (extension !== "csv" && /^ *\|.*\| *\r?$|^[ :]*-{3,}[ :]*\||<table\b|^#+ \w|\*\*\w/m.test(head)),
    read: async (text) => (await import("./markdown/index.js")).readMarkdown(text),
  },
  delimited: {
    extensions: ["csv", "tsv", "tab"],
    matches: (head, extension) => /^(?:csv|tsv|tab)$/.test(extension) || looksDelimited(head),
    read: async (text) => (await import("./delimited.js")).readDelimited(text),
  },
  aligned: {
    extensions: ["txt"],
    matches: () => true,
    read: async (text) => readText(text),
  },
};

/** A PDF's mark may stand anywhere in its first kilobyte. */
const SIGNATURE_LENGTH = 1024;
/** Enough to tell a format, without searching a large file for each. */
const HEAD_LENGTH = 65_536;

/** The caller's formats, and after them the built-in ones. */
export class Formats {
  readonly ofFolders: FolderFormat[] = [];
  readonly #binary: BinaryFormat[] = [];
  readonly #text: TextFormat[] = [];

  constructor(own: readonly Format[] = []) {
    for (const format of [...own, ...Object.values(BINARY_FORMATS), ...Object.values(TEXT_FORMATS)]) {
      if (format.takes === "files") this.ofFolders.push(format);
      else if (format.takes === "bytes") this.#binary.push(format);
      else this.#text.push(format);
    }
  }

  /** Whether a file with this ending is a document, where a folder holds it. */
  reads(extension: string): boolean {
    return (
      this.standsForFolder(extension) ||
      [...this.#binary, ...this.#text].some(
        (format) => format.extensions?.includes(extension) ?? format.matches("", extension, []),
      )
    );
  }

  standsForFolder(extension: string): boolean {
    return this.ofFolders.some(({ extensions }) => extensions.includes(extension));
  }

  binaryOf(file: SourceFile, paths: readonly string[]): BinaryFormat | undefined {
    const signature = String.fromCharCode(...file.head().subarray(0, SIGNATURE_LENGTH));
    return this.#binary.find((format) => format.matches(signature, extensionOf(file.name), paths));
  }

  textOf(text: string, extension: string): TextFormat {
    const head = text.slice(0, HEAD_LENGTH);
    const format = isBinary(head) ? undefined : this.#text.find((each) => each.matches(head, extension));
    if (format) return format;
    if (/^(?:[^\0]\0){8}|^(?:\0[^\0]){8}/.test(head))
      throw new FvbError("input", "The text is in UTF-16 with no byte-order mark. Save it as UTF-8.");
    const kinds = [...this.#binary, ...this.#text].flatMap(({ extensions }) => extensions?.slice(0, 1) ?? []);
    throw new FvbError(
      "input",
      `This is not a kind of file that can be read. Give one of .${[...new Set(kinds)].join(", .")}.`,
    );
  }
}

/** Text may hold a stray control character, but not many. */
function isBinary(head: string): boolean {
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 1 + head.length / 50;
}

function isMarkdownName(extension: string): boolean {
  return extension === "md" || extension === "markdown";
}
