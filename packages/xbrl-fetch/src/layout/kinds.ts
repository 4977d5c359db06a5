import { kindOfRows, kindOfTitle, roleOfConcept, type StatementKind, says } from "@fvb/taxonomy";
import type { Labels } from "../xbrl/labels.js";
import type { Presentation } from "../xbrl/presentation.js";

const ZERO = { value: 0, decimals: 0 };

/** Each role's kind, by its content as well as its title and category. */
export function kindsOfRoles(roles: readonly Presentation[], labels: Labels): Map<Presentation, StatementKind> {
  const kinds = new Map(roles.map((role) => [role, role.kind ?? declaredKind(role)]));
  // A primary statement is sometimes filed under another category.
  const found = new Set(kinds.values());
  for (const role of roles) {
    if (kinds.get(role) !== "other" || says(role.title, "aside")) continue;
    const kind = contentKind(role);
    if (found.has(kind)) continue;
    kinds.set(role, kind);
    found.add(kind);
  }
  if (found.size > 1 || !found.has("other")) return kinds;
  // Of another taxonomy, only the labels say what the lines are.
  for (const role of roles) {
    const kind = kindOfRows(role.lines.map(({ concept }) => ({ label: labels.of(concept), cells: [ZERO] })));
    if (!found.has(kind)) kinds.set(role, kind);
    found.add(kind);
  }
  return kinds;
}

function declaredKind(role: Presentation): StatementKind {
  if (says(role.title, "aside") || (role.category ?? "Statement") !== "Statement") return "other";
  const titled = kindOfTitle(role.title);
  if (titled === "equity" || (!titled && !role.category)) return titled ?? "other";
  const content = contentKind(role);
  if (content !== "other") return content;
  const rollsForward = role.lines.some((line) => /periodStart/i.test(line.preferred));
  return titled ?? (rollsForward && says(role.title, "ownersFunds") ? "equity" : "other");
}

function contentKind({ lines }: Presentation): StatementKind {
  const roles = lines.flatMap(({ concept }) => roleOfConcept(concept) ?? []);
  return kindOfRows(roles.map((role) => ({ label: "", role, cells: [ZERO] })));
}
