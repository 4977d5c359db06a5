/** A stream of random choices that the same seed repeats on every platform. Not for secrets. */
export interface Random {
  /** At least 0 and below 1. */
  next(): number;
  /** A whole number, at least 0 and below `bound`. */
  int(bound: number): number;
  /** One of the items. Throws if there are none. */
  pick<Item>(items: readonly Item[]): Item;
  /** A copy in random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
  /** `count` of the items without replacement, or all of them if there are fewer. */
  sample<Item>(items: readonly Item[], count: number): Item[];
}

/** Doty-Humphrey's small fast counter generator, sfc32. Each character of the seed is stirred into its state. */
function sfc32(seed: string): () => number {
  let a = 0x9e3779b9 | 0;
  let b = 0x243f6a88;
  let c = 0xb7e15162 | 0;
  let counter = 1;
  const next = (): number => {
    const output = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  };
  for (let index = 0; index < seed.length; index++) {
    c ^= Math.imul(seed.charCodeAt(index), 0x85ebca6b);
    next();
  }
  // Seeds that differ in one character need a few rounds to diverge.
  for (let round = 0; round < 15; round++) next();
  return next;
}

export function createRandom(seed: number | string = 0): Random {
  const next = sfc32(String(seed));
  const int = (bound: number): number => Math.floor(next() * bound);

  function sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    const size = Math.max(0, Math.min(count, pool.length));
    for (let index = 0; index < size; index++) {
      const other = index + int(pool.length - index);
      [pool[index], pool[other]] = [pool[other] as Item, pool[index] as Item];
    }
    return pool.slice(0, size);
  }

  return {
    next,
    int,
    sample,
    shuffle: <Item>(items: readonly Item[]): Item[] => sample(items, items.length),
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError("There is nothing to pick from");
      return items[int(items.length)] as Item;
    },
  };
}
