import { selfContainedPage } from "@fvb/report";
import script from "./main.tsx?bundle";

/** The whole app as one HTML file. `version` is that of fvb, and goes into what the page marks up and prints. */
export function reviewPage(version: string): string {
  return selfContainedPage({
    title: "fvb: foot and tie financial statements",
    script: `const FVB_VERSION = ${JSON.stringify(version)};\n${script}`,
    workers: true,
  });
}
