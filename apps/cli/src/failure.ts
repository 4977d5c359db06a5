/** One line for the user. FVB_DEBUG=1 gives the stack instead. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return process.env.FVB_DEBUG ? (error.stack ?? error.message) : error.message;
}
