import { ROLES, remembered } from "@fvb/taxonomy";

const LONGEST_WORD = 16;
let known: ReadonlySet<string> | undefined;

/** The words of the roles' names and concepts, which are those that data vendors name their fields with. */
function vocabulary(): ReadonlySet<string> {
  known ??= new Set(
    Object.entries(ROLES)
      .flatMap(([role, { name, usGaap, ifrs }]) => [role, name, ...usGaap, ...ifrs])
      .flatMap((name) => name.match(/[A-Z]?[a-z]+/g) ?? [])
      .flatMap((word) => [word, word.length > 3 ? word.replace(/s$/, "") : word, word.length > 3 ? `${word}s` : word])
      .map((word) => word.toLowerCase()),
  );
  return known;
}

/** Databases lower the case of `totalCurrentAssets`. This parts such a name into its fewest words, if all are known. */
export function withSpaces(name: string): string {
  return /^(?:[a-z]{8,80}|[A-Z]{8,80})$/.test(name) ? parted(name) : name;
}

const parted: (name: string) => string = /* @__PURE__ */ remembered((name) => {
  const letters = name.toLowerCase();
  const best: (string[] | undefined)[] = [[]];
  for (let end = 1; end <= letters.length; end++) {
    for (let start = Math.max(end - LONGEST_WORD, 0); start < end - 1; start++) {
      const [before, word] = [best[start], letters.slice(start, end)];
      if (before && vocabulary().has(word) && before.length + 1 < (best[end]?.length ?? Infinity))
        best[end] = [...before, word];
    }
  }
  const words = best[letters.length] ?? [];
  return words.length > 1 ? words.join(" ") : name;
});
