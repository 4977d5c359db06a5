import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { afterEach, describe, expect, it, vi } from "vitest";
import { pdf, printed, SHEET } from "./support.js";

const PAGE = [
  "Balance sheet*",
  `${"".padEnd(44)}        2023        2022`,
  ...SHEET.map(([label, ...values]) =>
    values.reduce(
      (line, value) => line + (value ? printed(value) : "-").padStart(12),
      label.replace("’", "").padEnd(44),
    ),
  ),
];
/** Stored, not compressed, so that a changed byte is a changed digit and nothing else. */
const stored = (content) => deflateSync(content, { level: 0 });
const withOtherDigit = (content) => Buffer.from(stored(content).toString("latin1").replace("310", "810"), "latin1");
const withSmallWindowStated = (content, page) => {
  const comments = `\n%${Array.from({ length: 400 }, (_, index) => index)}`.repeat(100);
  const packed = deflateSync(Buffer.concat([content, Buffer.from(comments)]));
  if (page === 0) packed.set([0x08, 0x1d]);
  return packed;
};
const DAMAGES = {
  "a changed digit": withOtherDigit,
  "a lost end": (content) => deflateSync(content).subarray(0, -60),
  "a lost middle": (content) => Buffer.from([...deflateSync(content)].toSpliced(200, 20)),
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.resetModules();
});

describe.each(["Node", "a browser"])("a PDF's compressed pages, as in %s", (place) => {
  const read = async (bytes) => {
    if (place !== "Node") vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
    await import("../src/formats/pdf/inflate.js");
    vi.restoreAllMocks();
    return (await import("../src/index.js")).readPdfPages(bytes);
  };

  it.each(Object.entries(DAMAGES))("are refused with %s", async (_, damage) => {
    await expect(read(pdf([PAGE], damage))).rejects.toThrow("The PDF is damaged");
    const second = (content, page) => (page === 1 ? damage(content) : deflateSync(content));
    await expect(read(pdf([PAGE, PAGE, PAGE], second))).rejects.toThrow("The PDF is damaged");
  });

  it.each([
    ["sound", (content) => deflateSync(content)],
    ["followed by padding", (content) => Buffer.concat([deflateSync(content), Buffer.from("  \r")])],
    ["packed with a larger window than one of them states", withSmallWindowStated],
    ["all without checksums", (content) => deflateSync(content).subarray(0, -4)],
    ["all with zeros for checksums", (content) => deflateSync(content).fill(0, deflateSync(content).length - 4)],
  ])("are read if they are %s", async (_, pack) => {
    expect(await read(pdf([PAGE, PAGE], pack))).toEqual(await read(pdf([PAGE, PAGE])));
  });
});

it("reads a PDF that is encrypted against changes, and refuses it once it is damaged", async () => {
  const { readPdfPages } = await import("../src/index.js");
  const bytes = readFileSync(new URL("fixtures/locked.pdf", import.meta.url));
  expect((await readPdfPages(bytes))[0]).toContain("15,310");
  bytes[bytes.indexOf("endstream") - 40] ^= 1;
  await expect(readPdfPages(bytes)).rejects.toThrow("The PDF is damaged");
});

it("gives up on a page that takes too long, and reads the next file", async () => {
  const { LIMITS, readPdfPages } = await import("../src/index.js");
  const sound = await readPdfPages(pdf([PAGE]));
  // Each letter is clipped by all the paths, which would take minutes.
  const clips = "0 0 m 600 9 l 600 790 l 9 790 l W n\n".repeat(2000);
  const raw = clips + "BT /F 9 Tf 50 700 Td (a) Tj ET\n".repeat(100_000);
  Object.assign(LIMITS, { pageSeconds: 1 });
  const [slow, next] = [readPdfPages(pdf([PAGE, [{ raw }]])), readPdfPages(pdf([PAGE]))];
  await expect(slow).rejects.toThrow("Page 2 of the PDF was not read within 1 s");
  expect(await next).toEqual(sound);
});
