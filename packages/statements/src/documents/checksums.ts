import crc32 from "crc-32";

/** The signatures of a zip's end record, of zip64's, and of an entry in its index (PKWARE's APPNOTE, 4.3). */
const [END, END64, ENTRY] = [0x06054b50, 0x06064b50, 0x02014b50];
/** Stands for an offset that is in the zip64 record. */
const ELSEWHERE = 0xffffffff;

/**
 * Gives a function that throws unless an unpacked file is one of the zip's. fflate checks nothing, and a damaged
 * byte often unpacks to other digits.
 */
export function checkerOf(zip: Uint8Array): (unpacked: Uint8Array) => Uint8Array {
  let checksums: ReadonlySet<number> | undefined;
  // A file in a zip is asked for several times.
  const sound = new WeakSet<Uint8Array>();
  return (unpacked) => {
    if (sound.has(unpacked)) return unpacked;
    checksums ??= new Set(checksumsIn(new DataView(zip.buffer, zip.byteOffset, zip.length)));
    if (!checksums.has(crc32.buf(unpacked) >>> 0)) throw new Error("A file in the zip does not match its checksum.");
    sound.add(unpacked);
    return unpacked;
  };
}

function* checksumsIn(zip: DataView): Iterable<number> {
  const long = (at: number): number => zip.getUint32(at, true);
  const short = (at: number): number => zip.getUint16(at, true);
  let end = zip.byteLength - 22;
  while (long(end) !== END) end--;
  let at = long(end + 16) === ELSEWHERE ? long(long(end - 12) + 48) : long(end + 16);
  for (; long(at) === ENTRY; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) yield long(at + 16);
  // The files after a break would be missing without a word.
  if (at !== end && long(at) !== END64) throw new Error("The zip's index breaks off.");
}
