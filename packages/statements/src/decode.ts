import { decodeText } from "@fvb/io/text";

const DECLARATION = /<(?:\?xml\b[^>]*encoding|meta\b[^>]*charset)\s*=\s*["']?([\w:.-]+)/i;

/** The text of a file, which if it is HTML or XML may say how it is encoded. */
export function decodeFile(bytes: Uint8Array): Promise<string> {
  return decodeText(bytes, DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 1024)))?.[1]);
}
