import { remembered } from "@fvb/taxonomy";
import { wordsOf } from "../text/terms.js";

const setOf = (text: string): ReadonlySet<string> => new Set(wordsOf(text));

/** Words that never change which figure is meant. */
const FILLER =
  setOf(`a an the of in into on at as by for from with out toward and that this is are was were be been did do does
  has have had it its their they what how much many please tell me give show shown state find calculate compute determine
  compare report disclose list see need want know can could would like we i you express company firm value amount figure
  balance carrying fiscal year period end ended ending closing during terms usd dollar million billion thousand bn mn
  latest most recent last each there size big large about approximately roughly exactly actually money worth stand
  stood sit level get got put basis when hand back`);

/** Words that a question or a label may have without the other. */
const SOFT =
  setOf(`total net consolidated gaap reportable overall worldwide annual full whole entire own common segment business division
  generate earn make made bring brought come came post record recognize achieve deliver external provided used hold held to`);

/** The same, but only of a cost or a payment. */
const SPENDING = {
  cost: setOf("expense cost spend spent incur charge devote"),
  payment: setOf("expense cost spend spent incur cash pay paid payment invest return shareholders stockholders"),
};
export type Spending = keyof typeof SPENDING;

/** A phrase as the set of its words that matter. */
export const bagOf: (text: string) => readonly string[] = /* @__PURE__ */ remembered((text) => {
  const plain = text.replace(/ or (?:net )?loss\b|(?<=external) customers|\battributable(?: to)?(?: the)?\W*$/gi, "");
  return [...new Set(wordsOf(plain))].filter((word) => !FILLER.has(word));
});

/** The words of an XBRL name: `us-gaap:OperatingIncomeLoss`, `country:JP`. */
export function spelledOut(name: string): string {
  const [, prefix, local = ""] = /^(?:([^:]*):)?(.*)$/s.exec(name) ?? [];
  if (prefix === "country" && /^[A-Z]{2}$/.test(local)) {
    return new Intl.DisplayNames("en", { type: "region" }).of(local) ?? local;
  }
  return local
    .replace(/Member$/, "")
    .replace(/(?<=[A-Za-z][a-z]|\d)(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])/g, " ")
    .trim();
}

/** A label without its asides: "Marketing (Note 4)", "Receivables, net of allowances of $12". */
export function labelWords(label: string): readonly string[] {
  return bagOf(label.replace(/\([^()]*\)|,? (?:net of|less|including) .*/gi, " "));
}

export function withoutSoft(words: readonly string[], spending?: Spending): string[] {
  return words.filter((word) => !SOFT.has(word) && !(spending && SPENDING[spending].has(word)));
}

export function isWithin(words: readonly string[], ...others: (readonly string[])[]): boolean {
  return words.every((word) => others.some((other) => other.includes(word)));
}
