import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Decision } from "../review/file.js";
import { signed, useSession } from "./session.js";

interface DecisionFormProps {
  label: string;
  action: string;
  comment?: string | undefined;
  onDone(decision: Decision | undefined): void;
}

export function DecisionForm({ label, action, comment, onDone }: DecisionFormProps): JSX.Element {
  const { reviewer } = useSession();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.form?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <form
      class="decision-form"
      onSubmit={(event) => {
        event.preventDefault();
        const written = field.current?.value.trim();
        if (written) onDone(signed(written, reviewer));
      }}
      onKeyDown={(event) => {
        if (event.key === "Escape") onDone(undefined);
        else if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.target === field.current)
          event.currentTarget.requestSubmit();
        else return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      {/* A browser's spelling check may send what is typed to its maker. */}
      <textarea
        ref={field}
        aria-label={label}
        placeholder={label}
        rows={2}
        required
        spellcheck={false}
        defaultValue={comment}
      />
      <div class="buttons">
        <Initials />
        <button type="submit" class="button primary">
          {action}
        </button>
        <button type="button" class="button quiet" onClick={() => onDone(undefined)}>
          Cancel
        </button>
      </div>
    </form>
  );
}

/** Signs the decisions that follow. */
export function Initials(): JSX.Element {
  const { reviewer, setReviewer } = useSession();
  return (
    <input
      class="initials"
      aria-label="Your initials"
      placeholder="Initials"
      spellcheck={false}
      value={reviewer}
      onInput={({ currentTarget }) => setReviewer(currentTarget.value)}
    />
  );
}
