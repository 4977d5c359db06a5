import type { CallToolResult } from "@modelcontextprotocol/server";
import { describeFailure } from "../../failure.js";

/** In characters: about 4,000 tokens. */
export const LONGEST_REPLY = 16_000;

/** A tool's handler from a function that gives text. A failure is told to the model, which may mend its call. */
export function replying<Input>(work: (input: Input) => Promise<string>): (input: Input) => Promise<CallToolResult> {
  return async (input) => {
    try {
      const whole = await work(input);
      const text =
        whole.length > LONGEST_REPLY ? `${whole.slice(0, LONGEST_REPLY)}\n[Cut short. Ask for less at a time.]` : whole;
      return { content: [{ type: "text", text }] };
    } catch (error) {
      return { content: [{ type: "text", text: describeFailure(error) }], isError: true };
    }
  };
}
