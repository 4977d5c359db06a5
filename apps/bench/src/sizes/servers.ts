import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { fakeModel } from "@fvb/dev/fake-model";
import { html } from "./inputs.js";
import { SIZES } from "./size.js";

/** A loopback server that does not keep the process alive. */
async function served(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, "127.0.0.1").unref();
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const GRADE: string = JSON.stringify({
  key_points: [true],
  label: "CORRECT",
  scores: { coverage: 5, reasoning: 5, consistency: 5, clarity: 4, depth: 3 },
  errors: [],
});

/** The options for a model that answers at once. */
export async function instantModel(): Promise<string[]> {
  const url = await served(
    fakeModel(({ prompt }) => (prompt.startsWith("Grade") ? GRADE : "It was $32,765 million [1].")),
  );
  return ["--base-url", `${url}/v1`, "--no-cache"];
}

/** Points the commands at an EDGAR on which the company with CIK 1, 2 or 3 has one 10-K, of each size in turn. */
export async function useEdgar(): Promise<void> {
  process.env.FVB_USER_AGENT = "Benchmark bench@example.com";
  process.env.FVB_EDGAR_URL = await served(async ({ url = "" }, response) => {
    const [, cik] = /CIK0*(\d)\.json$/.exec(url) ?? [];
    const size = SIZES.find((each) => basename(url) === `${each}.htm`);
    const recent = {
      accessionNumber: [`000000000${cik}-25-000001`],
      form: ["10-K"],
      filingDate: ["2025-02-01"],
      reportDate: ["2024-12-31"],
      primaryDocument: [`${SIZES[Number(cik) - 1]}.htm`],
    };
    if (cik) response.end(JSON.stringify({ name: `Company ${cik}`, tickers: [], filings: { recent } }));
    else if (size) response.end(readFileSync(await html(size)));
    else response.writeHead(404).end();
  });
}
