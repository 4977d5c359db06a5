import { readdirSync } from "node:fs";
import { dataPath, describeWith, examplePath } from "@fvb/dev";
import { buildDrafts, buildInstances, chooseSplits } from "@fvb/inject";
import { readDocument } from "@fvb/xbrl-fetch";
import { expect, it } from "vitest";
import { balancedAccuracy, rescaledVote, SHORTCUTS } from "../src/shortcuts.js";

async function expectNoShortcut(paths, options) {
  async function* sources() {
    for (const name of paths)
      yield { name, set: await readDocument(name, { notes: options.tiers[0] !== "statements" }) };
  }
  const instances = [];
  for await (const instance of buildDrafts(sources(), options)) instances.push(instance);
  expect(instances.length).toBeGreaterThanOrEqual(400);
  for (const [name, shortcut] of Object.entries(SHORTCUTS)) {
    expect.soft(balancedAccuracy(instances, shortcut), name).toBeLessThan(0.55);
  }
  const { test } = await chooseSplits(instances);
  const handedOut = instances.filter(({ id }) => test.has(id));
  expect(balancedAccuracy(handedOut, rescaledVote)).toBe(0.5);
}

it("has shortcuts that work where a corpus lets them", async () => {
  const set = await readDocument(examplePath("filing"));
  const paper = buildInstances(set);
  const clean = paper.find(({ label }) => label.status === "clean");
  const changed = paper.filter((each) => each !== clean);
  const copies = [...changed, ...changed.map(() => ({ ...clean }))];
  expect(balancedAccuracy(copies, SHORTCUTS["vote on figures"])).toBeGreaterThan(0.9);
  const marked = copies.map((each, at) => ({
    ...each,
    text: each.label.status === "clean" ? each.text : `${each.text}1.25`,
    label: { ...each.label, company: `${at % 10}` },
  }));
  expect(balancedAccuracy(marked, SHORTCUTS.classifier)).toBeGreaterThan(0.9);
});

describeWith("data", "no shortcut passes 0.55 on the drafts suite", () => {
  const filings = () =>
    readdirSync(dataPath("filings"))
      .sort()
      .map((name) => dataPath("filings", name));

  it("in the statements of every filing", () => expectNoShortcut(filings(), { tiers: ["statements"], pairs: 24 }));

  it("in the notes and reports of quarterly filings", () => {
    const quarterly = filings().filter((path) => path.includes("10q"));
    return expectNoShortcut(quarterly.slice(0, 6), { tiers: ["notes", "report"], pairs: 48 });
  }, 300_000);
});
