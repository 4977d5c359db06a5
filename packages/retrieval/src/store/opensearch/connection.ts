import { FvbError } from "@fvb/taxonomy";
import { Client, errors } from "@opensearch-project/opensearch";
import pRetry from "p-retry";
import * as z from "zod";

const VERSION = 1;

// One index holds two kinds of document: a chunk, and each of its passages. Terms are analysed before they are sent.
const MAPPINGS = {
  _meta: { fvb: VERSION },
  dynamic: false,
  _source: { excludes: ["terms"] },
  properties: {
    terms: { type: "text", analyzer: "whitespace", index_options: "freqs" },
    filing: { type: "keyword" },
    chunk: { type: "keyword" },
    description: { type: "keyword" },
    key: { type: "keyword" },
  },
} as const;

/** Marks a search's reply. One from only some of the shards would be a wrong result. */
export const COMPLETE = { _shards: z.object({ failed: z.literal(0) }), timed_out: z.literal(false) };

/** One index on an OpenSearch server. Its errors name the server and never its password. */
export class Connection {
  readonly index: string;
  readonly #client: Client;
  readonly #name: string;

  constructor(location: string) {
    const url = URL.canParse(location) ? new URL(location) : undefined;
    const [, prefix, index] = /^(.*)\/([a-z0-9][a-z0-9._-]*)\/?$/.exec(url?.pathname ?? "") ?? [];
    if (!url || !index) {
      throw new FvbError(
        "usage",
        "An OpenSearch URL ends in the index's name, in lower case: http://localhost:9200/filings",
      );
    }
    const username = decodeURIComponent(url.username) || process.env.OPENSEARCH_USERNAME;
    const password = decodeURIComponent(url.password) || process.env.OPENSEARCH_PASSWORD;
    this.index = index;
    this.#name = `${url.origin}${url.pathname}`;
    this.#client = new Client({
      node: `${url.origin}${prefix}`,
      requestTimeout: 120_000,
      ...(username && password && { auth: { username, password } }),
    });
  }

  /** Sends a request about the index, and checks the reply against a schema. */
  async call<Schema extends z.ZodType>(
    method: string,
    path: string,
    body: object | object[] | undefined,
    reply: Schema,
  ): Promise<z.output<Schema>> {
    const content = Array.isArray(body) ? { bulkBody: body } : body && { body };
    const response = await this.#client.transport
      .request({ method, path: `/${this.index}${path}`, ...content } as { method: string; path: string })
      .catch((error: Error) => {
        const status = error instanceof errors.ResponseError ? error.statusCode : undefined;
        throw new Refusal(
          `OpenSearch at ${this.#name} ${status ? `answered ${status}` : "failed"}: ${error.message}`,
          status,
        );
      });
    const parsed = reply.safeParse(response.body);
    if (parsed.success) return parsed.data;
    throw new FvbError("remote", `${this.#name} did not answer as an fvb index does, or only a part of it answered.`);
  }

  /** Whether the index exists. One that fvb did not make is refused. */
  async exists(): Promise<boolean> {
    const schema = z.record(
      z.string(),
      z.object({ mappings: z.object({ _meta: z.object({ fvb: z.int() }).partial().optional() }) }),
    );
    const reply = await this.call("GET", "/_mapping", undefined, schema).catch((error) => {
      if (!(error instanceof Refusal && error.status === 404)) throw error;
    });
    if (!reply) return false;
    const version = Object.values(reply)[0]?.mappings._meta?.fvb;
    if (version === VERSION) return true;
    const reason = version === undefined ? "is not an fvb index" : "was written by a later release of fvb";
    throw new FvbError("input", `${this.#name} ${reason}.`);
  }

  async mustExist(): Promise<void> {
    if (!(await this.exists())) throw new FvbError("input", `There is no index at ${this.#name}.`);
  }

  async create(): Promise<void> {
    if (!(await this.exists())) {
      await this.call("PUT", "", { mappings: MAPPINGS }, z.unknown()).catch(async (error) => {
        // Another writer may have been quicker.
        if (!(await this.exists())) throw error;
      });
    }
    // The shards of an index that another writer has only just created may not have started.
    await pRetry(() => this.call("POST", "/_search", { size: 0 }, z.object(COMPLETE)), { retries: 5, minTimeout: 200 });
  }

  close(): Promise<void> {
    return this.#client.close();
  }
}

class Refusal extends FvbError {
  readonly status: number | undefined;

  constructor(message: string, status: number | undefined) {
    super("remote", message.replace(/\s+/g, " "));
    this.status = status;
  }
}
