import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { findJson, withoutThinking } from "../src/reply.js";

const schema = z.object({ a: z.string() });

test.each([
  ["<think>one</think> two", "two"],
  ["one</think>\ntwo", "two"],
  ["one <THINKING>two", "one"],
  ["<think>a</think>b<think>c</think>d", "bd"],
])("thinking is dropped from %j", (text, rest) => {
  expect(withoutThinking(text)).toBe(rest);
});

test.each([
  ['```json\n{"a": "x"}\n``` or {"a": "y"}', "x", "fenced-json"],
  ['```\n{"a": "draft"}\n```\n```JSON\n{"a": "x"}', "x", "fenced-json"],
  ['```\n1 + 1\n``` A 5" gap, \\frac{1}{2} {: {"a": "x }"} and {"b": 1}', "x }", "inline-json"],
  ['{"result": {"a": "x"}}', "x", "inline-json"],
  ['{"a": "x\ny, }",\n}', "x\ny, }", "inline-json"],
  ['First {"a": "cut off\nand then:\n{"a": "x"}', "x", "inline-json"],
])("JSON is found in %j", (text, a, step) => {
  expect(findJson(text, schema)).toEqual({ value: { a }, step });
});

test("any object is found again among prose", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.string(), (before, a, after) => {
      expect(findJson(`${before}${JSON.stringify({ a })}${after}`, schema)?.value).toEqual({ a });
    }),
  );
});

test.each(['{"', "{", "}", '{"a":', "```{", "<think>", '{"a":1}', ", "])("a long run of %j holds nothing", (piece) => {
  expect(findJson(withoutThinking(`{${piece.repeat(20_000)}`), schema)).toBeUndefined();
});
