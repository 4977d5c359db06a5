import { text } from "node:stream/consumers";
import { serve } from "@fvb/dev";
import { expect, it } from "vitest";
import { addToIndex, openIndex } from "../src/index.js";
import { chunk } from "./support.js";

it.each(["s3cret", "100%s3cret", "s3cret%"])(
  "sends the password %s, and explains a refusal without it",
  async (password) => {
    let authorization: string | undefined;
    const { url } = await serve((request, response) => {
      authorization = request.headers.authorization;
      response.writeHead(401).end();
    });
    const error = await openIndex(`${url.replace("//", `//admin:${password}@`)}/filings`).catch((caught) => caught);
    expect(authorization).toBe(`Basic ${btoa(`admin:${password}`)}`);
    expect(error.message).toMatch(/401: it refused the user name or password.*OPENSEARCH_PASSWORD/);
    expect(error.message).not.toContain("s3cret");
  },
);

it("refuses a URL that names no one index", async () => {
  const { url } = await serve((_, response) => response.end());
  await expect(openIndex(`${url}/*`)).rejects.toThrow("ends in the index's name");
});

it("waits for a busy cluster, and sends again only what was turned away", async () => {
  const taken: string[] = [];
  let bulks = 0;
  const { url } = await serve(async (request, response) => {
    const lines = (await text(request)).split("\n").filter(Boolean);
    const send = (body: object) => response.end(JSON.stringify(body));
    if (request.url?.endsWith("_mapping")) return send({ filings: { mappings: { _meta: { fvb: 2 } } } });
    if (!request.url?.endsWith("_bulk")) return send({ _shards: { failed: 0 }, timed_out: false, hits: { hits: [] } });
    if (++bulks === 1) return response.writeHead(429, { "retry-after": "0" }).end();
    const items = lines
      .flatMap((line) => JSON.parse(line).index?._id ?? [])
      .map((id, at) => {
        if (bulks === 2 && at === 0) return { index: { status: 429, error: { reason: "The queue is full" } } };
        taken.push(id);
        return { index: { status: 201 } };
      });
    return send({ items });
  });
  expect(await addToIndex(`${url}/filings`, [chunk("a", "ferry"), chunk("b", "jam")])).toMatchObject({ added: 2 });
  // Each chunk is a document, and so is its one passage.
  expect([taken.length, new Set(taken).size]).toEqual([4, 4]);
});
