import { frequencies } from "@fvb/stats";
import { fileName } from "../words.js";

/** A name for each run that no other has: its own, or else with its source, or else with its number too. */
export function distinctNames(runs: readonly { name: string; source: string }[]): string[] {
  const qualify = (names: string[], detail: (index: number) => string | number | undefined): string[] => {
    const counts = frequencies(names);
    return names.map((name, index) => (counts.get(name) === 1 ? name : `${name} (${detail(index)})`));
  };
  const files = runs.map(({ source }) => fileName(source).replace(/\.jsonl$/, ""));
  const filesDiffer = new Set(runs.map(({ name }, index) => `${name}/${files[index]}`)).size === runs.length;
  const withSources = qualify(
    runs.map(({ name }) => name),
    (index) => (filesDiffer ? files[index] : runs[index]?.source),
  );
  return qualify(withSources, (index) => index + 1);
}
