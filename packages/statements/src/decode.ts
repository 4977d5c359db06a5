const ENCODINGS = { detectEncodings: ["ascii", "utf-8", "utf-8-sig", "utf-16", "windows-1252"], maxBytes: 2 ** 30 };

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const [{ detect }, { legacyHookDecode }] = await Promise.all([
    import("jschardet"),
    import("@exodus/bytes/encoding-lite.js"),
  ]);
  return legacyHookDecode(bytes, detect(bytes, ENCODINGS).encoding ?? undefined);
}
