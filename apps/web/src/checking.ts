import type { VerifiedDocument } from "@fvb/report";
import { type Progress, unreadableDocument } from "@fvb/report/view";
import { proxy } from "comlink";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Settings } from "./worker/check.js";
import { onceInWorker } from "./workers.js";

export interface Given {
  files: readonly File[];
  prior: readonly File[];
  settings: Settings;
}

export interface Checking {
  /** Until they are checked, one with only a name. */
  documents: readonly VerifiedDocument[];
  progress?: Progress;
}

/** Checks what is given, once it may start, and gives up as soon as something else is. */
export function useChecking(given: Given, mayStart: boolean, notify: (text: string) => void): Checking {
  const waiting = useMemo((): Checking => {
    const source = given.files.map(({ name }) => name).join(" + ");
    const document = unreadableDocument(source, "");
    return { documents: [{ source, report: { ...document.report, findings: [] } }], progress: { label: "Opening" } };
  }, [given]);
  const [state, setState] = useState<Checking & { given: Given }>();
  useLayoutEffect(() => {
    const { files, prior, settings } = given;
    if (files.length === 0 || !mayStart) return undefined;
    const left = new AbortController();
    let running = true;
    // Progress comes by another channel, and may be overtaken by the result.
    const tell = proxy((progress: Progress) => running && setState({ ...waiting, progress, given }));
    onceInWorker(({ check }) => check(files, prior, settings, tell), left.signal)
      .catch((error: Error) => ({
        documents: [unreadableDocument(waiting.documents[0]?.source ?? "", error.message)],
        leftOut: [],
      }))
      .then(({ documents, leftOut }) => {
        running = false;
        setState({ documents, given });
        notify(leftOut.join(" "));
      });
    return () => {
      running = false;
      left.abort();
    };
  }, [given, mayStart]);
  return state?.given === given ? state : waiting;
}
