import { cpSync, readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { fvb, medianMs, type Row, scratch } from "../harness.js";
import * as input from "../sizes/inputs.js";
import { useEdgar } from "../sizes/servers.js";
import { atEachSize, SIZES, type Size, type Timings } from "../sizes/size.js";

async function connect(size: Size): Promise<Client> {
  const [client, index] = [new Client({ name: "bench", version: "1" }), scratch(`${size}-served.index`)];
  cpSync(await input.index(size), index, { recursive: true });
  const [command = "", ...args] = fvb("mcp", index, "--root", scratch(""));
  const { FVB_EDGAR_URL = "", FVB_USER_AGENT = "" } = process.env;
  const env = { FVB_EDGAR_URL, FVB_USER_AGENT, FVB_CACHE_DIR: scratch("cache") };
  await client.connect(new StdioClientTransport({ command, args, env }));
  return client;
}

/** What an agent waits for each tool of `fvb mcp`: the median of some calls to a running server, or its first call. */
export async function* tools(): AsyncGenerator<Row> {
  await useEdgar();
  const clients = new Map<Size, Client>();
  for (const size of SIZES) clients.set(size, await connect(size));
  const tool =
    (name: string, runs: number, given: (size: Size) => object | Promise<object>): Timings[string] =>
    async (size) => {
      const request = { name, arguments: { ...(await given(size)) } };
      const call = async (): Promise<void> => {
        const reply = await clients.get(size)?.callTool(request);
        if (reply?.isError) throw new Error(`${name} failed: ${JSON.stringify(reply.content)}`);
      };
      if (runs > 1) return medianMs(runs, call);
      const started = performance.now();
      await call();
      return performance.now() - started;
    };
  const firstId = async (size: Size): Promise<string> =>
    JSON.parse(readFileSync(await input.questions(size), "utf8").split("\n", 1)[0] ?? "").goldIds[0];
  try {
    // biome-ignore format: a tool to a line
    yield* atEachSize({
      list_filings: tool("list_filings", 5, () => ({})),
      search: tool("search", 5, (size) => ({ question: input.question(size, "outlook for demand") })),
      read_passage: tool("read_passage", 5, async (size) => ({ ref: `${await firstId(size)}#0` })),
      get_figure: tool("get_figure", 5, (size) => ({ question: input.question(size, "operating margin") })),
      verify: tool("verify", 1, async (size) => ({ path: await input.html(size) })),
      fetch_filing: tool("fetch_filing", 1, (size) => ({ company: `${SIZES.indexOf(size) + 1}` })),
    }, "ms");
  } finally {
    for (const client of clients.values()) await client.close();
  }
}
