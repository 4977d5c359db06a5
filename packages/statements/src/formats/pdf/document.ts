import { FvbError } from "@fvb/taxonomy";
import { checkLimit } from "../../limits.js";

/** A run of text, in points from the top left of the page as it is read. */
export interface Run {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  width: number;
  size: number;
}

interface Item {
  str: string;
  transform: number[];
  width: number;
}

/** The text of each page in turn. Scripts never run, and no font or other file is fetched. */
export async function* pagesOf(bytes: Uint8Array): AsyncGenerator<Run[]> {
  checkLimit("bytes", bytes.length);
  const { getDocumentProxy } = await import("unpdf");
  // pdf.js takes over the buffer that it is given, so it gets a copy.
  const options = { isEvalSupported: false, useSystemFonts: false, disableFontFace: true, verbosity: 0 };
  const document = await getDocumentProxy(new Uint8Array(bytes), options).catch(refuse);
  try {
    checkLimit("pages", document.numPages);
    for (let number = 1; number <= document.numPages; number++) {
      const page = await document.getPage(number).catch(refuse);
      const { items } = await page.getTextContent().catch(refuse);
      yield upright(items.flatMap((item) => ("str" in item && item.str.trim() !== "" ? [item] : [])));
      page.cleanup();
    }
  } finally {
    await document.loadingTask.destroy();
  }
}

function refuse(cause: unknown): never {
  const locked = cause instanceof Error && cause.name === "PasswordException";
  const message = locked
    ? "The PDF needs a password. Save a copy without one."
    : "The PDF is damaged or cut off. Download or save it again.";
  throw new FvbError("input", message, { cause });
}

/** Turns the page so that most of its text runs left to right, as wide tables are often printed sideways. */
function upright(items: readonly Item[]): Run[] {
  const turnsOf = ({ transform: [a = 1, b = 0] }: Item): number =>
    (Math.round(Math.atan2(b, a) / (Math.PI / 2)) + 4) % 4;
  const counts = [0, 1, 2, 3].map((turns) => items.filter((item) => turnsOf(item) === turns).length);
  const turns = counts.indexOf(Math.max(...counts));
  const [cos, sin] = [Math.round(Math.cos((turns * Math.PI) / 2)), Math.round(Math.sin((turns * Math.PI) / 2))];
  return items
    .filter((item) => turnsOf(item) === turns)
    .map(({ str, width, transform: [, , c = 0, d = 0, x = 0, y = 0] }) => ({
      text: str,
      x: x * cos + y * sin,
      y: x * sin - y * cos,
      width,
      size: Math.hypot(c, d),
    }));
}
