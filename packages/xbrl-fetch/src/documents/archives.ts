import { FvbError } from "@fvb/taxonomy";
import { LIMITS, tooLarge } from "../limits.js";
import { baseName, inMemory, type SourceFile } from "./files.js";

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  const { gunzipSync } = await import("node:zlib");
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS.bytes });
  } catch (cause) {
    if (cause instanceof RangeError) throw tooLarge("The unpacked file");
    throw new FvbError("input", "The gzip file is cut off or damaged", { cause });
  }
}

/** Unpacks, in memory, the entries that `wanted` accepts by name. Their folders are dropped, so none can escape. */
export async function unzip(bytes: Uint8Array, wanted: (name: string) => boolean): Promise<SourceFile[]> {
  const { unzipSync } = await import("fflate");
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => {
        if (!wanted(baseName(name))) return false;
        total += Math.max(size, originalSize);
        if (total > LIMITS.bytes) throw tooLarge("The unpacked zip");
        return true;
      },
    });
    return Object.entries(entries).map(([name, content]) => inMemory(name, content));
  } catch (cause) {
    throw cause instanceof FvbError ? cause : new FvbError("input", "The zip file is cut off or damaged", { cause });
  }
}
