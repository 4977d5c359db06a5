import type { PageSource } from "@fvb/report/view";
import { useLayoutEffect, useState } from "preact/hooks";
import { inWorker } from "./workers.js";

/** On a computer with few cores the check would hold the first page up, so that page gets this long a start. */
const HEAD_START_MS = 1000;

export interface Opened {
  pages: PageSource | undefined;
  /** A page has been drawn, or there is none to wait for. */
  isShown: boolean;
}

/** The pages of what is given, if it is one PDF. They come long before its findings. */
export function usePages(files: readonly File[]): Opened {
  const [opened, setOpened] = useState<{ files: readonly File[]; pages: PageSource }>();
  const [shown, setShown] = useState<readonly File[]>();
  useLayoutEffect(() => {
    const left = new AbortController();
    const show = (): void => void (left.signal.aborted || setShown(files));
    async function open([file, other]: readonly File[]): Promise<void> {
      const isPdf = file && !other && /^(?!PK).*%PDF-/s.test(await file.slice(0, 1024).text());
      if (!isPdf || left.signal.aborted) return show();
      setTimeout(show, HEAD_START_MS);
      const remote = (await inWorker(left.signal, ({ openPages }) => openPages(file))) as PageSource | undefined;
      if (!remote) return show();
      const draw: PageSource["draw"] = (page, width) => remote.draw(page, width).finally(show);
      setOpened({ files, pages: { sizes: await remote.sizes, draw } });
    }
    // The check says what is wrong with a PDF that cannot be opened.
    open(files).catch(show);
    return () => left.abort();
  }, [files]);
  return { pages: opened?.files === files ? opened.pages : undefined, isShown: shown === files };
}
