import { FvbError } from "@fvb/taxonomy";

export function parseJson(bytes: Uint8Array, what: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (cause) {
    throw new FvbError("input", `${what} is cut off or is not valid JSON`, { cause });
  }
}
