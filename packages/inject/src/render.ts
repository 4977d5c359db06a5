import { renderStatements } from "@fvb/statements";
import type { Statement, StatementSet } from "@fvb/taxonomy";
import type { View } from "./view.js";

/**
 * Renders a view of changed copies of the clean statements. Rendering is most of an instance's cost, so a statement
 * that a copy shares with the clean set is rendered once.
 */
export function rendererOf(clean: StatementSet, view: View): (changed: StatementSet) => string {
  const render = (statement: Statement, index: number): string =>
    renderStatements({ statements: [view.of(statement, index)] });
  const heading = renderStatements({ ...clean, statements: [] });
  const texts = new Map(clean.statements.map((statement, index) => [statement, render(statement, index)]));
  return ({ statements }) =>
    [heading, ...statements.map((statement, index) => texts.get(statement) ?? render(statement, index))]
      .filter((text) => text.trim() !== "")
      .join("\n");
}
