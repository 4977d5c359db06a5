import { FileButton, isReview, mergeReviews, NO_REVIEW, Notice, parseReview, View, withDraft } from "@fvb/report/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import firstDraft from "../../../examples/drafts/draft-1.pdf";
import secondDraft from "../../../examples/drafts/draft-2.pdf";
import { type Given, useChecking, usePages } from "./checking.js";
import { Dropping, type Target } from "./dropping.js";
import { MarkedCopy } from "./marked-copy.js";
import { Start } from "./start.js";

const NOTHING: Given = { files: [], prior: [], settings: { together: true, exact: false, hidden: false } };
const EXAMPLE: readonly File[] = [new File([firstDraft], "draft-1.pdf")];

export function App({ producedBy }: { producedBy: string }): JSX.Element {
  const [given, setGiven] = useState(NOTHING);
  const [review, setReview] = useState(NO_REVIEW);
  const [reviewName, setReviewName] = useState<string>();
  const [notice, notify] = useState<string>();
  const { documents, progress } = useChecking(given, notify);
  const pages = usePages(given.files);
  const [document, other] = documents;
  const [original, otherFile] = given.files;

  /** A saved review is known by how it starts, wherever it is given. */
  async function take(chosen: readonly File[], as: "files" | "prior"): Promise<void> {
    try {
      const files: File[] = [];
      let next = review;
      for (const file of chosen) {
        if (isReview(await file.slice(0, 256).text())) {
          next = mergeReviews(next, parseReview(await file.text(), file.name));
          setReviewName(file.name);
        } else files.push(file);
      }
      // A browser cannot read a file again once it has been saved over, as a draft soon is.
      const kept = await Promise.all(files.map(copyOf));
      const isNextDraft = as === "files" && kept.length > 0 && document && !other;
      setReview(isNextDraft ? withDraft(next, document) : next);
      if (kept.length > 0) setGiven({ ...given, [as]: kept });
      notify(undefined);
    } catch (error) {
      notify((error as Error).message);
    }
  }

  function startAgain(unsaved: boolean): void {
    if (unsaved && !confirm("Your decisions have not been saved. Close this document and lose them?")) return;
    setGiven({ ...NOTHING, settings: given.settings });
    setReview(NO_REVIEW);
    setReviewName(undefined);
  }

  const takeDraft = (files: File[]): Promise<void> => take(files, "files");
  const takePrior = (files: File[]): Promise<void> => take(files, "prior");
  const targets: Target[] = [
    original
      ? { name: "Next draft", about: "See what has changed, and keep your decisions.", take: takeDraft }
      : { name: "Draft", about: "The statements to check.", take: takeDraft },
    { name: "Last year’s", about: "Comparatives and opening balances are agreed to it.", take: takePrior },
  ];
  return (
    <>
      {original ? (
        <View
          documents={documents}
          review={review}
          onReview={setReview}
          producedBy={producedBy}
          pages={pages}
          progress={progress}
          actions={
            <>
              {given.files === EXAMPLE ? (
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
          menu={(unsaved) => (
            <>
              <button type="button" onClick={() => startAgain(unsaved)}>
                Close, and check another document
              </button>
              <FileButton multiple onFiles={takePrior}>
                {given.prior[0] ? `Replace last year’s (${given.prior[0].name})…` : "Add last year’s statements…"}
              </FileButton>
            </>
          )}
        />
      ) : (
        <Start
          given={given}
          reviewName={reviewName}
          onFiles={takeDraft}
          onPrior={takePrior}
          onSettings={(settings) => setGiven({ ...given, settings })}
          onExample={() => setGiven({ ...given, files: EXAMPLE })}
        />
      )}
      <Dropping targets={targets} />
      <Notice text={notice} onClose={() => notify(undefined)} />
    </>
  );
}

/** Above this, a file is refused by the check without being read. */
const MOST_COPIED_BYTES: number = 2 ** 29;

async function copyOf(file: File): Promise<File> {
  return file.size > MOST_COPIED_BYTES ? file : new File([await file.arrayBuffer()], file.name);
}
