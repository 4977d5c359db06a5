import type { StatementSet } from "@fvb/taxonomy";

/** The form and company that the cover page of an SEC filing names. */
export function readCover(cover: readonly string[]): Pick<StatementSet, "company" | "form"> {
  const lines = cover.filter((line) => /\p{L}/u.test(line));
  const form = lines
    .map((line) => /^form (\d{1,2}-[KQF](?:\/A)?)$/i.exec(line)?.[1])
    .find(Boolean)
    ?.toUpperCase();
  const name = lines[lines.findIndex((line) => /^\(exact name of (?:the )?registrant/i.test(line)) - 1];
  const named = name !== undefined && name.length < 80 && !/commission|\d{4}/i.test(name);
  return { ...(named && { company: { name } }), ...(form && { form }) };
}
