import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { VerifiedDocument } from "../evidence/document.js";
import { documentDetails, documentName, documentTitle } from "../evidence/figures.js";
import { SCOPE } from "../evidence/marks.js";
import { Workpaper } from "../evidence/workpaper.js";
import { withDraft } from "../review/changes.js";
import { mergeReviews, parseReview, reviewText } from "../review/file.js";
import { Reviewed } from "../review/reviewed.js";
import { counted } from "../words.js";
import { Brand, FileButton, Menu, Notice } from "./controls.js";
import { Overview } from "./overview.js";
import type { PageSource } from "./pages.js";
import { useNavigation } from "./place.js";
import { usePrinting } from "./printed.js";
import type { ReviewState } from "./review-state.js";
import { saveFile } from "./save.js";
import type { Progress } from "./summary.js";
import { Workspace } from "./workspace.js";

export interface ViewProps {
  documents: readonly VerifiedDocument[];
  state: ReviewState;
  producedBy?: string | undefined;
  /** The document's own pages, if it is one PDF. */
  pages?: PageSource | undefined;
  /** Stands in place of the findings while they are worked out. */
  progress?: Progress | undefined;
  /** Buttons for the bar, and for its menu. */
  actions?: ComponentChildren;
  menu?: ComponentChildren;
}

/** The review of verified documents: the evidence page, and all of the app that is not reading files. */
export function View({
  documents,
  state: { review, unsaved, update },
  producedBy,
  pages,
  progress,
  actions,
  menu,
}: ViewProps): JSX.Element {
  const papers = useMemo(() => documents.map((each) => new Workpaper(each)), [documents]);
  const all = useMemo(() => papers.map((paper) => new Reviewed(paper, review)), [papers, review]);
  const navigation = useNavigation(documents);
  const reviewed = all[navigation.place.document ?? -1];
  const only = documents.length === 1 ? documents[0] : undefined;
  const print = usePrinting({ all, producedBy });
  const [notice, setNotice] = useState<string>();

  function save(): void {
    const name = only ? `${documentName(only).replace(/\.\w+$/, "")}.review.json` : "review.json";
    saveFile(name, reviewText(only ? withDraft(review, only) : review));
    update(review, false);
  }

  async function open([file]: File[]): Promise<void> {
    try {
      if (file) update(mergeReviews(review, parseReview(await file.text(), file.name)));
    } catch (error) {
      setNotice((error as Error).message);
    }
  }

  const shown = reviewed?.paper.document;
  const leave = { item: undefined, figure: undefined, tab: undefined };
  return (
    <div class="view">
      <header class="bar">
        <Brand />
        {shown && !only && (
          <button type="button" class="button quiet" onClick={() => navigation.go({ ...leave, document: undefined })}>
            ← All documents
          </button>
        )}
        <div class="title">
          <h1>{shown ? documentTitle(shown) : `${counted(documents.length, "document")} verified`}</h1>
          {shown && <p class="soft">{documentDetails(shown)}</p>}
        </div>
        {actions}
        <button type="button" class={unsaved ? "button primary" : "button"} disabled={!!progress} onClick={save}>
          Save review
        </button>
        <Menu label="More">
          {menu}
          <FileButton onFiles={open}>Open a saved review…</FileButton>
          <button type="button" onClick={() => print(false)}>
            Print…
          </button>
          <button type="button" onClick={() => print(true)}>
            Print with the arithmetic of every check…
          </button>
          <p class="soft">
            Produced by {producedBy ?? "fvb"}. {SCOPE}
          </p>
        </Menu>
      </header>
      {reviewed ? (
        <Workspace
          reviewed={reviewed}
          draft={only && review.draft}
          navigation={navigation}
          decide={(next) => update(next, true)}
          pages={pages}
          progress={progress}
        />
      ) : (
        <main class="all">
          <Overview all={all} onOpen={(index) => navigation.go({ ...leave, document: index })} />
        </main>
      )}
      <Notice text={notice} onClose={() => setNotice(undefined)} />
    </div>
  );
}
