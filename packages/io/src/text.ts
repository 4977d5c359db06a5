const ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  return (await decoderFor(bytes)).decode(bytes);
}

/** A decoder for the text of which these bytes are the start, or a part. */
export async function decoderFor(
  bytes: Uint8Array,
): Promise<{ decode(bytes?: Uint8Array, options?: { stream?: boolean }): string }> {
  const { chardet } = await import("jschardet");
  const { getBOMEncoding, TextDecoder } = await import("@exodus/bytes/encoding-lite.js");
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return new TextDecoder(getBOMEncoding(bytes) ?? encoding?.replace("16-", "16") ?? "utf-8");
}
