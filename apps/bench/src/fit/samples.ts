import { EXTRACTED, FOOTED, NOT_WRONG, PRINTED, table, threeStatements, UNUSUAL, WRONG } from "@fvb/dev/samples";
import { type Change, filingOf, MISTAKES } from "@fvb/inject";
import { type Figure, figuresIn, verifySet } from "@fvb/rules";
import { readStatements } from "@fvb/statements";
import { parseStatements, type StatementSet } from "@fvb/taxonomy";
import { type Case, casesIn } from "./examples.js";
import type { Planted } from "./planter.js";

/** What a false alarm and a missed mistake cost. They are few beside the real documents, and each is a requirement. */
const [FALSE_ALARM, MISS] = [600, 40];

/** The small documents of the verifier's tests, with each figure that a check covers made wrong in turn. */
export async function sampleCases(): Promise<Case[]> {
  const typed = (name: string, input: unknown): [string, StatementSet] => [name, parseStatements(input)];
  const clean = [
    ...Object.entries(EXTRACTED).map(([name, input]) => typed(name, input)),
    ...Object.entries(FOOTED).map(([name, text]) => typed(name, table(text.replaceAll("*", "")))),
    ...(await Promise.all(
      Object.entries(PRINTED).map(async ([name, text]) => [name, await readStatements(text, { name })] as const),
    )),
    typed("three statements", threeStatements()),
  ];
  const odd = [
    ...Object.entries(NOT_WRONG).map(([name, text]) => typed(name, table(text))),
    ...UNUSUAL.map(([name, input]) => typed(name, input)),
  ];
  const casesOf = ([document, set]: readonly [string, StatementSet], copies: Planted[][]): Case[] => {
    const view = { name: "sample", set, cost: FALSE_ALARM, copies: copies.length };
    const cases = [...casesIn(view, { document, company: document, view: view.name }, () => false, copies)];
    return cases.map((each) => (each.mistake ? { ...each, weight: MISS } : each));
  };
  const wrong = Object.entries(WRONG).flatMap(([name, input]) => casesOf(typed(name, input), []));
  return [
    ...clean.flatMap((each) => casesOf(each, mistakesIn(each[1]))),
    ...odd.flatMap((each) => casesOf(each, [])),
    ...wrong.map((each) => ({ ...each, mistake: "sample" })),
  ];
}

function mistakesIn(set: StatementSet): Planted[][] {
  const { relations } = filingOf(set, verifySet(set).checks);
  const figures = [...new Set(relations.flatMap(figuresIn))].filter(
    ({ amount, measure }) => amount && measure === "money",
  );
  const planted = (name: string, change: Change): Planted[][] =>
    MISTAKES.filter((type) => type.name === name).map((type) => [{ type, changes: [change] }]);
  const raised = ({ cell: { value } }: Figure): number => Math.round(value * 1.013 + 9);
  return figures.flatMap((figure) => [
    ...planted("DR-Figure", { figure, value: raised(figure) }),
    ...planted("TR-Sign", { figure, value: -figure.cell.value }),
  ]);
}
