import { parseStatements } from "@fvb/taxonomy";
import { magnitudeBand } from "@fvb/taxonomy/records";
import { describe, expect, it } from "vitest";
import { buildCorpus, Composition, chooseSplits } from "../src/index.js";
import { company, withRow } from "./statements.js";

function source(name, interest, details = {}) {
  const set = withRow(company(name), 2, ["Interest paid", interest, 2_176]);
  return { name: `${name}.csv`, set: parseStatements({ ...set, company: { name, ...details } }) };
}

async function corpusOf(sources, options) {
  const instances = [];
  for await (const instance of buildCorpus(sources, options)) instances.push(instance);
  return instances;
}

const three = () => [source("Alder", 1_001), source("Birch", 1_002), source("Cedar", 1_003)];

describe("buildCorpus", () => {
  it("leaves out a source that is inconsistent or repeated, with the reason", async () => {
    const broken = { name: "broken.csv", set: parseStatements(withRow(company(), 1, ["Cash", 99, 17_902])) };
    const reasons = [];
    const onLeftOut = (name, reason) => reasons.push(`${name}: ${reason}`);
    const corpus = await corpusOf([broken, source("Alder", 1_001), source("Again", 1_001)], { onLeftOut });
    expect(corpus.filter(({ label }) => label.status === "clean")).toHaveLength(1);
    expect(reasons).toEqual([
      expect.stringMatching(/^broken.csv: It fails its own checks: .*99/),
      "Again.csv: It has the same statements as Alder.csv",
    ]);
  });

  it("gives a filing the same instances whatever else is built, and mixes the filings", async () => {
    const together = await corpusOf(three());
    expect(together.filter(({ label }) => label.company === "Birch")).toEqual(await corpusOf([three()[1]]));
    expect(new Set(together.slice(0, 20).map(({ label }) => label.company)).size).toBe(3);
  });

  it("keeps a company that respells its name in one cluster", async () => {
    const corpus = await corpusOf([source("ALDER INC", 1, { cik: "42" }), source("Alder Inc.", 2, { cik: "0000042" })]);
    expect(new Set(corpus.map(({ label }) => label.company))).toEqual(new Set(["ALDER INC"]));
  });

  it("makes a clean instance of each filing in a document that holds several", async () => {
    const statements = three().flatMap(({ name, set }) => set.statements.map((each) => ({ ...each, filing: name })));
    expect(await corpusOf([{ name: "facts.json", set: { statements } }], { types: [] })).toHaveLength(3);
  });
});

describe("splits", () => {
  it("sample every clean instance and two of each subtype and size, the same in each rendering", async () => {
    const corpus = await corpusOf(three());
    const { sample } = await chooseSplits(corpus);
    const cells = corpus
      .filter(({ id }) => sample.has(id))
      .map(({ label: { errors } }) =>
        errors.map(({ subtype, magnitude }) => subtype + magnitudeBand(magnitude)).join(),
      );
    expect(cells.filter((cell) => cell === "")).toHaveLength(3);
    expect(cells).toHaveLength(3 + 2 * (8 * 4 + 4));
    expect(new Set(cells).size).toBe(1 + 8 * 4 + 4);
    expect((await chooseSplits(await corpusOf(three(), { view: "abridged" }))).sample).toEqual(sample);
  });

  it("balance the clean instances with as many observable errors", async () => {
    const corpus = await corpusOf(three(), { view: "abridged" });
    const { balanced } = await chooseSplits(corpus);
    const composition = new Composition();
    for (const { id, label } of corpus) if (balanced.has(id)) composition.add(label);
    expect(composition.byStatus).toEqual({ clean: 3, error: 3, "not-enough-information": 0 });
  });

  describe("of twenty companies with two filings each", () => {
    const sources = Array.from({ length: 40 }, (_, at) => {
      const { name, set } = source(`Company ${at % 20}`, 1_000 + at);
      return { name, set: { ...set, periodEnd: `${2024 + Math.floor(at / 20)}-12-31` } };
    });
    const built = corpusOf(sources, { types: ["AE"], magnitudes: [1, 5] });
    const labelsIn = async (ids) => (await built).filter(({ id }) => ids.has(id));

    /** The balanced accuracy of flagging a text with a line that most of its filing's copies lack. */
    function voteScore(instances) {
      const isFlagged = ({ text, label }) => {
        const copies = instances.filter(
          (other) => other.label.company === label.company && other.label.filing === label.filing,
        );
        return text
          .split("\n")
          .some((line) => copies.filter((copy) => copy.text.includes(line)).length < copies.length / 2);
      };
      const share = (status) => {
        const some = instances.filter(({ label }) => label.status === status);
        return some.filter(isFlagged).length / some.length;
      };
      return (share("error") + 1 - share("clean")) / 2;
    }

    it("give a vote among copies nothing in the test and balanced splits, though it solves the corpus", async () => {
      const { test, balanced } = await chooseSplits(await built);
      expect(voteScore(await built)).toBeGreaterThan(0.95);
      expect([voteScore(await labelsIn(test)), voteScore(await labelsIn(balanced))]).toEqual([0.5, 0.5]);
      expect([test.size, balanced.size]).toEqual([20, 80]);
    });

    it("test each company once, half of them clean, and none that is trained on", async () => {
      const { test, train } = await chooseSplits(await built, 3, 0.5);
      const companies = async (ids) => new Set((await labelsIn(ids)).map(({ label }) => label.company));
      const [tested, trained] = [await companies(test), await companies(train)];
      expect([test.size, tested.size, trained.size, new Set([...tested, ...trained]).size]).toEqual([10, 10, 10, 20]);
      expect((await labelsIn(test)).filter(({ label }) => label.status === "clean")).toHaveLength(5);
    });
  });
});
