import { readdirSync } from "node:fs";
import { join } from "node:path";
import { verifySet } from "@fvb/rules";
import { readDocument } from "@fvb/xbrl-fetch";
import { expect, it } from "vitest";

const FOLDER = join(import.meta.dirname, "fixtures", "verdicts");
const cases = (start) =>
  readdirSync(FOLDER).flatMap((name) =>
    readdirSync(join(FOLDER, name)).flatMap((file) => (file.startsWith(start) ? `${name}/${file}` : [])),
  );
const reportOn = async (path) => verifySet(await readDocument(join(FOLDER, path)));

it.each(cases("clean"))("passes %s", async (path) => {
  expect((await reportOn(path)).verdict).toBe("consistent");
});

it.each(cases("wrong"))("fails %s", async (path) => {
  expect((await reportOn(path)).verdict).toBe("inconsistent");
});

it.each(cases("noted"))("says what is odd about %s", async (path) => {
  expect((await reportOn(path)).findings.map(({ rule }) => rule)).toContain("formula");
});
