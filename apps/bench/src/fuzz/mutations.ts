import type { Random } from "@fvb/stats";

export type Mutation = (bytes: Buffer, random: Random) => Buffer;

/** Text that changes how what follows it is parsed. */
const TOKENS: readonly string[] = [
  "<",
  ">",
  '"',
  "</table>",
  "<table><tr><td>",
  "<!--",
  "&#x110000;",
  "\0",
  "\n",
  "(",
  ",",
  "|",
  "9".repeat(400),
  "1e999",
  "__proto__",
];

const EXTREMES: readonly string[] = ["", "0", "-1", "16384", "1048576", "4294967296", "9".repeat(30), "1e309", "NaN"];

function span(bytes: Buffer, random: Random, most: number): [number, number] {
  const start = random.int(bytes.length);
  return [start, Math.min(bytes.length, start + 1 + random.int(most))];
}

export const MUTATIONS = {
  cut: (bytes, random): Buffer => bytes.subarray(0, random.int(bytes.length)),
  drop(bytes, random): Buffer {
    const [start, end] = span(bytes, random, 20_000);
    return Buffer.concat([bytes.subarray(0, start), bytes.subarray(end)]);
  },
  repeat(bytes, random): Buffer {
    const [start, end] = span(bytes, random, 2 ** (1 + random.int(14)));
    const copies = Buffer.alloc(
      (end - start) * Math.ceil(random.int(2 ** (8 + random.int(12))) / (end - start)),
      bytes.subarray(start, end),
    );
    return Buffer.concat([bytes.subarray(0, end), copies, bytes.subarray(end)]);
  },
  corrupt(bytes, random): Buffer {
    const copy = Buffer.from(bytes);
    for (let left = 1 + random.int(2 ** random.int(6)); left > 0; left--)
      copy[random.int(copy.length)] = random.int(256);
    return copy;
  },
  insert(bytes, random): Buffer {
    const at = random.int(bytes.length);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(random.pick(TOKENS)), bytes.subarray(at)]);
  },
  /** Counts, sizes and references are numbers too. */
  renumber(bytes, random): Buffer {
    const text = bytes.toString("latin1");
    const numbers = [...text.matchAll(/\d+/g)];
    const changed = new Set(
      numbers.length > 0 ? Array.from({ length: 1 + random.int(8) }, () => random.pick(numbers).index) : [],
    );
    return Buffer.from(
      text.replace(/\d+/g, (number, at) => (changed.has(at) ? random.pick(EXTREMES) : number)),
      "latin1",
    );
  },
} satisfies Record<string, Mutation>;
