import { basename } from "node:path";
import type { Source } from "@fvb/inject";
import { isForm, listDocuments, readDocument } from "@fvb/xbrl-fetch";
import { describeFailure } from "../../failure.js";
import type { Progress } from "../../support/progress.js";
import { onSkip } from "../../support/skipped.js";

export type LeaveOut = (name: string, reason: string) => void;

export async function documentsUnder(paths: readonly string[]): Promise<string[]> {
  const documents: string[] = [];
  for (const path of paths) for await (const document of listDocuments(path, { onSkip })) documents.push(document);
  return documents;
}

/** Reads one document at a time, so that memory stays flat. */
export async function* readSources(
  documents: readonly string[],
  { form: forms, notes }: { form?: readonly string[]; notes: boolean },
  progress: Progress,
  leaveOut: LeaveOut,
): AsyncGenerator<Source> {
  for (const [done, name] of documents.entries()) {
    progress.update(done, documents.length);
    const set = await readDocument(name, { notes }).catch((error) => leaveOut(name, describeFailure(error)));
    if (!set) continue;
    if (forms && !forms.some((form) => isForm(set.form ?? "", form)))
      leaveOut(name, `Its form is ${set.form ?? "not stated"}`);
    else yield { name, set, company: basename(name) };
  }
}
