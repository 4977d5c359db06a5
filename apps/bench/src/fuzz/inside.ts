import { deflateSync, gunzipSync, gzipSync, inflateSync } from "node:zlib";
import type { Random } from "@fvb/stats";
import { unzipSync } from "fflate";
import type { Mutation } from "./mutations.js";
import { zipped } from "./samples.js";

export interface Damage {
  bytes: Buffer;
  /** The name of the part that was damaged. */
  part: string;
}

/**
 * Damages what a packed file holds and packs it again, as a faulty writer would. Damage from outside seldom gets past
 * the unpacking. Gives nothing for a file that is not packed.
 */
export function damagedInside(name: string, bytes: Buffer, mutate: Mutation, random: Random): Damage | undefined {
  if (name.endsWith(".gz")) return { bytes: gzipSync(mutate(gunzipSync(bytes), random)), part: name.slice(0, -3) };
  if (name.endsWith(".pdf")) return inStream(bytes, mutate, random);
  if (!/\.(?:zip|xlsx|docx|ods)$/.test(name)) return undefined;
  const parts = unzipSync(bytes);
  const filled = Object.entries(parts).filter(([, content]) => content.length > 0);
  // Of two parts the larger, since most of the small ones are never read.
  const [one, other] = [random.pick(filled), random.pick(filled)];
  const main = filled.filter(([path]) => /(?:document|content|sheet\d+)\.xml$/.test(path));
  const [part, content] =
    main.length > 0 && random.int(2) ? random.pick(main) : one[1].length > other[1].length ? one : other;
  return { bytes: zipped({ ...parts, [part]: mutate(Buffer.from(content), random) }), part };
}

/** The stream's length and the file's index are left wrong, which PDFium mends. */
function inStream(bytes: Buffer, mutate: Mutation, random: Random): Damage | undefined {
  const streams = [...bytes.toString("latin1").matchAll(/(?<=stream\r?\n)x[\x9c\xda^][\s\S]*?(?=endstream)/g)];
  if (streams.length === 0) return undefined;
  const { index, 0: packed } = random.pick(streams);
  const content = inflateSync(bytes.subarray(index, index + packed.length));
  if (content.length === 0) return undefined;
  const pieces = [
    bytes.subarray(0, index),
    deflateSync(mutate(content, random)),
    bytes.subarray(index + packed.length - 1),
  ];
  return { bytes: Buffer.concat(pieces), part: `the stream at ${index}` };
}
