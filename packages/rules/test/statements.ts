import { threeStatements } from "@fvb/dev/samples";
import { RULES, verify } from "../src/index.js";

export { threeStatements };

export const titled = (title, rows, columns = ["2025"]) => ({ title, columns, rows });

/** The options that run one rule alone. */
export const only = (name) => ({ drop: RULES.map((rule) => rule.name).filter((other) => other !== name) });

/** A tagged table. A line is its concept, its figures for 2025 and 2024, and what else its facts carry. */
export function tagged(lines, rest = {}) {
  return {
    title: "Tagged table",
    kind: "other",
    columns: ["2025", "2024"],
    rows: lines.map(([concept, values, fact = {}]) => ({
      label: concept,
      members: fact.members,
      cells: ["2025-12-31", "2024-12-31"].map((end, index) =>
        values[index] == null
          ? null
          : { value: values[index], decimals: 0, fact: { concept, period: { end }, ...fact } },
      ),
    })),
    ...rest,
  };
}

export function findingsOf(statements, severity, options) {
  return verify(statements, options).findings.filter((finding) => finding.severity === severity);
}

/** The values that one rule suspects in the three statements, once they are changed. */
export function suspectsOf(rule, changes) {
  return findingsOf(threeStatements(changes), "error", only(rule))[0].suspects.map(({ value }) => value);
}
