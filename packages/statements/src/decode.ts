const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"];

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const { chardet } = await import("jschardet");
  return decodeAs(
    bytes,
    chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? undefined,
  );
}

/** The text of an HTML file, in the encoding that it declares. */
export async function decodeHtml(bytes: Uint8Array): Promise<string> {
  const { default: sniff } = await import("html-encoding-sniffer");
  return decodeAs(bytes, sniff(bytes, { defaultEncoding: "UTF-8" }));
}

/** As the WHATWG Encoding Standard decodes: a byte-order mark overrides `encoding`, which is UTF-8 by default. */
export async function decodeAs(bytes: Uint8Array, encoding?: string): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  return legacyHookDecode(bytes, encoding);
}
