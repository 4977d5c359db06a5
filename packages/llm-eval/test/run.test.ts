import { appendFileSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "@fvb/dev";
import { expect, test } from "vitest";
import { createModel, readRun, withRun } from "../src/index.js";

const IDS = ["a", "b", "c", "d"];

function setUp(answer = ({ prompt }) => `Answer to ${prompt}`, modelOptions = {}) {
  const out = join(scratchFolder(), "run.jsonl");
  const asked = [];
  const model = createModel(
    (request) => {
      asked.push(request.prompt);
      return answer(request);
    },
    { retries: 0, ...modelOptions },
  );
  const options = { out, task: "test", name: "Test", system: model.name, settings: { size: 1 }, expected: IDS.length };
  const start = (more = {}) =>
    withRun({ ...options, ...more }, (run) =>
      run.each(IDS, model.concurrency, async (id) => {
        if (run.has("test", id)) return;
        const { status, call } = await run.call(model, { prompt: id });
        run.write({ kind: "test", id, repeat: 0, status, call });
      }),
    );
  const records = async () => (await readRun(out, (record) => record)).records;
  return { out, asked, model, options, start, records };
}

test("a resumed run asks only for what is missing or failed, and only appends", async () => {
  let healthy = false;
  const { out, asked, start } = setUp(({ prompt }) => {
    if (prompt === "b" && !healthy) throw new Error("busy");
    return prompt === "c" && !healthy ? { text: "So", finishReason: "length" } : "Yes.";
  });
  expect((await start()).counts).toMatchObject({ ok: 2, failed: 1, truncated: 1 });
  const before = readFileSync(out, "utf8");
  healthy = true;
  expect(await start()).toMatchObject({ done: 4, counts: { ok: 3, failed: 0, truncated: 1 } });
  expect((await start({ retryUnscored: true })).counts.ok).toBe(4);
  expect(asked).toEqual([...IDS, "b", "c"]);
  expect(readFileSync(out, "utf8").startsWith(before)).toBe(true);
  expect(readdirSync(dirname(out))).toEqual(["run.jsonl"]);
});

test("a log cut at any byte resumes to one whole line for each item", async () => {
  const { out, start, records } = setUp(({ prompt }) => `${prompt} é\u2028`);
  await start();
  const whole = readFileSync(out);
  const lineEnds = [...whole.keys()].filter((index) => whole[index] === 10);
  for (const length of [0, 5, 60, whole.lastIndexOf("é") + 1, ...lineEnds.flatMap((end) => [end - 1, end, end + 9])]) {
    writeFileSync(out, whole.subarray(0, length));
    if (length > lineEnds[1]) expect((await records())[0].call.text).toBe("a é\u2028");
    await start();
    expect((await records()).map(({ call }) => call.text).sort()).toEqual(IDS.map((id) => `${id} é\u2028`));
    expect(readFileSync(out, "utf8").split("\n")).toHaveLength(6);
  }
});

test("a log made with other settings is refused and left alone", async () => {
  const { out, start } = setUp();
  await start();
  appendFileSync(out, '{"kind":"te');
  const before = readFileSync(out, "utf8");
  await expect(start({ settings: { size: 2 } })).rejects.toThrow("other settings (size was 1, not 2)");
  expect(readFileSync(out, "utf8")).toBe(before);
});

test("a log with no answers yet takes new settings", async () => {
  const { options, start } = setUp();
  await withRun(options, async () => {});
  expect((await start({ settings: { size: 2 } })).done).toBe(4);
});

test.each(["Notes without a line end", '{"id":"a"}\n{"id":"b"}'])("a file of %j is not touched", async (text) => {
  const { out, start } = setUp();
  writeFileSync(out, text);
  await expect(start()).rejects.toThrow("Expected a run log");
  expect(readFileSync(out, "utf8")).toBe(text);
});

test("a log has one writer, under any of its names", async () => {
  const { out, options, start } = setUp();
  await withRun(options, async () => {
    symlinkSync(out, `${out}.link`);
    await expect(start({ out: `${out}.link` })).rejects.toThrow("already being written");
  });
});

test("the spending cap is never passed, counts earlier sittings, and can be raised", async () => {
  const answer = async () => {
    await sleep(2);
    return { text: "Yes.", usage: { inputTokens: 1, outputTokens: 90 } };
  };
  const { asked, start } = setUp(answer, { maxTokens: 100, price: { input: 0, output: 10_000 } });
  expect(await start({ maxCost: 2.85 })).toMatchObject({ done: 3, stopped: "spending-cap", cost: expect.closeTo(2.7) });
  expect(await start({ maxCost: 2.85 })).toMatchObject({ done: 3, stopped: "spending-cap" });
  expect((await start({ maxCost: 4 })).stopped).toBeUndefined();
  expect(asked).toHaveLength(4);
});

test("a cap without a price is refused before any call", async () => {
  const { asked, start } = setUp();
  await expect(start({ maxCost: 1 })).rejects.toThrow("needs the price");
  expect(asked).toEqual([]);
});

test("an interruption keeps what was answered, and records no failure for what was not", async () => {
  const interruption = new AbortController();
  const { start, records } = setUp(({ prompt }) => (prompt === "a" ? "Yes." : new Promise(() => {})));
  const onProgress = ({ done }) => done > 0 && interruption.abort();
  expect(await start({ signal: interruption.signal, onProgress })).toMatchObject({ done: 1, stopped: "interrupted" });
  expect(await records()).toMatchObject([{ id: "a", status: "ok" }]);
});

test("steps are answered from the log unless their words change, and are logged even when the task throws", async () => {
  const { asked, model, options } = setUp(async ({ prompt }) => sleep(2, `${prompt}!`));
  const failing = withRun(options, async (run) => {
    await Promise.all([run.ask("one", model, { prompt: "x" }), sleep(1).then(() => Promise.reject(new Error("bug")))]);
  });
  await expect(failing).rejects.toThrow("bug");
  const summary = await withRun(options, async (run) => {
    expect(await run.ask("one", model, { prompt: "x", parse: (text) => text.length })).toMatchObject({ value: 2 });
    expect(await run.ask("one", model, { prompt: "y" })).toMatchObject({ value: "y!" });
  });
  expect(asked).toEqual(["x", "y"]);
  expect(summary.done).toBe(0);
});
