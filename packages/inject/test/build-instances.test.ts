import { verifySet } from "@fvb/rules";
import { readText, renderStatements } from "@fvb/statements";
import { parseStatements } from "@fvb/taxonomy";
import { ERROR_SUBTYPES, instanceSchema, MAGNITUDES } from "@fvb/taxonomy/records";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildInstances, ERROR_TYPES, withoutLabel } from "../src/index.js";
import { aimedAt, company, withRow } from "./statements.js";

const changed = (options, set = company()) => buildInstances(set, options).filter(({ label }) => label.errors.length);
const clean = (options) => buildInstances(company(), options).find(({ label }) => label.status === "clean");
const cellsOf = (type) => changed({ types: [type] }).map(({ label }) => label.errors[0].cells[0]);
const figuresIn = (text) =>
  readText(text).statements.flatMap(({ rows }) =>
    rows.flatMap(({ cells }) => cells.flatMap((cell) => cell?.value ?? [])),
  );

describe("Algorithm 1", () => {
  it("makes one clean instance, and each of the twelve subtypes at its magnitudes", () => {
    const instances = buildInstances(company());
    expect(instances).toHaveLength(1 + 8 * 6 + 4);
    for (const [subtype, { magnitude }] of Object.entries(ERROR_SUBTYPES)) {
      const sizes = instances.flatMap(({ label }) => label.errors.filter((error) => error.subtype === subtype));
      expect(sizes.map((error) => error.magnitude).sort((a, b) => a - b)).toEqual(magnitude ? [magnitude] : MAGNITUDES);
    }
    for (const instance of instances) expect(instanceSchema.parse(instance)).toEqual(instance);
  });

  it.each([
    ["AE-Col", { label: expect.stringMatching(/^(Total|Net|Operating income)/), period: "2024-12-31" }],
    ["CL-NI/RE", { kind: "income-statement", original: 28_455 }],
    ["CL-NI/CFS", { kind: "cash-flow", original: 28_455 }],
    ["CL-Cash", { label: "Cash at end of year", original: 23_418 }],
    ["CL-D&A", { kind: "cash-flow", original: 6_412 }],
    ["YoY-Open", { kind: "balance-sheet", period: "2023-12-31" }],
    ["YoY-Chg", { label: expect.stringMatching(/increase|beginning/) }],
  ])("aims %s at its own figures", (type, expected) => {
    expect(cellsOf(type)).toMatchObject(MAGNITUDES.map(() => expected));
  });

  it("injects CL-D&A only where both statements show the same depreciation", () => {
    const set = withRow(company(), 0, ["Depreciation", 1_412, 987]);
    expect(changed({ types: ["CL-D&A"] }, withRow(set, 0, ["Cost of sales", 56_846, 54_273]))).toEqual([]);
  });

  it("changes exactly the labelled figures in the text, whatever the seed", () => {
    const before = figuresIn(clean().text);
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), fc.integer({ min: 1, max: 3 }), (seed, unrounded, errors) => {
        for (const { text, label } of changed({ seed, unrounded, errors, types: ["all"], magnitudes: [2] })) {
          const moves = figuresIn(text).flatMap((value, at) => (value === before[at] ? [] : `${before[at]} ${value}`));
          const cells = label.errors.flatMap((error) => error.cells);
          expect(moves.sort()).toEqual(cells.map((cell) => `${cell.original} ${cell.changed}`).sort());
          expect(label.errors).toHaveLength(errors);
        }
      }),
      { numRuns: 10 },
    );
  });

  it("draws both signs, and gives the same bytes for the same seed only", () => {
    const signs = changed().map(({ label }) =>
      label.errors[0].cells.map((cell) => Math.sign(cell.changed - cell.original)),
    );
    expect(signs.flat().filter((sign) => sign > 0).length).toBeGreaterThan(15);
    expect(signs.flat().filter((sign) => sign < 0).length).toBeGreaterThan(15);
    const bytes = (seed) => JSON.stringify(buildInstances(company(), { seed }));
    expect(bytes(7)).toBe(bytes(7));
    expect(bytes(7)).not.toBe(bytes(8));
  });

  it("makes no instance where rounding would undo the change, and no text twice", () => {
    expect(changed({ types: [aimedAt("Rent", 0.5)] })).toEqual([]);
    const texts = buildInstances(company(), { types: ["all"] }).map(({ text }) => text);
    expect(new Set(texts).size).toBe(texts.length);
  });
});

describe("labels", () => {
  it("lists the relations that an error breaks", () => {
    const [{ label }] = changed({ types: [aimedAt("Inventory", 10)] });
    const inventory = label.errors[0].cells[0].changed;
    expect([13_262, 16_210]).toContain(inventory);
    expect(label).toMatchObject({ status: "error", company: "Alder Tools Inc.", filing: "10-K 2024-12-31" });
    expect(label.broken).toMatchObject([
      { total: { label: "Total current assets", value: 40_307 }, computed: 23_418 + inventory + 2_153 },
    ]);
  });

  it.each([
    ["that no relation constrains", { types: [aimedAt("Interest paid", 20)] }, true],
    ["that rounding could explain", { types: [aimedAt("Rent", 5)] }, true],
    ["that is hidden", { types: [aimedAt("Prepaid rent", 20)], view: "abridged" }, false],
    ["whose sum has a hidden line", { types: [aimedAt("Inventory", 20)], view: "abridged" }, true],
  ])("has not enough information on a change %s", (_, options, visible) => {
    expect(changed(options)).toMatchObject([
      { label: { status: "not-enough-information", broken: [], errors: [{ cells: [{ visible }] }] } },
    ]);
  });

  it("keeps ids, order and the label-free copy silent about labels", () => {
    const places = [0, 1, 2, 3, 4].map((seed) =>
      buildInstances(company(), { seed }).findIndex(({ label }) => label.status === "clean"),
    );
    expect(new Set(places).size).toBeGreaterThan(2);
    for (const instance of buildInstances(company())) {
      expect(instance.id).toMatch(/^[0-9a-f]{16}$/);
      expect(Object.keys(withoutLabel(instance))).toEqual(["version", "id", "rendering", "text"]);
    }
  });
});

describe("renderings", () => {
  it("show the complete statements as they are printed elsewhere", () => {
    expect(clean().text).toBe(renderStatements(parseStatements(company())));
  });

  it("give the same error the same id", () => {
    const errors = (options) => changed(options).map(({ id, label }) => [id, label.errors[0].cells[0].original]);
    expect(errors({ view: "abridged", unrounded: true })).toEqual(errors());
  });

  it("round a changed figure unless told not to", () => {
    const types = [aimedAt("Inventory", 0.5)];
    expect(changed({ types })[0].text).toMatch(/14,(662|810) /);
    expect(changed({ types, unrounded: true })[0].text).toMatch(/14,(662\.32|809\.68) /);
  });

  it("abridge to the paper's lines, with comparatives in the balance sheet alone", () => {
    const { text, rendering } = clean({ view: "abridged" });
    expect(rendering).toBe("abridged");
    expect(text).toMatch(/Inventory +14,736 +13,281/);
    expect(text).not.toMatch(/Prepaid|88,152/);
  });
});

describe("further error types", () => {
  const digits = (value) => [...String(Math.abs(value))].sort().join("");
  it("swap digits, flip a sign and shift the scale", () => {
    const [[swap], [sign], [scale]] = ["TR-Swap", "TR-Sign", "TR-Scale"].map(cellsOf);
    expect(digits(swap.changed)).toBe(digits(swap.original));
    expect(sign.changed).toBe(-sign.original);
    expect([scale.original * 1000, Math.round(scale.original / 1000)]).toContain(scale.changed);
  });

  it("move a line with its subtotal, so that only the next sum breaks", () => {
    const instances = changed({ types: ["CO-Subtotal"], magnitudes: [10, 20] });
    expect(instances).toHaveLength(2);
    for (const { label } of instances) {
      const [, subtotal] = label.errors[0].cells;
      expect(label.status).toBe("error");
      expect(label.broken.filter(({ rule, total }) => rule === "sum" && total.label === subtotal.label)).toEqual([]);
    }
  });

  it("move an amount between two lines, so that every sum foots", () => {
    const instances = changed({ types: ["CO-Offset"] });
    expect(instances).toHaveLength(6);
    expect(instances.flatMap(({ label }) => label.broken).filter(({ rule }) => rule === "sum")).toEqual([]);
  });

  it("are checked like the built-in ones", () => {
    const doubling = { ...aimedAt("Inventory", 5), change: (figure) => [{ figure, value: figure.cell.value * 2 }] };
    expect(() => changed({ types: [doubling] })).toThrow('does not change "Inventory" by 5%');
    expect(new Set(ERROR_TYPES.map(({ name }) => name)).size).toBe(ERROR_TYPES.length);
  });
});

describe("a disguised company", () => {
  it("has another name and other amounts, and foots as exactly as before", () => {
    const real = figuresIn(clean().text).filter((value) => Math.abs(value) > 2);
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { text, label } = clean({ seed, disguise: true, types: [] });
        const sums = verifySet(readText(text)).checks;
        const values = figuresIn(text).filter((value) => Math.abs(value) > 2);
        expect(text).not.toContain("Alder");
        expect(label.company).toBe("Alder Tools Inc.");
        expect(values.filter((value, at) => value / real[at] < 1.25)).toEqual([]);
        expect(sums.length).toBeGreaterThan(15);
        const { statements } = readText(text);
        const printed = ({ statement, row, column }) => statements[statement].rows[row].cells[column].value;
        expect(sums.filter(({ computed, total }) => computed !== printed(total))).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });
});

describe("a disguised name", () => {
  it.each([
    ["ROYAL GOLD, INC", "Equity of Royal Gold, Inc. holders", /Equity of \w+\. holders/],
    ["The Birch & Pine Co", "Equity of BIRCH & PINE holders", /Equity of \w+ holders/],
    ["General Tools Corp", "General reserve of General Tools", /General reserve of (?!General)\w+ /],
    ["Plains Instruments", "Derivative Instruments", /Derivative Instruments/],
  ])("replaces %s in %s", (name, label, expected) => {
    const set = company(name);
    set.statements[2].rows.push([label, 1, 2]);
    expect(buildInstances(set, { disguise: true, types: [] })[0].text).toMatch(expected);
  });
});

describe("unfit input", () => {
  it.each([
    ["fails its own checks", withRow(company(), 1, ["Inventory", 14_836, 13_281]), {}],
    ["no balance sheet", Array(4).fill({ title: "Headcount", rows: { Sales: 12 } }), {}],
    ["Nothing in it can be checked", { title: "Balance sheet", rows: { Goodwill: 120 } }, {}],
    ['no error type "AE-Rows"', company(), { types: ["AE-Rows"] }],
    ["magnitudes", company(), { magnitudes: [0] }],
  ])("is refused: %s", (message, set, options) => {
    expect(() => buildInstances(set, options)).toThrow(message);
  });

  it("does not include a single statement, which gives the errors that it can", () => {
    const categories = changed({}, parseStatements(company().statements[1])).map(
      ({ label }) => label.errors[0].category,
    );
    expect(new Set(categories)).toEqual(new Set(["AE", "YoY", "MR"]));
  });
});
