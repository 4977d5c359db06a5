import { remembered } from "@fvb/taxonomy";

/** An element's attributes. XML parsers keep the names' case and HTML parsers lower it; either will do. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** An element's name in lower case, without its prefix. */
export const localName: (name: string) => string = /* @__PURE__ */ remembered((name) =>
  name.slice(name.indexOf(":") + 1).toLowerCase(),
);

const STANDARD_PREFIXES: readonly (readonly [RegExp, string])[] = [
  [/^https?:\/\/(?:[\w.]*fasb\.org|[\w.]*xbrl\.us)\/us-gaap\//, "us-gaap"],
  [/^https?:\/\/[\w.]*fasb\.org\/srt\//, "srt"],
  [/^https?:\/\/(?:xbrl\.sec\.gov|[\w.]*xbrl\.us)\/dei\//, "dei"],
  [/^https?:\/\/xbrl\.ifrs\.org\/.*\/(?:ifrs-full|full_ifrs)/, "ifrs-full"],
];

/** The usual prefix of a standard taxonomy, from its namespace or the address of its schema. */
export function standardPrefix(namespace: string): string | undefined {
  return STANDARD_PREFIXES.find(([pattern]) => pattern.test(namespace))?.[1];
}

/** `us-gaap:InterestPaidNet` is "Interest paid net". */
export const inWords: (concept: string) => string = /* @__PURE__ */ remembered((concept) =>
  concept
    .slice(concept.indexOf(":") + 1)
    .replace(/(?:Member|Abstract|RollForward)$/, "")
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .replace(/ [A-Z][a-z]/g, (start) => start.toLowerCase()),
);
