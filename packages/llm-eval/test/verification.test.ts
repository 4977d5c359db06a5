import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@fvb/dev";
import { verificationRecordSchema, withoutLabel } from "@fvb/taxonomy/records";
import { describe, expect, test } from "vitest";
import { createModel, estimateVerification, readGrid, readRun, runVerification } from "../src/index.js";
import { cleanInstance, errorInstance } from "./statements.js";

const corpus = [cleanInstance, errorInstance];
const PROMPTS = ["zero-shot", "few-shot", "checklist", "completeness", "abstain", "verifier-report"];
const NO_ERROR = '{"has_error": false}';

async function evaluate(options) {
  const out = options.out ?? join(scratchFolder(), "run.jsonl");
  const summary = await runVerification({ corpus, ...options, out });
  return { out, summary, ...(await readRun(out, (record) => verificationRecordSchema.parse(record))) };
}

async function promptsSent(options) {
  const sent = [];
  const system = createModel(({ prompt, system }) => {
    sent.push(`${system ?? ""}${prompt}`);
    return NO_ERROR;
  });
  await evaluate({ ...options, system });
  return sent;
}

test("rules finds the changed cell, and passes the clean instance", async () => {
  const { header, records } = await evaluate({ system: "rules" });
  expect(header).toMatchObject({ task: "verification", system: "rules", expected: 2 });
  expect(records).toMatchObject([
    { status: "ok", instance: { text: cleanInstance.text }, answer: { verdict: "clean" } },
    { answer: { verdict: "error", locatedRank: expect.any(Number), grade: "correct" } },
  ]);
});

test("a verifier's logged answers are replaced where it now answers otherwise, and only there", async () => {
  const { out, records } = await evaluate({ system: "rules" });
  const older = readFileSync(out, "utf8").replace('"verdict":"error"', '"verdict":"clean"');
  writeFileSync(out, older);
  expect((await evaluate({ system: "rules", out, limit: 1 })).records).toEqual(records);
  await evaluate({ system: "rules", out });
  expect(readFileSync(out, "utf8").slice(older.length).trimEnd().split("\n")).toHaveLength(1);
});

test("paper-rules records its discrepancy, and raises false alarms when it assumes completeness", async () => {
  expect((await evaluate({ system: "paper-rules" })).records[0].answer).toEqual({ verdict: "clean", discrepancy: 0 });
  const { records } = await evaluate({ system: "paper-rules", assumeComplete: true });
  expect(records[0].answer).toMatchObject({ verdict: "error", pattern: "incomplete-subtotal" });
});

test.each(PROMPTS)("no label, id or original value reaches the %s prompt", async (prompt) => {
  const sent = await promptsSent({ prompt });
  const blinded = corpus.map((instance, index) => ({ ...withoutLabel(instance), id: `${index}`, rendering: "" }));
  expect(sent).toEqual(await promptsSent({ prompt, corpus: blinded }));
  expect(sent[1]).toContain(errorInstance.text);
  expect(sent[1]).not.toMatch(/id-of-the|hidden|AE-Row/i);
  // The verifier works the right value out from the text, as the blinded run shows.
  expect(/1,?275/.test(sent[1])).toBe(prompt === "verifier-report");
});

test("the verifier's report is in its prompt", async () => {
  const [, sent] = await promptsSent({ prompt: "verifier-report" });
  expect(sent).toMatch(/Verdict: inconsistent[\s\S]*suspect: Consolidated Balance Sheets, Inventories/);
});

test("a prompt of one's own is sent exactly, and statements stay text", async () => {
  const text = "Cash $& $' {statements} {verifier_report}";
  const prompt = { name: "mine", template: '{"a": 1}\n{formatted_statements}\n' };
  expect(await promptsSent({ prompt, corpus: [{ ...cleanInstance, text }] })).toEqual([`{"a": 1}\n${text}\n`]);
});

test("an answer that cannot be scored has no verdict, even if it holds one", async () => {
  const replies = [{ text: NO_ERROR, finishReason: "length" }, "The weather is fine."];
  const { records } = await evaluate({ system: createModel(() => replies.shift()) });
  expect(records.map(({ status, answer, call }) => [status, answer, call.text])).toEqual([
    ["truncated", undefined, NO_ERROR],
    ["unparsable", undefined, "The weather is fine."],
  ]);
});

test("a limit can be raised, and the estimate counts only what is left", async () => {
  let calls = 0;
  const system = createModel(() => ++calls && NO_ERROR, { maxTokens: 100, price: { input: 0, output: 1e4 } });
  const options = { corpus, system, repeats: 3, out: join(scratchFolder(), "run.jsonl") };
  expect(await estimateVerification(options)).toMatchObject({ calls: 6, cost: { least: 0, most: 6 } });
  expect(existsSync(options.out)).toBe(false);
  expect((await evaluate({ ...options, limit: 1 })).header.expected).toBe(3);
  expect((await estimateVerification(options)).calls).toBe(3);
  const { header, records } = await evaluate(options);
  expect([header.expected, records.length, calls]).toEqual([6, 6, 6]);
});

test("a limited run is half clean, is spread over subtypes and companies, and grows without waste", async () => {
  const [error] = errorInstance.label.errors;
  const large = Array.from({ length: 10 }, (_, company) =>
    [...Array(30).fill("A"), ...Array(10).fill("B"), undefined].map((subtype, at) => {
      const label = subtype ? { ...errorInstance.label, errors: [{ ...error, subtype }] } : cleanInstance.label;
      return { ...cleanInstance, id: `${company} ${at}`, label: { ...label, company: `${company}` } };
    }),
  ).flat();
  let calls = 0;
  const options = { corpus: large, system: createModel(() => ++calls && NO_ERROR) };
  const drawn = ({ records }, subtype) =>
    records.flatMap(({ instance: { label } }) => (label.errors[0]?.subtype === subtype ? label.company : []));
  const first = await evaluate({ ...options, limit: 16 });
  expect([undefined, "A", "B"].map((subtype) => new Set(drawn(first, subtype)).size)).toEqual([8, 6, 2]);
  const raised = await evaluate({ ...options, limit: 50, out: first.out });
  expect([undefined, "A", "B"].map((subtype) => drawn(raised, subtype).length)).toEqual([10, 30, 10]);
  expect(calls).toBe(50);
  const ids = ({ records }) => records.map(({ id }) => id).sort();
  expect(ids(await evaluate({ ...options, corpus: large.toReversed(), limit: 50 }))).toEqual(ids(raised));
});

test("a log does not resume on another corpus or prompt", async () => {
  const system = createModel(() => NO_ERROR);
  const { out } = await evaluate({ system });
  const reworded = [{ ...cleanInstance, text: "Other" }, errorInstance];
  await expect(evaluate({ system, out, corpus: reworded })).rejects.toThrow("corpusDigest was");
  await expect(evaluate({ system, out, prompt: "abstain" })).rejects.toThrow('prompt was "zero-shot", not "abstain"');
});

describe("a corpus file", () => {
  const line = JSON.stringify(cleanInstance);
  function fileOf(text) {
    const path = join(scratchFolder(), "corpus.jsonl");
    writeFileSync(path, text);
    return path;
  }

  test("may have a byte order mark, carriage returns and empty lines", async () => {
    const path = fileOf(`\uFEFF${line}\r\n\r\n${JSON.stringify(errorInstance)}`);
    expect((await evaluate({ system: "rules", corpus: path })).summary.counts.ok).toBe(2);
  });

  test.each([
    ["", /holds no instances/],
    [`${line}\n${line}\n`, /id-of-the-first twice/],
    [`${line}\n${line.slice(0, 50)}`, /Line 2 of .* is not JSON/],
    ['{"version":1,"id":"a"}', /Line 1 of .* is not valid at rendering/],
    ['{"kind":"run","version":1}', /is a run log, not a corpus/],
  ])("is refused before any call if it is faulty: %#", async (text, message) => {
    const out = join(scratchFolder(), "run.jsonl");
    await expect(evaluate({ system: "rules", corpus: fileOf(text), out })).rejects.toThrow(message);
    expect(existsSync(out)).toBe(false);
  });
});

test.each([
  [{ system: "rules", prompt: "abstain" }, /takes no prompt/],
  [{ system: "rules", threshold: 1 }, /Only paper-rules/],
  [{ system: "openai:gpt-4.1" }, /createModel/],
  [{ system: createModel(() => ""), prompt: "cot" }, /Prompts: zero-shot/],
  [{ system: createModel(() => ""), prompt: { name: "mine", template: "{text}" } }, /needs \{statements\}/],
])("settings that make no sense are refused: %#", async (options, message) => {
  await expect(evaluate(options)).rejects.toThrow(message);
});

test.each([
  [{ corpora: ["a.jsonl"], systems: ["openai:a/b", "openai:a-b"], prompts: ["abstain"] }, /would share/],
  [{ corpora: ["a.jsonl"], systems: [{ system: "openai:a", apiKey: "k" }] }, /Unrecognized key: "apiKey"/],
  [{ corpora: [], systems: ["rules"] }, /corpora/],
])("a faulty grid is refused: %#", async (grid, message) => {
  const path = join(scratchFolder(), "grid.json");
  writeFileSync(path, JSON.stringify(grid));
  await expect(readGrid(path)).rejects.toThrow(message);
});
