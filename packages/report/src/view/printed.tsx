import { type JSX, render } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { documentDetails, documentTitle } from "../evidence/figures.js";
import { SCOPE } from "../evidence/marks.js";
import type { Reviewed } from "../review/reviewed.js";
import { Legend } from "./desk.js";
import { Findings } from "./findings.js";
import { NoteList } from "./lists.js";
import { Overview } from "./overview.js";
import { type Session, SessionContext } from "./session.js";
import { Summary } from "./summary.js";
import { Tables } from "./tables.js";
import { Tape } from "./tape.js";

interface PrintedProps {
  all: readonly Reviewed[];
  producedBy: string | undefined;
  /** Adds the arithmetic of every check. */
  appendix?: boolean;
}

/** Sets the documents out for paper when the browser prints. Gives a function that starts it. */
export function usePrinting(props: PrintedProps): (appendix: boolean) => void {
  const withAppendix = useRef(false);
  useEffect(() => {
    const sheet = document.body.appendChild(Object.assign(document.createElement("div"), { id: "print" }));
    const media = matchMedia("print");
    const listening = new AbortController();
    const { signal } = listening;
    const fill = (): void => render(<Printed {...props} appendix={withAppendix.current} />, sheet);
    const clear = (): void => {
      withAppendix.current = false;
      render(null, sheet);
    };
    addEventListener("beforeprint", fill, { signal });
    addEventListener("afterprint", clear, { signal });
    media.addEventListener("change", () => media.matches && fill(), { signal });
    return () => {
      listening.abort();
      clear();
      sheet.remove();
    };
  }, [props.all]);
  return (appendix) => {
    withAppendix.current = appendix;
    print();
  };
}

function Printed({ all, producedBy, appendix }: PrintedProps): JSX.Element {
  return (
    <>
      {all.length > 1 && <Overview all={all} />}
      {all.map((reviewed, index) => (
        <SessionContext.Provider key={index} value={{ reviewed } as Session}>
          <article class="printed">
            <h1>{documentTitle(reviewed.paper.document)}</h1>
            <p class="soft">{documentDetails(reviewed.paper.document)}</p>
            <Summary reviewed={reviewed} />
            <Findings printed />
            <NoteList printed />
            {reviewed.paper.tables.length > 0 && <Legend />}
            <Tables printed />
            {appendix && (
              <div class="appendix">
                {reviewed.paper.report.checks.map((check, at) => (
                  <Tape key={at} check={check} located />
                ))}
              </div>
            )}
          </article>
        </SessionContext.Provider>
      ))}
      <footer>
        <p class="soft">
          Produced by {producedBy ?? "fvb"}. {SCOPE}
        </p>
        <p class="sign-off">
          <span>Prepared by</span>
          <span>Reviewed by</span>
          <span>Date</span>
        </p>
      </footer>
    </>
  );
}
