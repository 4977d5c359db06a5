import { FvbError } from "@fvb/taxonomy";
import type { Usage } from "@fvb/taxonomy/records";

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

// Tokenisers cut digits into groups of three at most, so four characters to a token is far too few for a table.
const TOKEN = / ?[A-Za-z]{1,7}|\d{1,3}|\s{1,16}|([-=_*#.])\1{0,7}|[^\s]/g;

/** A rough count, for prompts that no provider has counted yet. */
export function estimateTokens(text: string): number {
  let count = 0;
  TOKEN.lastIndex = 0;
  while (TOKEN.test(text)) count += 1;
  return count;
}

export function costOf(usage: Usage, price: Price): number {
  return ((usage.inputTokens ?? 0) * price.input + (usage.outputTokens ?? 0) * price.output) / 1e6;
}

export class SpendingCapError extends FvbError {
  override readonly name: string = "SpendingCapError";

  constructor(cap: number) {
    super("limit", `The next call could take the run past its cap of $${cap}`);
  }
}

/**
 * Keeps spending under a cap by setting aside the most that each call can cost before it is made. A server may bill
 * past the limit that it was given, so a model's first call goes alone, and its worst overrun is set aside from then on.
 */
export class Budget {
  readonly #cap: number;
  #spent: number;
  #reserved: number = 0;
  #inFlight: number = 0;
  readonly #waiting: (() => void)[] = [];
  readonly #overruns: Map<string, number> = new Map();

  constructor(cap: number, spent: number) {
    this.#cap = cap;
    this.#spent = spent;
  }

  /** Waits for room. The function that it returns must be called once, with what the call cost if it was answered. */
  async reserve(model: string, most: number): Promise<(cost: number | undefined) => void> {
    const needed = (): number => most + (this.#overruns.get(model) ?? 0);
    const fits = (): boolean => this.#spent + this.#reserved + needed() <= this.#cap;
    while (this.#inFlight > 0 && !(fits() && this.#overruns.has(model))) {
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    if (!fits()) throw new SpendingCapError(this.#cap);
    const reserved = needed();
    this.#reserved += reserved;
    this.#inFlight += 1;
    return (cost) => {
      this.#reserved -= reserved;
      this.#inFlight -= 1;
      this.#spent += cost ?? 0;
      if (cost !== undefined) this.#overruns.set(model, Math.max(cost - most, this.#overruns.get(model) ?? 0));
      for (const wake of this.#waiting.splice(0)) wake();
    };
  }
}
