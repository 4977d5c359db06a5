import type { IncomingHttpHeaders, RequestListener } from "node:http";
import { text as readBody } from "node:stream/consumers";

export interface FakeRequest {
  /** Every message's text, joined. */
  prompt: string;
  model: string;
  /** From 0, in order of arrival. */
  index: number;
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
}

/** An answer, one with a finish reason, a raw HTTP response, or a dropped connection. */
export type FakeReply =
  | string
  | { text: string; finishReason: string }
  | { status: number; body: unknown; headers?: Record<string, string> }
  | { drop: true };

export type FakeAnswerer = (request: FakeRequest) => FakeReply | Promise<FakeReply>;

/** An OpenAI-compatible model, as a listener for a loopback server. */
export function fakeModel(answer: FakeAnswerer): RequestListener {
  let count = 0;
  return async (request, response) => {
    const sent = await readBody(request).catch(() => undefined);
    // The client was killed while it was sending.
    if (sent === undefined) return;
    const body = JSON.parse(sent);
    const prompt = (body.messages ?? []).map((message: { content: unknown }) => message.content).join("\n\n");
    const { url: path = "", headers } = request;
    const reply = await answer({ prompt, model: body.model, index: count++, path, headers, body });
    const given = typeof reply === "string" ? { text: reply, finishReason: "stop" } : reply;
    if ("drop" in given) return void response.destroy();
    const raw = "status" in given ? given : { status: 200, body: completion(body.model, prompt, given), headers: {} };
    response.writeHead(raw.status, { "content-type": "application/json", ...raw.headers });
    response.end(typeof raw.body === "string" ? raw.body : JSON.stringify(raw.body));
  };
}

function completion(model: string, prompt: string, reply: { text: string; finishReason: string }): object {
  const [input, output] = [Math.ceil(prompt.length / 4), Math.ceil(reply.text.length / 4)];
  return {
    id: "chatcmpl-fake",
    object: "chat.completion",
    created: 0,
    model: `${model}-snapshot`,
    choices: [{ index: 0, message: { role: "assistant", content: reply.text }, finish_reason: reply.finishReason }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}
