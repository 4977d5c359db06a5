import querystring from "node:querystring";
import { retry, TryAgain } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import * as z from "zod";
import { Refusal, requestJson } from "../../http.js";
import { FORMAT } from "../store.js";

// One index holds two kinds of document: a chunk, and each of its passages. Terms are analysed before they are sent.
export const PROPERTIES = {
  terms: { type: "text", analyzer: "whitespace", index_options: "freqs" },
  filing: { type: "keyword" },
  chunk: { type: "keyword" },
  description: { type: "keyword" },
  key: { type: "keyword" },
} as const;

/** A busy cluster is waited for about a minute. */
export const PATIENCE = { retries: 7 };

/** Marks a search's reply. One from only some of the shards would be a wrong result. */
export const COMPLETE = { _shards: z.object({ failed: z.literal(0) }), timed_out: z.literal(false) };

const errorSchema = z.object({ error: z.union([z.string(), z.object({ reason: z.string() })]) });

/** One index on an OpenSearch server. Its errors name the server and never its password. */
export class Connection {
  readonly #url: string;
  readonly #authorization: string | undefined;

  constructor(location: string) {
    const url = URL.canParse(location) ? new URL(location) : undefined;
    if (
      !url ||
      !/\/[a-z0-9][a-z0-9._-]*\/?$/.test(url.pathname) ||
      url.href.split("@").length > 1 + Number(!!url.username)
    ) {
      throw new FvbError(
        "usage",
        "An OpenSearch URL ends in the index's name, in lower case: http://localhost:9200/filings. " +
          "A password with / ? or # in it goes in OPENSEARCH_PASSWORD.",
      );
    }
    // A "%" that starts no escape stands for itself.
    const username = querystring.unescape(url.username) || process.env.OPENSEARCH_USERNAME;
    const password = querystring.unescape(url.password) || process.env.OPENSEARCH_PASSWORD;
    this.#url = `${url.origin}${url.pathname.replace(/\/$/, "")}`;
    this.#authorization = username && password && `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
  }

  /** Sends a request about the index, and checks the reply against a schema. An array is sent as lines. */
  async call<Schema extends z.ZodType>(
    method: string,
    path: string,
    body: object | object[] | undefined,
    reply: Schema,
  ): Promise<z.output<Schema>> {
    const request = {
      method,
      headers: {
        "content-type": Array.isArray(body) ? "application/x-ndjson" : "application/json",
        ...(this.#authorization && { authorization: this.#authorization }),
      },
      body: body && [body].flat().reduce((text: string, line) => `${text}${JSON.stringify(line)}\n`, ""),
    };
    const server = { name: `OpenSearch at ${this.#url}`, explain: this.#explain.bind(this) };
    const parsed = reply.safeParse(await retry(() => requestJson(this.#url + path, request, server), PATIENCE));
    if (parsed.success) return parsed.data;
    throw new FvbError("remote", `${this.#url} did not answer as an fvb index does, or only a part of it answered.`);
  }

  #explain(status: number, body: string): string {
    if (status === 401) {
      const problem = this.#authorization
        ? "it refused the user name or password"
        : "it needs a user name and password";
      return `${problem}. Give them in OPENSEARCH_USERNAME and OPENSEARCH_PASSWORD, or in the URL.`;
    }
    try {
      const { error } = errorSchema.parse(JSON.parse(body));
      return typeof error === "string" ? error : error.reason;
    } catch {
      return body || "it gave no reason.";
    }
  }

  /** The index's format, or `undefined` if there is no such index. One that fvb did not make is refused. */
  async format(): Promise<number | undefined> {
    const schema = z.record(
      z.string(),
      z.object({ mappings: z.object({ _meta: z.object({ fvb: z.int() }).partial().optional() }) }),
    );
    const reply = await this.call("GET", "/_mapping", undefined, schema).catch((error) => {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
    });
    if (!reply) return undefined;
    const format = Object.values(reply)[0]?.mappings._meta?.fvb;
    if (format !== undefined && format <= FORMAT) return format;
    const reason = format === undefined ? "is not an fvb index" : "was written by a later release of fvb";
    throw new FvbError("input", `${this.#url} ${reason}.`);
  }

  async mustExist(): Promise<void> {
    if (!(await this.format())) throw new FvbError("input", `There is no index at ${this.#url}.`);
  }

  /** Creates the index if need be, and gives its format. */
  async create(): Promise<number> {
    const format = await this.format();
    if (!format) {
      const mappings = { _meta: { fvb: FORMAT }, dynamic: false, _source: { excludes: ["terms"] } };
      await this.call("PUT", "", { mappings: { ...mappings, properties: PROPERTIES } }, z.unknown()).catch(
        async (error) => {
          // Another writer may have been quicker.
          if (!(await this.format())) throw error;
        },
      );
    }
    // The shards of an index that another writer has only just created may not have started.
    const search = (): Promise<unknown> => this.call("POST", "/_search", { size: 0 }, z.object(COMPLETE));
    await retry(() => search().catch((error) => Promise.reject(new TryAgain(error))));
    return format ?? FORMAT;
  }
}
