import { FvbError, type StatementSet } from "@fvb/taxonomy";
import { decodeAs, decodeText } from "./decode.js";
import { BINARY_FORMATS, type Format, TEXT_FORMATS, type TextFormat } from "./formats/index.js";
import { interpret } from "./interpret/index.js";
import { checkLimit } from "./limits.js";

export interface ReadOptions {
  /** The file's name. Its extension hints at the format. */
  name?: string;
  /** Readers of your own text formats, tried before the built-in ones. */
  formats?: readonly TextFormat[];
}

const SIGNATURE_LENGTH = 1024;
const HEAD_LENGTH = 65_536;

/** Reads every table of figures in a document: HTML, XLSX, CSV, Markdown, aligned text, PDF or the model's JSON. */
export async function readStatements(content: Uint8Array | string, options: ReadOptions = {}): Promise<StatementSet> {
  checkLimit("bytes", content.length);
  const extension = /\.(\w+?)(?:\.gz)?$/.exec(options.name?.toLowerCase() ?? "")?.[1] ?? "";
  if (typeof content !== "string") {
    const signature = String.fromCharCode(...content.subarray(0, SIGNATURE_LENGTH));
    const binary = Object.values(BINARY_FORMATS).find((format) => format.matches(signature, extension));
    if (binary) return read(binary, content);
  }
  const head =
    typeof content === "string" ? content.slice(0, HEAD_LENGTH) : await decodeAs(content.subarray(0, HEAD_LENGTH));
  const format = textFormatOf(head.replace(/^\ufeff/, ""), extension, options.formats ?? []);
  const text =
    typeof content === "string" ? content.replace(/^\ufeff/, "") : await (format.decode ?? decodeText)(content);
  if (text.trim() === "") throw new FvbError("input", "The file is empty.");
  return read(format, text);
}

function textFormatOf(head: string, extension: string, own: readonly TextFormat[]): TextFormat {
  const format = isBinary(head)
    ? undefined
    : [...own, ...Object.values(TEXT_FORMATS)].find((each) => each.matches(head, extension));
  if (format) return format;
  throw new FvbError(
    "input",
    "This is not a kind of file that can be read. Give HTML, XLSX, CSV, Markdown, text, PDF or JSON.",
  );
}

async function read<Content>(format: Format<Content>, content: Content): Promise<StatementSet> {
  const found = await format.read(content);
  return "grids" in found ? interpret(found) : found;
}

/** Text may hold a stray control character, but not many. */
function isBinary(head: string): boolean {
  return (head.match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 1 + head.length / 50;
}
