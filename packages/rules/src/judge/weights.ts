/** Written by `pnpm fit`: for each kind of claim, the bits of each piece of evidence. */
export const WEIGHTS: Readonly<Record<string, Readonly<Record<string, number>>>> = {};
