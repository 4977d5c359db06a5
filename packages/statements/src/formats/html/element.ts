import { localName } from "../../inline/names.js";

/** What the reader does at an element's tags. `foreign` is one of another namespace, such as inline XBRL's. */
type Kind = "cell" | "row" | "section" | "column" | "table" | "pre" | "block" | "page" | "foreign" | "inline";

/** What a tag's name says, worked out once for all the tags of that name. */
export interface Element {
  /** In lower case, and without the prefix of HTML's own elements. */
  readonly name: string;
  readonly local: string;
  readonly kind: Kind;
  /** It has no content and no closing tag. */
  readonly isVoid: boolean;
  readonly isRoot: boolean;
  /** The header of inline XBRL. */
  readonly isHeader: boolean;
  readonly isUnprinted: boolean;
  readonly isBold: boolean;
  /** By how much browsers enlarge its type. */
  readonly enlarged: number;
}

const NAMES: Partial<Record<Kind, string>> = {
  cell: "td th",
  row: "tr",
  section: "tbody tfoot",
  column: "col colgroup",
  table: "table",
  pre: "pre",
  block: "p div br li hr h1 h2 h3 h4 h5 h6 center caption section dt dd",
  page: "html body",
};
const KINDS: ReadonlyMap<string, Kind> = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind as Kind] as const)),
);
const VOID = new Set("br hr img meta link input col area base wbr".split(" "));
const HEADING_SIZES: ReadonlyMap<string, number> = new Map(
  Object.entries({ h1: 2, h2: 1.5, h3: 1.17, h4: 1.05, h5: 1.02 }),
);

/** `prefix` is that of HTML's own elements, with its colon. */
export function elementOf(written: string, prefix: string | undefined): Element {
  const tag = written.toLowerCase();
  const name = prefix && tag.startsWith(prefix) ? tag.slice(prefix.length) : tag;
  return {
    name,
    local: localName(name),
    kind: name.includes(":") ? "foreign" : (KINDS.get(name) ?? "inline"),
    isVoid: VOID.has(name),
    isRoot: /(?:^|:)html$/.test(tag),
    isHeader: name.endsWith(":header"),
    isUnprinted: /(?:^|:)(?:script|style|title)$/.test(tag),
    isBold: /^(?:b|strong|h[1-6])$/.test(name),
    enlarged: HEADING_SIZES.get(name) ?? 1,
  };
}
