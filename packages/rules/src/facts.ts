import type { Fact, Members } from "@fvb/taxonomy";
import type { Figure } from "./ledger.js";

export type Tagged = Figure & { readonly cell: { readonly fact: Fact } };

export function isTagged(figure: Figure): figure is Tagged {
  return figure.cell.fact !== undefined;
}

/** Turns the printed value into the tagged one, and back. */
export function tagSign(figure: Figure): 1 | -1 {
  return figure.cell.fact?.negated ? -1 : 1;
}

export function membersKey(members: Members | undefined, without?: string): string {
  if (!members) return "";
  const pairs: string[] = [];
  for (const axis in members) if (axis !== without) pairs.push(`${axis}=${members[axis]}`);
  return pairs.sort().join(",");
}

/** Period, unit and dimensions: what two facts must share to be added or compared. */
export function contextKey({ cell }: Tagged, withoutAxis?: string): string {
  const { period, members } = cell.fact;
  return `${period.start ?? ""}/${period.end}|${cell.unit ?? ""}|${membersKey(members, withoutAxis)}`;
}

export function factKey(figure: Tagged): string {
  return `${figure.cell.fact.concept}|${contextKey(figure)}`;
}
