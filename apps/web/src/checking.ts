import type { VerifiedDocument } from "@fvb/report";
import { type PageSource, type Progress, unreadableDocument } from "@fvb/report/view";
import { proxy } from "comlink";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Settings } from "./worker/check.js";
import { inWorker, onceInWorker } from "./workers.js";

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

/** Checks what is given, and gives up as soon as something else is. */
export function useChecking(given: Given, notify: (text: string) => void): Checking {
  const waiting = useMemo((): Checking => {
    const source = given.files.map(({ name }) => name).join(" + ");
    const document = unreadableDocument(source, "");
    return { documents: [{ source, report: { ...document.report, findings: [] } }], progress: { label: "Opening" } };
  }, [given]);
  const [state, setState] = useState<Checking & { given: Given }>();
  useLayoutEffect(() => {
    const { files, prior, settings } = given;
    if (files.length === 0) return undefined;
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
  }, [given]);
  return state?.given === given ? state : waiting;
}

/** The pages of what is given, if it is one PDF. They come long before its findings. */
export function usePages(files: readonly File[]): PageSource | undefined {
  const [opened, setOpened] = useState<{ files: readonly File[]; pages: PageSource }>();
  useLayoutEffect(() => {
    const [file, other] = files;
    const left = new AbortController();
    async function open(pdf: File): Promise<void> {
      if (!(await pdf.slice(0, 1024).text()).match(/^(?!PK).*%PDF-/s) || left.signal.aborted) return;
      const remote = (await inWorker(left.signal, ({ openPages }) => openPages(pdf))) as PageSource | undefined;
      if (remote)
        setOpened({ files, pages: { sizes: await remote.sizes, draw: (page, width) => remote.draw(page, width) } });
    }
    // The check says what is wrong with a PDF that cannot be opened.
    if (file && !other) open(file).catch(() => undefined);
    return () => left.abort();
  }, [files]);
  return opened?.files === files ? opened.pages : undefined;
}
