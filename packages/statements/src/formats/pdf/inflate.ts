import { Inflate } from "pako";
import { LIMITS } from "../../limits.js";

/** It takes a third of the time of pako, which is its port for browsers. fflate looks at no checksum. */
const zlib: typeof import("node:zlib") | undefined = globalThis.process?.getBuiltinModule?.("node:zlib");

/** Some writers state a smaller one than they use. */
const LARGEST_WINDOW = 15;

/** How many bytes a zlib stream holds, or nothing if it is damaged. One that is `raw` has no header or checksum. */
export function inflatedSize(data: Uint8Array, raw: boolean): number | undefined {
  if (zlib) {
    try {
      const options = { windowBits: LARGEST_WINDOW, maxOutputLength: LIMITS.unpackedBytes };
      return (raw ? zlib.inflateRawSync : zlib.inflateSync)(data, options).length;
    } catch {
      return undefined;
    }
  }
  let size = 0;
  const inflater = new Inflate({ raw, windowBits: LARGEST_WINDOW });
  inflater.onData = ({ length }) => {
    size += length;
  };
  return inflater.push(data, true) ? size : undefined;
}
