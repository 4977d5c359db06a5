import { english } from "./languages/english.js";
import { LANGUAGES } from "./languages/index.js";
import { anyOf, fold, lazily } from "./patterns.js";
import { remembered } from "./remembered.js";
import type { StatementKind } from "./statement.js";

const KINDS = Object.keys(english.titles) as StatementKind[];
const patternOf = /* @__PURE__ */ lazily((kind: StatementKind) => anyOf(LANGUAGES.map(({ titles }) => titles[kind])));

const kindNamed = /* @__PURE__ */ remembered((title): StatementKind | "" => {
  const text = fold(title);
  return KINDS.find((kind) => patternOf(kind).test(text)) ?? "";
});

/** The kind that a title names, if it names one. */
export function kindOfTitle(title: string): StatementKind | undefined {
  return kindNamed(title) || undefined;
}
