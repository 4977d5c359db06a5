import { legacyHookDecode, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/**
 * The text of a file in UTF-8, in UTF-16 or in Windows-1252, without its byte-order mark. `declared` is the encoding
 * that the file names, and stands in for Windows-1252. Files often name Unicode and are then saved as something else.
 */
export async function decodeText(bytes: Uint8Array, declared: string = ""): Promise<string> {
  const legacy = normalizeEncoding(declared)?.match(/^(?:windows|iso-8859|koi8|macintosh).*/)?.[0] ?? "windows-1252";
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, legacy);
  }
}
