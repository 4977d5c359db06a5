import type { Row } from "../harness.js";

/** Our own examples, what users usually bring, and ten times that. */
export const SIZES = ["small", "usual", "tenfold"] as const;
export type Size = (typeof SIZES)[number];

export function countOf(size: Size, small: number, usual: number): number {
  return size === "small" ? small : size === "usual" ? usual : 10 * usual;
}

/** Names each piece of work, and gives the time that it takes at a size. */
export type Timings = Readonly<Record<string, (size: Size) => Promise<number>>>;

/**
 * Two rows for each piece of work. Where time grows in step with the input, the second row's ratio is 0.1 or more.
 * `FVB_BENCH_ONLY` is a pattern for the work to time.
 */
export async function* atEachSize(timings: Timings, unit: Row["unit"]): AsyncGenerator<Row> {
  const wanted = new RegExp(process.env.FVB_BENCH_ONLY ?? "");
  for (const [work, time] of Object.entries(timings).filter(([name]) => wanted.test(name))) {
    yield { work: `${work}, small`, unit, ours: await time("small") };
    const usual = { name: "the usual size", value: await time("usual") };
    yield { work: `${work}, tenfold`, unit, ours: await time("tenfold"), peer: usual };
  }
}
