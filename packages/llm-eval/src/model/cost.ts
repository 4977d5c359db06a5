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

/** Keeps spending under a cap by setting aside the most that each call can cost before it is made. */
export class Budget {
  readonly #cap: number;
  #spent: number;
  #reserved: number = 0;
  #inFlight: number = 0;
  #waiting: (() => void)[] = [];

  constructor(cap: number, spent: number) {
    this.#cap = cap;
    this.#spent = spent;
  }

  /** Waits for room. The function that it returns must be called once, with what the call did cost. */
  async reserve(most: number): Promise<(cost: number) => void> {
    while (this.#spent + this.#reserved + most > this.#cap) {
      if (this.#inFlight === 0) throw new SpendingCapError(this.#cap);
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    this.#reserved += most;
    this.#inFlight += 1;
    return (cost) => {
      this.#reserved -= most;
      this.#inFlight -= 1;
      this.#spent += cost;
      for (const wake of this.#waiting.splice(0)) wake();
    };
  }
}
