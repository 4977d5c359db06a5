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
}

/** The searches that the default method makes for a question. */
export async function plan(question: string, context: SearchContext): Promise<Errand[]> {
  const requests = await context.route(question);
  const [first] = context.companies();
  // In an index of one company, every question is about it.
  const only = first?.filings.length === context.filings.length ? [first] : [];
  return requests.flatMap((request): Errand[] => {
    const subject = subjectOf(request);
    const leaning = {
      named: request.forms,
      usual: subject.topics.flatMap(({ forms }) => forms ?? []),
      forward: subject.topics.some(({ name }) => name === "guidance") && !/\bas of\b/i.test(request.text),
    };
    const named = request.companies.filter(({ filings }) => filings.length > 0);
    const companies = named.length > 0 ? named : only;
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
    return [{ request, subject, company: undefined, scopes: scopes.filter(({ optional }) => !optional) }];
  });
}
