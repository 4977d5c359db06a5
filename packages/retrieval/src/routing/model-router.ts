import { FvbError, parseAs, parseJson } from "@fvb/taxonomy";
import * as z from "zod";
import type { CompanyFinder } from "./mentions.js";
import { type Request, requestOf, routeByRule } from "./route.js";

/** Takes the place of the rules that find a question's companies, by name or ticker, and its fiscal years. */
export type Router = (question: string) => Promise<{ companies: readonly string[]; years: readonly number[] }>;

const PROMPT = `You route questions about SEC filings. List the companies that the question is about, each by its usual
name, and every year that it covers. Do not answer the question. Reply with JSON alone, in this form:
{"companies": ["Example Corp"], "years": [2022, 2023]}

Question: `;

/** The paper's router: a language model, given as a function from a prompt to its reply. */
export function modelRouter(complete: (prompt: string) => Promise<string>): Router {
  const schema = z.object({ companies: z.array(z.string()), years: z.array(z.coerce.number().int()) });
  return async (question) => {
    const json = (await complete(PROMPT + question)).match(/\{[^{}]*\}/g)?.at(-1);
    if (!json) throw new FvbError("remote", "The router's reply holds no JSON.");
    return parseAs(schema, parseJson(json, "The router's reply"), "The router's reply");
  };
}

export async function routeWith(router: Router, question: string, finder: CompanyFinder): Promise<Request[]> {
  const text = routeByRule(question, finder.find(question)).flatMap((request) => [request.text, request.context]);
  const { companies, years } = await router(question);
  const found = companies.flatMap(
    (name) => finder.find(name)[0]?.companies ?? { names: [name], tickers: [], filings: [] },
  );
  return [
    { ...requestOf(text.join(" "), "", [...new Set(found)], [...companies]), periods: years.map((year) => ({ year })) },
  ];
}
