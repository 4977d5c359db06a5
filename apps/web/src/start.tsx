import { Brand, FileButton } from "@fvb/report/view";
import type { JSX } from "preact";
import type { Given } from "./checking.js";
import type { Settings } from "./worker/check.js";

interface StartProps {
  given: Given;
  /** The name of the saved review that has been opened. */
  reviewName: string | undefined;
  onFiles(files: File[]): void;
  onPrior(files: File[]): void;
  onSettings(settings: Settings): void;
  onExample(): void;
}

const SETTINGS: Readonly<Record<keyof Settings, string>> = {
  together: "Take several files as one set of statements, and tie them to each other",
  exact: "Allow no rounding differences",
  hidden: "Also read hidden sheets, rows and columns",
};

const STEPS = [
  [
    "Foot and tie",
    "Totals are cast, and figures are tied between the statements and the notes. A finding names the likeliest wrong figure.",
  ],
  [
    "Review",
    "Accept a finding with a comment, and tick or query any figure. Decisions carry over to the next draft where its figures are the same.",
  ],
  ["Hand over", "Download the PDF, workbook or Word file itself, with marks, a legend and a summary of the findings."],
] as const;

export function Start({
  given: { prior, settings },
  reviewName,
  onFiles,
  onPrior,
  onSettings,
  onExample,
}: StartProps): JSX.Element {
  return (
    <main class="start">
      <Brand />
      <h1>Tie out financial statements</h1>
      <p class="lede">Nothing is uploaded. This page does all its work on your computer, and needs no connection.</p>
      <section class="well">
        <h2>Drop a draft here</h2>
        <p class="soft">PDF, Word, Excel, CSV, HTML, text, or an XBRL filing</p>
        <div class="buttons">
          <FileButton class="button primary" multiple onFiles={onFiles}>
            Choose files
          </FileButton>
          <button type="button" class="button" onClick={onExample}>
            Try an example
          </button>
        </div>
      </section>
      <div class="extras">
        <FileButton class="extra" multiple onFiles={onPrior}>
          <b>{prior.length > 0 ? `✓ ${prior.map(({ name }) => name).join(", ")}` : "Add last year’s statements"}</b>
          <small>Optional. Comparatives are agreed to them.</small>
        </FileButton>
        <FileButton class="extra" onFiles={onFiles}>
          <b>{reviewName ? `✓ ${reviewName}` : "Add a saved review"}</b>
          <small>Optional. Shows what has changed since.</small>
        </FileButton>
      </div>
      <details>
        <summary class="soft">Options</summary>
        {Object.entries(SETTINGS).map(([name, label]) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={settings[name as keyof Settings]}
              onChange={({ currentTarget }) => onSettings({ ...settings, [name]: currentTarget.checked })}
            />
            {label}
          </label>
        ))}
      </details>
      <ul class="steps">
        {STEPS.map(([name, about]) => (
          <li key={name}>
            <h3>{name}</h3>
            <p class="soft">{about}</p>
          </li>
        ))}
      </ul>
    </main>
  );
}
