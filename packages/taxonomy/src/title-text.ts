import { english } from "./languages/english.js";
import { LANGUAGES } from "./languages/index.js";
import { around, says } from "./meaning.js";
import { anyOf, fold, lazily } from "./patterns.js";
import { remembered } from "./remembered.js";
import type { StatementKind } from "./statement-kind.js";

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

/** A longer title crowds out the finding that names it. */
const LONGEST_NAME = 60;
/** Less than this is no subject, but the start of a sentence that was cut in the wrong place. */
const SHORTEST_NAME = 6;

/** A table's name in a message. Many tables have only a sentence above them, whose subject is then taken. */
export const shortTitle: (title: string) => string = /* @__PURE__ */ remembered((title) => {
  if (title.length <= LONGEST_NAME && !says(title, "pointsBelow")) return title;
  const rest = title.slice(around(title, "beforeSubject")?.words.length ?? 0);
  const subject = rest.slice(0, around(rest, "afterSubject")?.before.length);
  const name = subject.length < SHORTEST_NAME ? title : subject.charAt(0).toUpperCase() + subject.slice(1);
  if (name.length <= LONGEST_NAME) return name;
  return `${name.slice(0, LONGEST_NAME).replace(/(?:,? \p{Ll}{1,3})*,? \S*$/u, "")}…`;
});
