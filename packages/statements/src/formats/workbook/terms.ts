import type { Calculator, Found } from "./calculator.js";
import { type Expression, parseFormula } from "./formula.js";
import type { Sheet } from "./workbook.js";

/** A formula that only adds and subtracts numbers and cells of its own sheet. */
export interface Addition {
  terms: (Found & { value: number; weight: number })[];
  /** What the numbers typed into it come to. */
  typed: number;
}

export function additionOf(formula: string, sheet: Sheet, calculator: Calculator): Addition | undefined {
  if (/[*/^&<>="]/.test(formula)) return undefined;
  const addition: Addition = { terms: [], typed: 0 };
  /** `code` is 0 for an operand, which may be a number stored as text, or else that of a `SUBTOTAL`, or 1 in a `SUM`. */
  const add = (expression: Expression | undefined, weight: number, code: number): boolean => {
    if (expression?.kind === "constant") addition.typed += weight * Number(expression.value);
    if (expression?.kind === "range") {
      const own = (expression.sheet ?? sheet.name).toLowerCase() === sheet.name.toLowerCase();
      const found = own ? calculator.within(expression, sheet) : undefined;
      for (const { row, cell } of found && code > 1 ? calculator.subtotalled(found, code, sheet) : (found ?? [])) {
        const result = calculator.resultOf(cell, sheet);
        if (result === undefined) return false;
        const value = typeof result === "number" || (code === 0 && result !== "") ? Number(result) : Number.NaN;
        if (!Number.isNaN(value)) addition.terms.push({ row, cell, value, weight });
      }
      return found !== undefined;
    }
    if (expression?.kind !== "call") return expression !== undefined;
    const { name, operands } = expression;
    const [first, second] = operands;
    if (name === "+" || name === "-") return add(first, weight, 0) && add(second, name === "+" ? weight : -weight, 0);
    if (name === "SUM") return operands.every((each) => add(each, weight, 1));
    const subtotal = name === "SUBTOTAL" && first?.kind === "constant" ? Number(first.value) : 0;
    if (subtotal % 100 === 9) return operands.slice(1).every((each) => add(each, weight, subtotal));
    // Accounting packages round each sum to five places, only to clear binary noise.
    return name === "ROUND" && second?.kind === "constant" && Number(second.value) >= 2 && add(first, weight, 0);
  };
  return add(parseFormula(formula), 1, 0) ? addition : undefined;
}
