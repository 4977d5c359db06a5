import { join } from "node:path";
import { retry, retryAfterMs, TryAgain } from "@fvb/io";
import { checkLimit } from "@fvb/statements";
import { FvbError } from "@fvb/taxonomy";
import { headText } from "../files.js";
import { ReplyCache } from "./cache.js";
import { awaitTurn } from "./throttle.js";

/** The part of the standard `fetch` that the client uses. It follows redirects and unpacks gzip. */
export type Fetch = (url: string, init: { headers: Record<string, string> }) => Promise<Response>;

export interface TransportSettings {
  fetch: Fetch | undefined;
  userAgent: string;
  cacheFolder: string;
  retries: number;
}

/** Reads a reply's body. It throws an `input` error if the body is not whole, which keeps it out of the cache. */
export type Decode<Value> = (body: Uint8Array) => Value | Promise<Value>;

/** The SEC has refused this client. Further requests would prolong the block. */
export class EdgarBlockedError extends FvbError {
  override readonly name: string = "EdgarBlockedError";

  constructor(message: string) {
    super("remote", message);
  }
}

interface Reply {
  status: number;
  waitMs: number | undefined;
  body: Uint8Array;
}

/** For silence, not for the whole reply, so that a large filing can take longer. */
const TIMEOUT_MS = 30_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
const BLOCK_TITLE = /<title>[^<]*(Request Rate Threshold Exceeded|Undeclared Automated Tool)/i;

/** Requests to EDGAR: cached, limited in rate, retried a few times, and stopped for good by a block. */
export class Transport {
  readonly #settings: TransportSettings;
  readonly #cache: ReplyCache;
  #block: EdgarBlockedError | undefined;
  #fetch: Promise<Fetch> | Fetch | undefined;

  constructor(settings: TransportSettings) {
    this.#settings = settings;
    this.#fetch = settings.fetch;
    this.#cache = new ReplyCache(join(settings.cacheFolder, "replies"));
  }

  /** Gives `undefined` if there is nothing at the address. A `maxAgeMs` of 0 passes the cache by. */
  async get<Value>(url: string, maxAgeMs: number, decode: Decode<Value>): Promise<Value | undefined> {
    const cached = maxAgeMs > 0 ? await this.#cache.get(url, maxAgeMs) : undefined;
    const kept = cached && (await decoded(cached, decode));
    if (kept && !(kept instanceof Error)) return kept.value;

    const failure = (reason: string): FvbError => new FvbError("remote", `EDGAR did not give ${url}: ${reason}`);
    const attempt = async (): Promise<Value | undefined> => {
      const reply = await this.#request(url);
      if (reply instanceof Error) throw new TryAgain(failure(reply.message));
      const { status, waitMs, body } = reply;
      if (status === 404) return undefined;
      if (status >= 500 || status === 408) throw new TryAgain(failure(`status ${status}`), waitMs);
      if (status !== 200) throw failure(`status ${status}`);
      const result = await decoded(body, decode);
      if (result instanceof Error) throw new TryAgain(failure(result.message));
      if (maxAgeMs > 0) await this.#cache.put(url, body);
      return result.value;
    };
    return retry(attempt, { retries: this.#settings.retries, firstWaitMs: FIRST_PAUSE_MS });
  }

  /** A failure that may pass is returned, not thrown. */
  async #request(url: string): Promise<Reply | Error> {
    this.#fetch ??= defaultFetch();
    const fetch = await this.#fetch;
    if (!this.#block) await awaitTurn(join(this.#settings.cacheFolder, "turns"));
    if (this.#block) throw this.#block;
    let reply: Reply;
    try {
      reply = await replyOf(await fetch(url, { headers: { "user-agent": this.#settings.userAgent } }));
    } catch (error) {
      if (error instanceof FvbError) throw error;
      // `fetch` says only that it failed, and keeps the reason in the cause.
      const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      return new Error(message || code);
    }
    this.#block ??= blockIn(reply);
    if (this.#block) throw this.#block;
    return reply;
  }
}

async function decoded<Value>(body: Uint8Array, decode: Decode<Value>): Promise<{ value: Value } | FvbError> {
  try {
    return { value: await decode(body) };
  } catch (error) {
    if (error instanceof FvbError && error.kind === "input") return error;
    throw error;
  }
}

/** Node's own `fetch` knows no proxy. undici takes a tenth of a second to load, which a run from the cache is spared. */
async function defaultFetch(): Promise<Fetch> {
  // It is CommonJS, which a bundle gives only as the default export, and its types leave parts of that out.
  const undici = await import("undici");
  const { Agent, EnvHttpProxyAgent, fetch } = undici.default as unknown as typeof undici;
  const timeouts = { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS };
  const [direct, proxied] = [new Agent(timeouts), new EnvHttpProxyAgent(timeouts)];
  return (url, init) =>
    fetch(url, { ...init, dispatcher: url.startsWith("https:") ? proxied : direct }) as Promise<Response>;
}

async function replyOf({ status, headers, body }: Response): Promise<Reply> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    checkLimit("bytes", size);
    chunks.push(chunk);
  }
  const waitMs = retryAfterMs(headers.get("retry-after"));
  return { status, waitMs: waitMs && Math.min(waitMs, LONGEST_PAUSE_MS), body: Buffer.concat(chunks) };
}

/** A block is an HTML page, which has come with 403, with 429 and, through proxies, with other statuses. */
function blockIn({ status, body }: Reply): EdgarBlockedError | undefined {
  const title = BLOCK_TITLE.exec(headText(body))?.[1];
  if (!title && status !== 403 && status !== 429) return undefined;
  const wait = "Wait ten minutes before trying again, since each request prolongs a block";
  const declare = "Give your own name and e-mail address as the User-Agent";
  if (title?.includes("Undeclared"))
    return new EdgarBlockedError(`The SEC took this for an undeclared tool. ${declare}.`);
  if (title || status === 429)
    return new EdgarBlockedError(`The SEC has blocked this address for its rate of requests. ${wait}.`);
  return new EdgarBlockedError(`The SEC refused the request (status 403). ${declare}. ${wait}.`);
}
