import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Look } from "../evidence/marks.js";

export function Brand(): JSX.Element {
  return (
    <span class="brand">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <rect width="24" height="24" rx="6" />
        <path d="M7 9.500l3.500 3.500 6.500-7.500M6.500 16.500h11M6.500 19h11" />
      </svg>
      <b>fvb</b>
    </span>
  );
}

export function Tick({ look }: { look: Look }): JSX.Element {
  return (
    <i class={`tick ${look.tone}`} role="img" aria-label={look.name}>
      {look.sign}
    </i>
  );
}

interface FileButtonProps {
  onFiles(files: File[]): void;
  children: ComponentChildren;
  class?: string;
  multiple?: boolean;
}

export function FileButton({ onFiles, multiple, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input
        type="file"
        hidden
        ref={input}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // The next draft often has the same name.
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

/** A button that opens a sheet, which closes when one of its own buttons is used. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <>
      <button type="button" class="button quiet" popovertarget={id}>
        {label}
      </button>
      <div
        id={id}
        class="menu"
        popover="auto"
        onClickCapture={({ target, currentTarget }) =>
          target instanceof HTMLButtonElement && currentTarget.hidePopover()
        }
      >
        {children}
      </div>
    </>
  );
}

export function Notice({ text, onClose }: { text: string | undefined; onClose(): void }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      <button type="button" class="button" onClick={onClose}>
        Dismiss
      </button>
    </div>
  );
}
