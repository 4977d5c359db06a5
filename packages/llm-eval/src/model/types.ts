import type { Call, RunStatus } from "@fvb/taxonomy/records";
import type { Budget, Price } from "./cost.js";

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

export interface ModelOptions {
  /** The server to call in place of the provider's own. */
  baseUrl?: string;
  /** By default it comes from the environment. */
  apiKey?: string;
  /** The variable that holds the key, in place of the provider's own. */
  keyVariable?: string;
  /** 0 by default. */
  temperature?: number;
  /** The most tokens in an answer, thinking included. 4,096 by default. */
  maxTokens?: number;
  /** Lets the model use its provider's web search. */
  webSearch?: boolean;
  /** Further settings, by their names in the provider's `@ai-sdk` package: `{ reasoningEffort: "low" }`. */
  providerOptions?: Record<string, JsonValue>;
  /** Calls in flight at once. 8 by default. */
  concurrency?: number;
  /** Retries count too. No limit by default. */
  requestsPerMinute?: number;
  /** Further attempts after a passing fault. 6 by default. */
  retries?: number;
  /** For one attempt. 600 by default. */
  timeoutSeconds?: number;
  /** A folder to cache answers in. None by default. */
  cache?: string;
  price?: Price;
  /** Names a function in logs and in the cache. A function without one is not cached. */
  name?: string;
  /** Hears of what does not stop the work: a refused setting, the first retry, a cache that cannot be written. */
  onNotice?: (message: string) => void;
}

export interface ModelRequest {
  prompt: string;
  system?: string;
  temperature: number;
  maxTokens: number;
  /** Fires on a timeout or an interruption. */
  signal: AbortSignal;
}

/** The part of a call that the model's side supplies. */
export type ModelReply = { text: string } & Pick<
  Call,
  | "reportedModel"
  | "fingerprint"
  | "reasoning"
  | "finishReason"
  | "rawFinishReason"
  | "sent"
  | "sources"
  | "usage"
  | "cost"
>;

/** A model of your own. If it throws, the call is retried. */
export type ModelFunction = (request: ModelRequest) => string | ModelReply | Promise<string | ModelReply>;

/** How a model is reached. */
export interface ModelConnection {
  /** Fit for a log: it holds no key. */
  endpoint?: string;
  /** Tells this connection's answers from any other's in the cache. Absent if nothing can. */
  identity?: string;
  /** Answers that were cached before this time, in milliseconds, are stale. */
  changedAt?: number;
  /** Values that must never be written down. */
  secrets: string[];
  /** The tokens of thinking that the provider allows on top of the limit that it is given. */
  thinkingBudget?: number;
  /** Makes one attempt. */
  send: ModelFunction;
}

export interface ModelQuestion<Value = string> {
  prompt: string;
  system?: string;
  /** From 0. Each repeat is asked and cached on its own. */
  repeat?: number;
  /** Reads the answer, given without its thinking. `undefined` makes it unparsable. By default the value is the text. */
  parse?: (text: string) => Value | undefined;
}

export type CallOutcome<Value = string> =
  { status: "ok"; value: Value; call: Call } | { status: Exclude<RunStatus, "ok">; reason: string; call: Call };

/** What a run imposes on its calls. */
export interface Control {
  /** Abandons the call, even in flight. */
  signal?: AbortSignal;
  /** Lets an attempt in flight finish, and starts no other. */
  stopping?: AbortSignal;
  budget?: Budget;
  /** Asks again where the cache holds an answer that cannot be scored. */
  retryUnscored?: boolean;
}

export interface Model {
  /** `PROVIDER:MODEL`. */
  readonly name: string;
  /** What decides its answers, for a run's header. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly concurrency: number;
  /** The most output tokens that a call may be billed for. */
  readonly maxTokens: number;
  readonly price: Price | undefined;
  /** A call that fails is an outcome. It throws only if no call can succeed: a bad key, spent credit, no server. */
  ask<Value = string>(question: ModelQuestion<Value>, control?: Control): Promise<CallOutcome<Value>>;
  /** What `ask` would answer from the cache. */
  recall<Value = string>(question: ModelQuestion<Value>, control?: Control): CallOutcome<Value> | undefined;
}
