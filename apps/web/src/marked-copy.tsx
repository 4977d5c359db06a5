import type { Review, VerifiedDocument } from "@fvb/report";
import { saveFile } from "@fvb/report/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { onceInWorker } from "./workers.js";

const ENDING = /\.(?:pdf|xls[xm]|doc[xm])$/i;

interface MarkedCopyProps {
  original: File;
  document: VerifiedDocument;
  review: Review;
  producedBy: string;
  notify(text: string): void;
}

export function MarkedCopy({ original, document, review, producedBy, notify }: MarkedCopyProps): JSX.Element | null {
  const [busy, setBusy] = useState(false);
  if (!ENDING.test(original.name) || !document.set) return null;

  async function download(): Promise<void> {
    setBusy(true);
    try {
      const bytes = new Uint8Array(await original.arrayBuffer());
      const marked = await onceInWorker(({ markOriginal }) => markOriginal(bytes, document, { review, producedBy }));
      saveFile(original.name.replace(ENDING, ".marked$&"), marked);
    } catch (error) {
      notify((error as Error).message);
    }
    setBusy(false);
  }

  return (
    <button type="button" class="button" disabled={busy} onClick={download}>
      {busy ? "Marking…" : "Download marked copy"}
    </button>
  );
}
