import { type Subject, subjectOf } from "../knowledge/subject.js";
import type { Company } from "../routing/companies.js";
import type { Request } from "../routing/route.js";
import { type Scope, scopesOf } from "../routing/scopes.js";
import type { SearchContext } from "./method.js";

/** One request to one company, or to the whole corpus. */
export interface Errand {
  request: Request;
  subject: Subject;
  company: Company | undefined;
  /** The first is the likeliest. */
  scopes: Scope[];
  /** A name that a passage must mention, since its company's own filings are not in the index. */
  mentioning?: string;
}

/** The indexed companies that speak. In an index of one, a question that names no other is about it. */
export function companiesAsked({ companies, screen }: Request, context: SearchContext): Company[] {
  if (screen) return [];
  if (companies.length > 0) return companies.filter(({ filings }) => filings.length > 0);
  return context.companies().filter(({ filings }) => filings.length === context.filings.length);
}

/** The searches that the default method makes for a question. */
export async function plan(question: string, context: SearchContext): Promise<Errand[]> {
  const requests = await context.route(question);
  return requests.flatMap((request): Errand[] => {
    const text = request.screen ? `${request.text} ${request.names.join(", ")}` : request.text;
    const subject = subjectOf({ ...request, text }, context.phrases());
    const leaning = {
      named: request.forms,
      usual: subject.forms,
      forward: subject.topics.includes("guidance") && !/\bas of\b/i.test(text),
    };
    const companies = companiesAsked(request, context);
    if (companies.length > 0) {
      return companies.map((company) => ({
        request,
        subject,
        company,
        scopes: scopesOf(request, company.filings, leaning),
      }));
    }
    // The latest reports of a whole corpus would be those of whichever company filed last.
    const scopes = scopesOf({ ...request, latest: false, history: 0 }, context.filings, leaning);
    const errand = { request, subject, company: undefined, scopes: scopes.filter(({ optional }) => !optional) };
    if (request.screen || request.names.length === 0) return [errand];
    return request.names.map((mentioning) => ({ ...errand, mentioning }));
  });
}
