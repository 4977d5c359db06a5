import type * as z from "zod";

/**
 * - `input`: a file or value is not what it must be.
 * - `limit`: an input is past a stated limit.
 * - `usage`: the call or its settings are wrong.
 * - `remote`: a service failed or refused.
 */
export type FvbErrorKind = "input" | "limit" | "usage" | "remote";

/** The root of every error that fvb throws on purpose. Its message is one line, fit to show a user. */
export class FvbError extends Error {
  override readonly name: string = "FvbError";
  readonly kind: FvbErrorKind;

  constructor(kind: FvbErrorKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

/** Validates a value at a boundary. `what` names it in the error: "Line 4 of the corpus". */
export function parseAs<Schema extends z.ZodType>(schema: Schema, value: unknown, what: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = deepest(result.error.issues, []);
  const where = path.length > 0 ? ` at ${path.map(String).join(".")}` : "";
  throw new FvbError("input", `${what} is not valid${where}: ${message}`, { cause: result.error });
}

interface Complaint {
  path: PropertyKey[];
  message: string;
}

/** Of a union's branches, the one that got furthest is the one that the user meant. */
function deepest(issues: readonly z.core.$ZodIssue[], prefix: PropertyKey[]): Complaint {
  const [issue] = issues;
  const own = { path: [...prefix, ...(issue?.path ?? [])], message: issue?.message ?? "Invalid input" };
  if (issue?.code !== "invalid_union") return own;
  return issue.errors
    .map((branch) => deepest(branch, own.path))
    .reduce((best, next) => (next.path.length > best.path.length ? next : best), own);
}

/** `JSON.parse` at a boundary. `what` names the text in the error. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    const detail = (cause as Error).message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new FvbError("input", `${what} is not JSON, or is cut off: ${detail}`, { cause });
  }
}
