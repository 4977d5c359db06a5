import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAs } from "../src/index.js";
import { foldRun } from "../src/records/index.js";
import { runRecordSchema } from "../src/records/run-record.js";

const header = { kind: "run", version: 1, task: "t", name: "n", system: "s", settings: {}, expected: 2 };
const record = (id, status, repeat = 0) => ({ kind: "t", id, repeat, status });
const schema = runRecordSchema("t", {});
const keep = (value, where) => parseAs(schema, value, where);
const lines = (...values) => values.map((value) => (typeof value === "string" ? value : JSON.stringify(value)));

test("the latest header and the latest record of each item and repeat count", async () => {
  const log = lines(header, record("a", "failed"), record("a", "ok", 1), { ...header, expected: 4 }, record("a", "ok"));
  expect(await foldRun(log, keep)).toEqual({
    header: { ...header, expected: 4 },
    records: [record("a", "ok"), record("a", "ok", 1)],
  });
});

test("a log cut anywhere after its header keeps every whole record", async () => {
  const [first, ...rest] = lines(header, record("a", "ok"), record("b", "ok"), record("c", "ok"));
  const body = rest.join("\n");
  await fc.assert(
    fc.asyncProperty(fc.nat(body.length), async (length) => {
      const cut = body.slice(0, length).split("\n");
      const { records } = await foldRun([first, ...cut], keep);
      expect(records).toHaveLength(cut.filter((line) => line.endsWith("}")).length);
    }),
  );
});

test.each([
  [lines(header, '{"kind":"t","id', record("a", "ok")), /Line 2 of the run log is not a record/],
  [lines(record("a", "ok")), /does not start with a run's header/],
  [[], /does not start with a run's header/],
  [lines({ ...header, version: 2 }), /needs a newer fvb/],
  [lines(header, record("a", "fine")), /Line 2 of the run log is not valid at status/],
])("a damaged or foreign log is refused: %#", async (log, message) => {
  await expect(foldRun(log, keep)).rejects.toThrow(message);
});
