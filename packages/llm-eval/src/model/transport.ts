import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import type { Address } from "./address.js";
import { Fault, faultOf } from "./fault.js";

/** Far above any answer. A reply without end must not fill the memory. */
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\])$/;
const NO_SERVER =
  /^(?:ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(?:HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT|ERR_SSL|ERR_TLS)|CERT|UNABLE_TO/;

/**
 * A `fetch` for the providers that turns every failure into a `Fault`. Node's own gives up on a reply after five
 * minutes, which a thinking model can outlast, and ignores HTTPS_PROXY.
 */
export function createTransport(address: Address): typeof fetch {
  const limits = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_RESPONSE_BYTES };
  const isLocal = LOOPBACK.test(new URL(address.base).hostname);
  const dispatcher: Dispatcher = isLocal ? new Agent(limits) : new EnvHttpProxyAgent(limits);
  return async (input, init = {}) => {
    const url = new URL(String(input));
    for (const [name, value] of address.query) url.searchParams.set(name, value);
    const headers = { ...(address.authorization && { authorization: address.authorization }), ...init.headers };
    const response = await request(url, {
      dispatcher,
      method: "POST",
      headers: headers as Record<string, string>,
      body: init.body as string,
      signal: init.signal,
    }).catch((error: NodeJS.ErrnoException) => {
      const kind = NO_SERVER.test(error.code ?? "") ? "unreachable" : "passing";
      throw new Fault(kind, `No reply from ${url.origin}: ${error.message || error.code}`);
    });
    const body = await response.body.text();
    const fault = faultOf({ status: response.statusCode, headers: response.headers, body });
    if (fault) throw fault;
    return new Response(body);
  };
}
