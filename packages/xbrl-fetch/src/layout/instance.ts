import { inWords, OUTSIDE_DIMENSIONS, type TaggedCell } from "@fvb/statements/inline";
import { groupBy, remembered, type StatementSet } from "@fvb/taxonomy";
import type { Declarations } from "../declarations.js";
import type { InstanceFacts } from "../xbrl/instance.js";
import { narrativeOf } from "./narrative.js";
import { standardRoles } from "./standard.js";
import { layOutFacts } from "./statements.js";

export interface FilingReading {
  set: StatementSet;
  /** The titles of the primary statements that have no figures. */
  absent: string[];
}

/** Axes whose members have whole statements of their own, such as the parent company's beside the group's. */
const ANOTHER_WHOLE = /:Consolidated(?:AndSeparate\w*|OrNonConsolidated)Axis$/;

/** Each entity and each scenario of an instance has statements of its own, which are tied only to each other. */
export function layOutInstance(
  { cells, details }: InstanceFacts,
  declarations: Declarations,
  notes: boolean,
): FilingReading {
  const { sums, calculated } = declarations;
  const presented = declarations.roles.length > 0 ? declarations.roles : calculated;
  const shown = new Set(presented.flatMap(({ axes }) => [...axes.keys()]));
  const setsApart = remembered(
    (axis: string) => OUTSIDE_DIMENSIONS.includes(axis) || (ANOTHER_WHOLE.test(axis) && !shown.has(axis)),
  );
  const apart = groupBy(cells, ({ fact: { members = {} } }) =>
    Object.keys(members)
      .filter(setsApart)
      .map((axis) => (ANOTHER_WHOLE.test(axis) ? inWords(members[axis] ?? "") : members[axis]))
      .join(", "),
  );
  const readings = [...(apart.size > 0 ? apart : new Map([["", []]]))].map(([name, group]) => {
    const own = name ? group.map((cell) => without(cell, setsApart)) : group;
    const { roles, labels } =
      presented.length > 0 ? { roles: presented, labels: declarations.labels } : standardRoles(own);
    const { statements, absent } = layOutFacts({
      cells: own,
      tables: [],
      roles,
      sums,
      labels,
      notes,
      form: details.form,
    });
    const all = [...statements, ...(notes ? narrativeOf(own, statements, labels) : [])];
    if (apart.size < 2) return { statements: all, absent };
    const titled = all.map((each) => ({ ...each, title: name ? `${each.title} (${name})` : each.title, filing: name }));
    return { statements: titled, absent };
  });
  const absent = readings[0]?.absent.filter((title) => readings.every((each) => each.absent.includes(title))) ?? [];
  return { set: { ...details, statements: readings.flatMap(({ statements }) => statements) }, absent };
}

function without(cell: TaggedCell, drops: (axis: string) => boolean): TaggedCell {
  const { members: all = {}, ...fact } = cell.fact;
  const members = Object.entries(all).filter(([axis]) => !drops(axis));
  return { ...cell, fact: members.length > 0 ? { ...fact, members: Object.fromEntries(members) } : fact };
}
