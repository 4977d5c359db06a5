import { retryAfterMs } from "@fvb/io";
import * as z from "zod";

/**
 * - `passing`: worth another attempt.
 * - `unreachable`: passing, but if it lasts then no call can succeed.
 * - `rejected`: this prompt will never be answered, though others may.
 * - `refused`: the provider's moderation stopped it.
 * - `fatal`: no call can succeed.
 */
export type FaultKind = "passing" | "unreachable" | "rejected" | "refused" | "fatal";

export type RefusedSetting = "temperature" | "max_tokens";

interface FaultDetails {
  /** How long the provider asks to be left alone. */
  waitMs?: number;
  setting?: RefusedSetting;
}

/** One attempt's failure. Its message may quote a key, and so must be redacted before it is shown. */
export class Fault extends Error {
  readonly kind: FaultKind;
  readonly details: FaultDetails;

  constructor(kind: FaultKind, message: string, details: FaultDetails = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
}

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

// Only these words tell an empty account from haste (429) or, at Anthropic, from a bad request (400).
const SPENT =
  /insufficient_quota|credit_balance_exhausted|enforced_spend_limit_reached|billing_hard_limit|billing_error|credit balance is too low|reached your (?:\w+ ){0,4}(?:usage|spend\w*) limit/i;
const DAILY_QUOTA = /"quotaId":\s*"[^"]*PerDay/;
// Gemini answers a bad key with 400.
const BAD_KEY = /API_KEY_INVALID|API key not valid|invalid_api_key|authentication_error/i;
const NO_MODEL = /model_not_found|not a valid model/i;
const MODERATED = /content_filter|content_policy|moderation|flagged_input|invalid_prompt/i;
const UNSUPPORTED = /unsupported|not support|deprecated|only .*(?:default|1)|may only|not allowed|must be 1/i;

const NOT_FOUND_HINT = " (check the model's name and the base URL, which usually ends in /v1)";

const errorSchema: z.ZodType<{ message?: unknown; code?: unknown; param?: unknown }> = /* @__PURE__ */ z.lazy(() =>
  z.union([
    z.object({ message: z.unknown().optional(), code: z.unknown().optional(), param: z.unknown().optional() }),
    z.string().transform((message) => ({ message })),
  ]),
);

/** The fault in a response, if it has one. OpenRouter reports a failure inside an HTTP 200. */
export function faultOf({ status, headers, body }: HttpReply): Fault | undefined {
  const succeeded = status >= 200 && status < 300;
  const error = errorIn(body);
  if (succeeded && !error) return undefined;
  const said = typeof error?.message === "string" ? error.message : body;
  const remark = succeeded ? " with an error" : status === 404 ? NOT_FOUND_HINT : "";
  const message = `HTTP ${status}${remark}: ${said}`;
  const kind = kindOf(succeeded ? Number(error?.code) || 502 : status, body, headers["x-should-retry"]);
  const setting =
    kind === "rejected" ? refusedSetting(`${error?.param ?? ""} ${error?.code ?? ""} ${said}`) : undefined;
  return new Fault(kind, message, { waitMs: waitOf(headers, body), setting });
}

function errorIn(body: string): z.output<typeof errorSchema> | undefined {
  if (!body.includes('"error"')) return undefined;
  try {
    // Gemini's OpenAI-compatible endpoint wraps its error in a list.
    const [value] = [JSON.parse(body)].flat();
    return errorSchema.safeParse(value?.error || value?.choices?.[0]?.error).data;
  } catch {
    return undefined;
  }
}

function kindOf(status: number, body: string, shouldRetry: unknown): FaultKind {
  if (status === 401 || status === 402) return "fatal";
  if ([SPENT, DAILY_QUOTA, BAD_KEY, NO_MODEL].some((words) => words.test(body))) return "fatal";
  if ((status === 400 || status === 403) && MODERATED.test(body)) return "refused";
  // A redirect is not followed, since it would carry the key to another address.
  if ([403, 404, 405, 407].includes(status) || (status >= 300 && status < 400)) return "fatal";
  if (shouldRetry !== undefined) return shouldRetry === "true" ? "passing" : "rejected";
  return [408, 409, 429].includes(status) || status >= 500 ? "passing" : "rejected";
}

function refusedSetting(complaint: string): RefusedSetting | undefined {
  if (!UNSUPPORTED.test(complaint)) return undefined;
  if (complaint.includes("temperature")) return "temperature";
  return complaint.includes("max_tokens") ? "max_tokens" : undefined;
}

/** Azure adds a header in milliseconds, and Gemini puts the wait in the body. */
function waitOf(headers: HttpReply["headers"], body: string): number | undefined {
  return [
    Number(headers["retry-after-ms"]),
    retryAfterMs(headers["retry-after"]),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1]) * 1000,
  ].find((wait) => wait !== undefined && wait >= 0);
}
