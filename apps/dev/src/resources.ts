import { join } from "node:path";
import { describe, it } from "vitest";

/** What some tests need and a fresh machine lacks, with the variable through which `.ci/run` provides it. */
const RESOURCES = {
  data: { variable: "FVB_TEST_DATA", meaning: "the folder of shared test data" },
  browser: { variable: "FVB_TEST_BROWSER", meaning: "the path of Chromium" },
  office: { variable: "FVB_TEST_OFFICE", meaning: "the path of LibreOffice, with poppler's programs on the path" },
  opensearch: { variable: "FVB_TEST_OPENSEARCH", meaning: "the URL of an OpenSearch on loopback" },
  models: { variable: "FVB_TEST_MODELS", meaning: "a folder to download test models into" },
  harnesses: { variable: "FVB_TEST_HARNESSES", meaning: "the folder that .ci/harnesses fills" },
} as const;

type Resource = keyof typeof RESOURCES;

export function provided(resource: Resource): string {
  return process.env[RESOURCES[resource].variable] ?? "";
}

export function dataPath(...parts: string[]): string {
  return join(provided("data"), ...parts);
}

/** A suite that skips with a message where a resource is absent, or fails under FVB_TEST_NO_SKIP. */
export function describeWith(needs: Resource | Resource[], name: string, suite: () => void): void {
  const missing = [needs].flat().find((resource) => !provided(resource));
  if (!missing) return void describe(name, suite);
  const message = `${name}: set ${RESOURCES[missing].variable} to ${RESOURCES[missing].meaning}`;
  it(name, (test) => {
    if (process.env.FVB_TEST_NO_SKIP) throw new Error(message);
    process.stderr.write(`Skipped ${message}\n`);
    test.skip(message);
  });
}
