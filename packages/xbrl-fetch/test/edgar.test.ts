import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dataPath, describeWith, scratchFolder, serve } from "@fvb/dev";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { EdgarBlockedError, EdgarClient, readFiling } from "../src/index.js";
import { encode, exampleFiles, instanceFiles, ofKind } from "./support.js";

const userAgent = "Test Suite tests@example.com";
const FACTS = "/api/xbrl/companyfacts/CIK0000000042.json";
const ARCHIVE = "/Archives/edgar/data/42/000000004225000001";
const FILING = {
  company: "Harbor Light Cycles, Inc.",
  ticker: "HLC",
  cik: "0000000042",
  formerNames: [],
  form: "10-K",
  filingDate: "2025-02-01",
  accession: "0000000042-25-000001",
  primaryDocument: "hlc-20241231.htm",
  xbrl: true,
};

/** A route is a body, a function that answers, or a list of either to be used in turn. */
async function edgar(routes, options = {}) {
  const requests = [];
  const { url } = await serve((request, response) => {
    requests.push({ path: request.url, agent: request.headers["user-agent"], at: Date.now() });
    const route = routes[request.url];
    const answer = Array.isArray(route) ? route.shift() : route;
    if (typeof answer === "function") answer(response);
    else response.writeHead(answer === undefined ? 404 : 200).end(answer);
  });
  const settings = { userAgent, baseUrl: url, cacheFolder: scratchFolder(), ...options };
  return { client: new EdgarClient(settings), another: () => new EdgarClient(settings), requests };
}

const reply =
  (status, body = "", headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
const text = (bytes) => new TextDecoder().decode(bytes);

async function all(filings) {
  const found = [];
  for await (const filing of filings) found.push(filing);
  return found;
}

describe("requests to EDGAR", () => {
  it.each(["", "fvb", "Zoë z@example.com", "a@example.com\r\nX: y"])("need a contact, which %j is not", (agent) => {
    expect(() => new EdgarClient({ userAgent: agent })).toThrow(/requires a User-Agent with your name and e-mail/);
  });

  it("declare the contact, accept gzip, and are cached", async () => {
    const { client, another, requests } = await edgar({
      [FACTS]: reply(200, gzipSync("{}"), { "content-encoding": "gzip" }),
    });
    expect(text(await client.companyFacts("42"))).toBe("{}");
    expect(text(await another().companyFacts("CIK0000000042"))).toBe("{}");
    expect(requests).toMatchObject([{ agent: userAgent }]);
  });

  it("share one limit between clients", async () => {
    const { another, requests } = await edgar({});
    const started = Date.now();
    await Promise.allSettled(Array.from({ length: 6 }, (_, cik) => another().companyFacts(`${cik}`)));
    expect(requests.map((request, index) => request.at - started >= index * 120)).toEqual(Array(6).fill(true));
  });

  it.each([
    ["a server error", reply(503)],
    [
      "a dropped connection",
      (response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
    ],
    ["half a reply", '{"facts":'],
    ["half a gzip stream", reply(200, gzipSync("{}").subarray(0, 12), { "content-encoding": "gzip" })],
  ])("are tried again after %s, which is never cached", async (_, failure) => {
    const { client, requests } = await edgar({ [FACTS]: [failure, failure, failure, "{}"] }, { retries: 1 });
    await expect(client.companyFacts("42")).rejects.toMatchObject({ kind: "remote" });
    expect(requests).toHaveLength(2);
    expect(text(await client.companyFacts("42"))).toBe("{}");
  });

  it("go through the fetch that is given", async () => {
    const asked = [];
    const fetch = async (url, { headers }) =>
      new Response(`{"try":${asked.push([url, headers])}}`, { status: asked.length > 1 ? 200 : 503 });
    const { client, requests } = await edgar({}, { fetch });
    expect(text(await client.companyFacts("42"))).toBe('{"try":2}');
    expect([asked[1], requests]).toEqual([[expect.stringContaining(FACTS), { "user-agent": userAgent }], []]);
  });

  it.each([403, 429])("stop for good at status %i", async (status) => {
    const { client, requests } = await edgar({ [FACTS]: reply(status) });
    await expect(client.companyFacts("42")).rejects.toBeInstanceOf(EdgarBlockedError);
    await expect(client.companyFacts("43")).rejects.toBeInstanceOf(EdgarBlockedError);
    expect(requests).toHaveLength(1);
  });
});

describe("a selection", () => {
  const LISTED = [
    ["10-K/A", 2009],
    ["10-Q", 2008],
    ["10-KT", 2008],
    ["10-K", 2007],
    ["10KSB", 2003],
    ["10-KSB", 2002],
    ["10QSB", 2002],
    ["10-K405/A", 2001],
    ["10-K405", 2001],
    ["NT 10-K", 2000],
    ["10KSB40", 1998],
  ];
  const recent = {
    accessionNumber: LISTED.map((_, index) => `0000000042-00-0000${index + 10}`),
    form: LISTED.map(([form]) => form),
    filingDate: LISTED.map(([, year]) => `${year + 1}-03-01`),
    reportDate: LISTED.map(([, year]) => `${year}-12-31`),
  };

  it.each([
    [
      { years: { from: 1998, to: 2008 } },
      "10-KT 10-K 10KSB 10-KSB 10-K405 10KSB40",
      ["10-K or 20-F or 40-F for 1999 to 2000, 2004 to 2006"],
    ],
    [{ forms: ["10-k", "10-Q"], years: { from: 2001, to: 2002 } }, "10-KSB 10QSB 10-K405", ["10-Q for 2001"]],
    [{ forms: ["10-K/A"], years: { from: 2001, to: 2001 } }, "10-K405/A", []],
    [{}, "10-KT", []],
    [{ forms: ["10-KSB", "10-Q", "8-K"] }, "10-Q 10KSB", ["8-K"]],
  ])("by %j is %s", async (query, forms, missing) => {
    const { client } = await edgar({
      "/submissions/CIK0000000042.json": JSON.stringify({ name: "HLC", filings: { recent } }),
    });
    const selection = await client.select("42", query);
    expect([selection.filings.map(({ form }) => form).join(" "), selection.missing]).toEqual([forms, missing]);
  });
});

describe("downloads", () => {
  const ZIP = `${ARCHIVE}/${FILING.accession}-xbrl.zip`;
  const byName = (files, prefix = "") => Object.fromEntries(files.map(({ name, bytes }) => [prefix + name, bytes]));

  it("unpack a filing inside its own folder, once", async () => {
    const { client, requests } = await edgar({
      [ZIP]: zipSync({ ...byName(exampleFiles()), "../../out.txt": encode("x") }),
    });
    const out = scratchFolder();
    const folder = await client.download(FILING, out);
    expect(await client.download(FILING, out)).toBe(folder);
    expect(requests).toHaveLength(1);
    expect([readdirSync(out), existsSync(join(folder, "out.txt"))]).toEqual([["HLC"], true]);
    expect(JSON.parse(readFileSync(join(folder, "filing.json"), "utf8"))).toEqual({
      ...FILING,
      version: 1,
      xbrl: undefined,
      exhibits: ["out.txt"],
    });
    expect(ofKind(await readFiling(folder), "balance-sheet").complete).toBe(true);
  });

  it("take the files one by one where there is no zip", async () => {
    const files = [...instanceFiles(), { name: FILING.primaryDocument, bytes: encode("<html></html>") }];
    const item = [...files, { name: "R2.xml" }, { name: "../other.xml" }].map(({ name }) => ({ name }));
    const { client } = await edgar({
      ...byName(files, `${ARCHIVE}/`),
      [`${ARCHIVE}/index.json`]: JSON.stringify({ directory: { item } }),
    });
    const folder = await client.download(FILING, scratchFolder());
    expect(readdirSync(folder).sort()).toEqual(["filing.json", ...files.map((file) => file.name)].sort());
  });

  const PLAIN = { ...FILING, xbrl: false };
  const SUBMISSION = `${FILING.accession}.txt`;
  const metadataIn = (folder) => JSON.parse(readFileSync(join(folder, "filing.json"), "utf8"));
  const archiveOf = (names) => ({
    ...Object.fromEntries(names.map((name) => [`${ARCHIVE}/${name}`, `<DOCUMENT>${name}</DOCUMENT>`])),
    [`${ARCHIVE}/index.json`]: JSON.stringify({ directory: { item: names.map((name) => ({ name })) } }),
  });
  const FILED = [FILING.primaryDocument, "ex13.htm", "ex21.txt"];
  const BESIDE = [SUBMISSION, `${FILING.accession}-index.html`, "R2.htm", "logo.jpg", "copy.pdf"];

  it.each([PLAIN, FILING])("take the exhibits, where XBRL is $xbrl and not inline", async (filing) => {
    const { client } = await edgar({ ...archiveOf([...FILED, ...BESIDE]), [ZIP]: zipSync(byName(instanceFiles())) });
    const folder = await client.download(filing, scratchFolder());
    expect(
      readdirSync(folder)
        .filter((name) => !/\.(xml|xsd|json)$/.test(name))
        .sort(),
    ).toEqual(FILED.toSorted());
    expect(metadataIn(folder).exhibits).toEqual(["ex13.htm", "ex21.txt"]);
  });

  it("take the whole submission where its documents are not served apart", async () => {
    const { client } = await edgar(archiveOf([SUBMISSION]));
    const folder = await client.download({ ...PLAIN, primaryDocument: "0001.txt" }, scratchFolder());
    expect(metadataIn(folder)).toMatchObject({ primaryDocument: SUBMISSION, exhibits: [] });
  });

  it("add the exhibits to a folder that was saved without them, and keep what it holds", async () => {
    const { client } = await edgar(archiveOf(FILED));
    const out = scratchFolder();
    const folder = await client.download(PLAIN, out);
    writeFileSync(join(folder, "filing.json"), JSON.stringify({ ...metadataIn(folder), exhibits: undefined }));
    writeFileSync(join(folder, FILING.primaryDocument), "annotated");
    rmSync(join(folder, "ex13.htm"));
    await client.download(PLAIN, out);
    expect(readFileSync(join(folder, FILING.primaryDocument), "utf8")).toBe("annotated");
    expect([existsSync(join(folder, "ex13.htm")), metadataIn(folder).exhibits.length]).toEqual([true, 2]);
  });

  it("leave nothing behind when a document is cut off", async () => {
    const { client } = await edgar({ [`${ARCHIVE}/${FILING.primaryDocument}`]: "<html><body>Item 1" }, { retries: 0 });
    const out = scratchFolder();
    await expect(client.download({ ...FILING, xbrl: false }, out)).rejects.toThrow(/is cut off/);
    expect(readdirSync(out)).toEqual([]);
  });
});

describeWith("data", "the SEC's own responses", () => {
  const real = (...path) => readFileSync(dataPath("edgar-api", ...path));
  const OLDER = "/submissions/CIK0000320193-submissions-001.json";
  const routes = () => ({
    "/files/company_tickers.json": real("company_tickers.json"),
    "/submissions/CIK0000320193.json": real("submissions/CIK0000320193.json"),
    [OLDER]: JSON.stringify({
      accessionNumber: ["0000320193-94-000016"],
      form: ["10-K"],
      filingDate: ["1994-12-13"],
      primaryDocument: [""],
    }),
  });

  it("resolve tickers as people type them", async () => {
    const { client } = await edgar(routes());
    expect([await client.cikOf("aapl"), await client.cikOf("BRK.B")]).toEqual(["0000320193", "0001067983"]);
    await expect(client.cikOf("NOSUCH")).rejects.toThrow(/lists no ticker NOSUCH/);
  });

  it("list filings by form and year, and go to older pages only for older years", async () => {
    const { client, requests } = await edgar(routes());
    const recent = await all(client.filings("AAPL", { forms: ["10-k"], years: { from: 2022, to: 2023 } }));
    expect(recent).toMatchObject([
      { company: "Apple Inc.", ticker: "AAPL", sic: "3571", reportDate: "2023-09-30", xbrl: true },
      { accession: "0000320193-22-000108", formerNames: expect.arrayContaining(["APPLE COMPUTER INC"]) },
    ]);
    expect(requests.map((request) => request.path)).not.toContain(OLDER);
    const oldest = (await all(client.filings("AAPL", { forms: ["10-K"] }))).at(-1);
    expect(oldest).toMatchObject({ primaryDocument: "0000320193-94-000016.txt", xbrl: false });
  });

  it.each([
    ["rate-exceeded.html", 403, /Wait ten minutes/],
    ["rate-exceeded.html", 200, /Wait ten minutes/],
    ["undeclared-automated-tool.html", 403, /undeclared tool/],
  ])("recognise %s under status %i, and do not keep it", async (page, status, message) => {
    const { client, another } = await edgar({ [FACTS]: [reply(status, real(page)), "{}"] });
    await expect(client.companyFacts("42")).rejects.toThrow(message);
    expect(text(await another().companyFacts("42"))).toBe("{}");
  });
});
