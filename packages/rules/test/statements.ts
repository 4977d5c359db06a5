import { verify } from "../src/index.js";

export { threeStatements } from "@fvb/dev/samples";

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
