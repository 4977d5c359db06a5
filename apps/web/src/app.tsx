import {
  FileButton,
  isReview,
  mergeReviews,
  NO_REVIEW,
  Notice,
  parseReview,
  useReview,
  View,
  withDraft,
} from "@fvb/report/view";
import { LIMITS } from "@fvb/statements";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import firstDraft from "../../../examples/drafts/draft-1.pdf";
import secondDraft from "../../../examples/drafts/draft-2.pdf";
import { type Given, useChecking } from "./checking.js";
import { Dropping, type Target } from "./dropping.js";
import { MarkedCopy } from "./marked-copy.js";
import { usePages } from "./pages.js";
import { Start } from "./start.js";

const NOTHING: Given = { files: [], prior: [], settings: { together: true, exact: false, hidden: false } };
const EXAMPLE: File = new File([firstDraft], "draft-1.pdf");

export function App({ producedBy }: { producedBy: string }): JSX.Element {
  const [given, setGiven] = useState(NOTHING);
  const state = useReview();
  const { review, unsaved, update } = state;
  const [reviewName, setReviewName] = useState<string>();
  const [notice, notify] = useState<string>();
  const { pages, isShown } = usePages(given.files);
  const { documents, progress } = useChecking(given, isShown, notify);
  const [document, other] = documents;
  const [original, otherFile] = given.files;

  /** A saved review is known by how it starts, wherever it is given. */
  async function take(chosen: readonly File[], as: "draft" | "prior" | "another"): Promise<void> {
    const afresh = as === "another";
    if (afresh && unsaved && !confirm("Your decisions have not been saved. Close this document and lose them?")) return;
    try {
      const files: File[] = [];
      let [next, name] = afresh ? [NO_REVIEW, undefined] : [review, reviewName];
      for (const file of chosen) {
        if (isReview(await file.slice(0, 256).text()))
          [next, name] = [mergeReviews(next, parseReview(await file.text(), file.name)), file.name];
        // A browser cannot read a file again once it has been saved over, as a draft soon is.
        else files.push(await copyOf(file));
      }
      const isNextDraft = as === "draft" && files.length > 0 && document && !other;
      update(isNextDraft ? withDraft(next, document) : next, unsaved && !afresh);
      setReviewName(name);
      if (afresh) setGiven({ ...given, files, prior: [] });
      else if (files.length > 0) setGiven(as === "prior" ? { ...given, prior: files } : { ...given, files });
      notify(undefined);
    } catch (error) {
      notify((error as Error).message);
    }
  }

  const takeDraft = (files: File[]): Promise<void> => take(files, "draft");
  const takePrior = (files: File[]): Promise<void> => take(files, "prior");
  const targets: Target[] = [
    original
      ? { name: "Next draft", about: "See what has changed, and keep your decisions.", take: takeDraft }
      : { name: "Draft", about: "The statements to check.", take: takeDraft },
    { name: "Last year’s", about: "Comparatives and opening balances are agreed to it.", take: takePrior },
  ];
  if (original)
    targets.push({
      name: "Another document",
      about: "Close this one, and start a new review.",
      take: (files) => take(files, "another"),
    });
  return (
    <>
      {original ? (
        <View
          documents={documents}
          state={state}
          producedBy={producedBy}
          pages={pages}
          progress={progress}
          actions={
            <>
              {original === EXAMPLE ? (
                <button
                  type="button"
                  class="button"
                  disabled={!!progress}
                  onClick={() => takeDraft([new File([secondDraft], "draft-2.pdf")])}
                >
                  Try the next draft
                </button>
              ) : (
                <FileButton class="button" multiple onFiles={takeDraft}>
                  Next draft…
                </FileButton>
              )}
              {document && !other && !otherFile && (
                <MarkedCopy {...{ original, document, review, producedBy, notify }} />
              )}
            </>
          }
          menu={
            <>
              <button type="button" onClick={() => take([], "another")}>
                Close, and check another document
              </button>
              <FileButton multiple onFiles={takePrior}>
                {given.prior[0] ? `Replace last year’s (${given.prior[0].name})…` : "Add last year’s statements…"}
              </FileButton>
            </>
          }
        />
      ) : (
        <Start
          given={given}
          reviewName={reviewName}
          onFiles={takeDraft}
          onPrior={takePrior}
          onSettings={(settings) => setGiven({ ...given, settings })}
          onExample={() => setGiven({ ...given, files: [EXAMPLE] })}
        />
      )}
      <Dropping targets={targets} />
      <Notice text={notice} onClose={() => notify(undefined)} />
    </>
  );
}

/** One that is too large to check is not read. */
async function copyOf(file: File): Promise<File> {
  return file.size > LIMITS.bytes ? file : new File([await file.arrayBuffer()], file.name);
}
