import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { FvbError } from "@fvb/taxonomy";
import type { Dispatcher } from "undici";
import { gunzip } from "../documents/archives.js";
import { headText } from "../documents/files.js";
import { LIMITS, tooLarge } from "../limits.js";
import { ReplyCache } from "./cache.js";
import { awaitTurn } from "./throttle.js";

export interface TransportSettings {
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
  retryAfterMs: number;
  body: Uint8Array;
}

const TIMEOUT_MS = 30_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;
const MAX_REDIRECTS = 3;
const BLOCK_TITLE = /<title>[^<]*(Request Rate Threshold Exceeded|Undeclared Automated Tool)/i;

/** Requests to EDGAR: cached, limited in rate, retried a few times, and stopped for good by a block. */
export class Transport {
  readonly #settings: TransportSettings;
  readonly #cache: ReplyCache;
  #block: EdgarBlockedError | undefined;
  #agents: Promise<Record<"direct" | "proxied", Dispatcher>> | undefined;

  constructor(settings: TransportSettings) {
    this.#settings = settings;
    this.#cache = new ReplyCache(join(settings.cacheFolder, "replies"));
  }

  /** Gives `undefined` if there is nothing at the address. A `maxAgeMs` of 0 passes the cache by. */
  async get<Value>(url: string, maxAgeMs: number, decode: Decode<Value>): Promise<Value | undefined> {
    const cached = maxAgeMs > 0 ? await this.#cache.get(url, maxAgeMs) : undefined;
    const kept = cached && (await attempt(() => decode(cached)));
    if (kept && !(kept instanceof Error)) return kept.value;

    for (let tries = 1; ; tries++) {
      const reply = await this.#request(url);
      if (reply instanceof Error) {
        await this.#pause(tries, url, reply.message, 0);
        continue;
      }
      if (reply.status === 404) return undefined;
      if (reply.status !== 200) {
        const transient = reply.status >= 500 || reply.status === 408;
        await this.#pause(
          transient ? tries : Number.POSITIVE_INFINITY,
          url,
          `status ${reply.status}`,
          reply.retryAfterMs,
        );
        continue;
      }
      const decoded = await attempt(() => decode(reply.body));
      if (decoded instanceof Error) {
        await this.#pause(tries, url, decoded.message, 0);
        continue;
      }
      if (maxAgeMs > 0) await this.#cache.put(url, reply.body);
      return decoded.value;
    }
  }

  /** Waits before the next try, or gives up. */
  async #pause(tries: number, url: string, reason: string, hintMs: number): Promise<void> {
    if (tries > this.#settings.retries) throw new FvbError("remote", `EDGAR did not give ${url}: ${reason}`);
    await sleep(Math.min(Math.max(hintMs, FIRST_PAUSE_MS * 3 ** (tries - 1)), LONGEST_PAUSE_MS));
  }

  /** A failure that may pass is returned, not thrown. */
  async #request(url: string): Promise<Reply | Error> {
    this.#agents ??= createAgents();
    const agents = await this.#agents;
    if (!this.#block) await awaitTurn(join(this.#settings.cacheFolder, "turns"));
    if (this.#block) throw this.#block;
    let reply: Reply;
    try {
      reply = await send(url.startsWith("https:") ? agents.proxied : agents.direct, url, this.#settings.userAgent);
    } catch (error) {
      if (error instanceof FvbError && error.kind === "limit") throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      return new Error(message || code);
    }
    this.#block ??= blockIn(reply);
    if (this.#block) throw this.#block;
    return reply;
  }
}

async function attempt<Value>(work: () => Value | Promise<Value>): Promise<{ value: Value } | FvbError> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof FvbError && error.kind === "input") return error;
    throw error;
  }
}

/** undici takes a tenth of a second to load, which a run from the cache is spared. */
async function createAgents(): Promise<Record<"direct" | "proxied", Dispatcher>> {
  // It is CommonJS, which a bundle gives only as the default export, and its types leave parts of that out.
  const undici = await import("undici");
  const { Agent, EnvHttpProxyAgent, interceptors } = undici.default as unknown as typeof undici;
  const timeouts = { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS };
  const redirect = interceptors.redirect({ maxRedirections: MAX_REDIRECTS });
  return { direct: new Agent(timeouts).compose(redirect), proxied: new EnvHttpProxyAgent(timeouts).compose(redirect) };
}

async function send(agent: Dispatcher, url: string, userAgent: string): Promise<Reply> {
  const { origin, pathname } = new URL(url);
  const headers = { "user-agent": userAgent, "accept-encoding": "gzip" };
  const response = await agent.request({ origin, path: pathname, method: "GET", headers });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw tooLarge("EDGAR's reply");
    chunks.push(chunk);
  }
  const body = Buffer.concat(chunks);
  return {
    status: response.statusCode,
    retryAfterMs: Number(response.headers["retry-after"]) * 1000 || 0,
    body: response.headers["content-encoding"] === "gzip" ? await gunzip(body) : body,
  };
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
