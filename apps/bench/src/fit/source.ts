import { writeFileSync } from "node:fs";
import type { Weights } from "./logistic.js";

export function writeWeights(all: Weights): void {
  const kinds = Object.entries(all).map(([kind, weights]) => {
    const pairs = Object.entries(weights)
      .map(([name, bits]) => `${name}: ${bits},`)
      .join(" ");
    return `  "${kind}": {\n${pairs.replace(/(.{1,115},)(?: |$)/g, "    $1\n")}  },\n`;
  });
  writeFileSync(
    "packages/rules/src/judge/weights.ts",
    `/** Written by \`pnpm fit\`: for each kind of claim, the bits that each piece of evidence adds to the odds of a mistake. */
// biome-ignore format: a kind's weights read best together, the heaviest for a mistake first
export const WEIGHTS: Readonly<Record<string, Readonly<Record<string, number>>>> = {\n${kinds.join("")}};\n`,
  );
}
