import { InvalidArgumentError } from "commander";

/** Parses an option that must be a number within bounds. */
export function numberBetween(least: number, most: number = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most) return value;
    const bounds = Number.isFinite(most) ? `from ${least} to ${most}` : `of ${least} or more`;
    throw new InvalidArgumentError(`Give a number ${bounds}.`);
  };
}

/** Parses an option that must be a whole number of `least` or more. */
export function integerFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number of ${least} or more.`);
  };
}

/** Parses an option that takes a list, separated by commas or by repeating the option. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())].filter(Boolean);
}
