import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@fvb/dev";
import { expect, test } from "vitest";
import { parseJsonLines, readJsonLines, readLines, readText } from "../src/index.js";
import { decodeText } from "../src/text.js";

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16, big end first": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("€", "\x80").replaceAll("’", "\x92"), "latin1"),
};

function file(content, name = "file.jsonl") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

async function all(values) {
  const found = [];
  for await (const value of values) found.push(value);
  return found;
}

test.each(Object.entries(ENCODERS))("text in %s is the same text", async (_, encode) => {
  const lines = ['{"text":"Nestlé’s sales were €91 million"}', '{"text":"£5"}'];
  const text = `${lines.join("\r\n")}\r\n`;
  expect(await decodeText(encode(text))).toBe(text);
  expect(await readText(file(encode(text)))).toBe(text);
  expect(await all(readLines(file(gzipSync(encode(text)), "file.GZ")))).toEqual(lines);
});

test.each(Object.entries(ENCODERS))("%s is told by one character, wherever it stands", async (_, encode) => {
  for (const length of [2 ** 18 - 2, 2 ** 18 - 1, 2 ** 18, 600_000]) {
    const text = `${"Net sales 1,200\n".repeat(40_000).slice(0, length)}€ 5\n${"Cash 941\n".repeat(40_000)}`;
    expect((await readText(file(encode(text)))) === text).toBe(true);
  }
});

test("JSON Lines may have blank lines and line separators, or be one array", async () => {
  const path = file('\n{"a":"x\u2028y"}\n\n{"a":2}');
  expect(await all(readJsonLines(path))).toEqual([
    { value: { a: "x\u2028y" }, where: `Line 2 of ${path}` },
    { value: { a: 2 }, where: `Line 4 of ${path}` },
  ]);
  const array = await all(readJsonLines(file('[\n {"a": 1},\n {"a": 2}\n]\n')));
  expect(array.map(({ value }) => value)).toEqual([{ a: 1 }, { a: 2 }]);
  expect(parseJsonLines('{\r\n "a": 1\r\n}', "text")).toEqual([{ value: { a: 1 }, where: "Record 1 of text" }]);
  await expect(all(readJsonLines(file('{"a":1}\n{"a"')))).rejects.toThrow(/^Line 2 of .* is not JSON/);
});

test("a file that cannot be read is named, with the reason", async () => {
  await expect(readText(join(scratchFolder(), "none"))).rejects.toThrow("none does not exist");
  await expect(readText(join(scratchFolder(), "none.gz"))).rejects.toThrow("none.gz does not exist");
  await expect(readText(scratchFolder())).rejects.toThrow("is a folder");
  await expect(readText(file(gzipSync("text").subarray(0, 14), "a.gz"))).rejects.toThrow("a.gz is cut off");
});

test("a declared encoding counts only where the bytes allow it", async () => {
  expect(await decodeText(Uint8Array.of(0xb3), "Windows-1250")).toBe("ł");
  expect(await decodeText(Buffer.from("£"), "ISO-8859-1")).toBe("£");
  for (const declared of ["UTF-8", "utf-16", "unheard-of"])
    expect(await decodeText(Uint8Array.of(0xa3), declared)).toBe("£");
});

test("a last line that is cut inside a character does not garble the others", async () => {
  expect((await all(readLines(file(Buffer.from("€5\n€").subarray(0, -1)))))[0]).toBe("€5");
});
