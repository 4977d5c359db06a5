import { retryAfterMs, TryAgain } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";

/** Long enough for a batch to be indexed or embedded on a slow server. */
const TIMEOUT_MS = 120_000;
const PASSING_FAULTS: ReadonlySet<number> = new Set([408, 429, 500, 502, 503, 504]);

/** A server's refusal of a request. */
export class Refusal extends FvbError {
  readonly status: number;

  constructor(message: string, status: number) {
    super("remote", message);
    this.status = status;
  }
}

interface Server {
  /** How messages name it. */
  name: string;
  /** The words for a refusal, from its status and body. */
  explain(status: number, body: string): string;
}

/** One attempt at a request for JSON, to be run under `retry`. It follows no redirect, so a key goes nowhere else. */
export async function requestJson(url: URL | string, init: RequestInit, server: Server): Promise<unknown> {
  let [response, body]: [Response | undefined, string] = [undefined, ""];
  try {
    response = await fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
    body = await response.text();
  } catch (error) {
    const code = ((error as Error).cause as NodeJS.ErrnoException | undefined)?.code ?? (error as Error).name;
    if (/CERT|SIGNATURE/.test(code)) {
      const advice = "For a private one, give the path of its authority's certificate in NODE_EXTRA_CA_CERTS.";
      throw new FvbError("remote", `${server.name} has a certificate that is not trusted (${code}). ${advice}`);
    }
    const failure = new FvbError("remote", `${server.name} did not answer (${code}).`);
    throw code === "ECONNREFUSED" || code === "ENOTFOUND" ? failure : new TryAgain(failure);
  }
  const { ok, status, headers } = response;
  if (ok) return new Response(body).json().catch(() => undefined);
  const reason = server.explain(status, body).replace(/\s+/g, " ").slice(0, 300);
  const refusal = new Refusal(`${server.name} answered ${status}: ${reason}`, status);
  throw PASSING_FAULTS.has(status) ? new TryAgain(refusal, retryAfterMs(headers.get("retry-after"))) : refusal;
}
