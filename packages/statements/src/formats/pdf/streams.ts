import { latin1toString } from "@exodus/bytes/single-byte.js";
import { checkLimit } from "../../limits.js";
import { inflatedSize } from "./inflate.js";

const DEFLATED = /\/Filter\s*\[?\s*\/FlateDecode/;
/** Pictures, font programs and attachments are most of a file, and hold none of its text. PDFium mends the index. */
const NO_TEXT = /\/Subtype(?!\s*\/Form)|\/Length1|\/EmbeddedFile|\/XRef/;
/** The length of what zlib puts before the deflated data. */
const HEADER = 2;

/**
 * Whether the compressed streams of an unencrypted PDF match their checksums. PDFium takes what it can unpack from a
 * damaged one, which is part of a page or other digits, and says nothing.
 */
export function hasSoundStreams(pdf: Uint8Array): boolean {
  let unpacked = 0;
  const unpacks = (data: Uint8Array, raw: boolean): boolean => {
    const size = inflatedSize(data, raw);
    unpacked += size ?? 0;
    checkLimit("unpackedBytes", unpacked);
    return size !== undefined;
  };
  const streams = [...deflatedStreams(pdf)];
  const failed = streams.filter((data) => !unpacks(data, false));
  // Some writers get every checksum wrong or leave them all out, which no accident does.
  const isHabit = streams.length > 1 && failed.length === streams.length;
  return isHabit ? failed.every((data) => unpacks(data.subarray(HEADER), true)) : failed.length === 0;
}

/** PDFium gives no access to streams. Each stands between two keywords, after its object's dictionary. */
function* deflatedStreams(pdf: Uint8Array): Iterable<Uint8Array> {
  const text = latin1toString(pdf);
  const opening = />>\s*stream\r?\n?/g;
  let end = 0;
  while (opening.test(text)) {
    const start = opening.lastIndex;
    const before = text.slice(end, start);
    const dictionary = before.slice(before.lastIndexOf(" obj") + 1);
    end = text.indexOf("endstream", start);
    if (end < 0) return;
    if (DEFLATED.test(dictionary) && !NO_TEXT.test(dictionary) && /\S/.test(text.slice(start, end)))
      yield pdf.subarray(start, end);
    opening.lastIndex = end;
  }
}
