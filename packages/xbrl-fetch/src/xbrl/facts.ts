import type { TaggedCell } from "@fvb/statements/inline";
import type { Members } from "@fvb/taxonomy";
import { periodKey } from "./periods.js";

export function membersKey(members: Members | undefined): string {
  let key = "";
  for (const axis in members) key += `${axis}=${members[axis]} `;
  return key;
}

/** The same for every occurrence of one fact. */
export function factKey({ fact, unit }: TaggedCell): string {
  return `${fact.concept} ${periodKey(fact.period)} ${unit} ${membersKey(fact.members)}`;
}
